//! An input as numbered lines, without ever waiting for more than one line.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind};

use super::Notes;
use super::decoding::{Bytes, Decoded};
use super::tokens::is_filler;
use crate::error::{Error, Result, bail};

pub const LONGEST_LINE: usize = 64 << 20;
/// How far [`Lines::peek`] looks, in lines that are not blank and in bytes.
pub const WINDOW: (usize, usize) = (100_000, 1 << 20);
const BUFFER: usize = 64 << 10;

/// One line, without its line ending.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub number: u64,
    pub text: String,
}

impl Line {
    /// The error, placed on this line.
    pub fn blame(&self, error: Error) -> Error {
        error.on_line(self.number)
    }
}

/// The lines of an input that are not blank, with a bounded view of those to come.
pub struct Lines {
    pub notes: Notes,
    input: BufReader<Decoded>,
    lines_read: u64,
    after_carriage_return: bool,
    current: Line,
    ahead: VecDeque<Line>,
    bytes_ahead: usize,
}

impl Lines {
    pub fn new(input: Bytes) -> Result<Self> {
        let (notes, lines_read, after_carriage_return, current, ahead, bytes_ahead) = Default::default();
        let mut input = BufReader::with_capacity(BUFFER, Decoded::new(input, &notes));
        // An input that cannot be read at all has no line to blame.
        input.fill_buf()?;
        Ok(Self { notes, input, lines_read, after_carriage_return, current, ahead, bytes_ahead })
    }

    /// These lines and no more, as an input of their own.
    pub fn of(lines: Vec<Line>, notes: Notes) -> Self {
        let (lines_read, after_carriage_return, current) = Default::default();
        let input = BufReader::with_capacity(0, Decoded::Rest(Box::new(io::empty())));
        let (bytes_ahead, ahead) = (lines.iter().map(|line| line.text.len()).sum(), lines.into());
        Self { notes, input, lines_read, after_carriage_return, current, ahead, bytes_ahead }
    }

    /// Moves to the next line.
    pub fn advance(&mut self) -> Result<Option<&Line>> {
        if let Some(line) = self.ahead.pop_front() {
            self.bytes_ahead -= line.text.len();
            self.current = line;
        } else {
            let spare = std::mem::take(&mut self.current.text);
            let Some(line) = self.read_filled_line(spare)? else { return Ok(None) };
            self.current = line;
        }
        Ok(Some(&self.current))
    }

    /// The line that [`Self::advance`] last gave. After the end, only its number is left.
    pub fn current(&self) -> &Line {
        &self.current
    }

    /// The line that follows `skipped` others, if it is within the window.
    pub fn peek(&mut self, skipped: usize) -> Result<Option<&Line>> {
        while self.ahead.len() <= skipped && !self.is_window_full() {
            let Some(line) = self.read_filled_line(String::new())? else { break };
            self.bytes_ahead += line.text.len();
            self.ahead.push_back(line);
        }
        Ok(self.ahead.get(skipped))
    }

    /// How many lines come before the first that fits. No line after it is waited for.
    pub fn position(&mut self, mut fits: impl FnMut(&Line) -> bool) -> Result<Option<usize>> {
        let mut place = 0;
        while let Some(line) = self.peek(place)? {
            if fits(line) {
                return Ok(Some(place));
            }
            place += 1;
        }
        Ok(None)
    }

    pub fn is_window_full(&self) -> bool {
        self.ahead.len() >= WINDOW.0 || self.bytes_ahead >= WINDOW.1
    }

    /// The lines to come, up to so many rows of data or the end of the window, and whether more may follow them.
    pub fn start(&mut self, mut rows: usize) -> Result<(&[Line], bool)> {
        let last = self.position(|line| {
            rows -= usize::from(!is_filler(&line.text));
            rows == 0
        })?;
        let (length, is_cut) = last.map_or((self.ahead.len(), self.is_window_full()), |last| (last + 1, true));
        Ok((&self.ahead.make_contiguous()[..length], is_cut))
    }

    /// All the lines to come that are within the window.
    pub fn window(&mut self) -> Result<&[Line]> {
        Ok(self.start(usize::MAX)?.0)
    }

    /// The text that has arrived but is not yet split into lines. Never waits.
    pub fn arrived(&self) -> &[u8] {
        self.input.buffer()
    }

    /// Drops the lines up to and including this one.
    pub fn skip_through(&mut self, number: u64) -> Result<()> {
        while self.peek(0)?.is_some_and(|line| line.number <= number) {
            self.advance()?;
        }
        Ok(())
    }

    /// The next lines that hold data, as many as are wanted and within the window.
    pub fn sample(&mut self, wanted: usize) -> Result<Vec<Line>> {
        let mut sample = Vec::new();
        self.position(|line| {
            sample.extend((!is_filler(&line.text)).then(|| line.clone()));
            sample.len() == wanted
        })?;
        Ok(sample)
    }

    /// Drops the lines that fit, and returns the first that does not.
    pub fn skip_while(&mut self, fits: impl Fn(&str) -> bool) -> Result<Option<&Line>> {
        while self.peek(0)?.is_some_and(|line| fits(&line.text)) {
            self.advance()?;
        }
        self.peek(0)
    }

    fn read_filled_line(&mut self, spare: String) -> Result<Option<Line>> {
        let mut bytes = spare.into_bytes();
        loop {
            let number = self.lines_read + 1;
            bytes.clear();
            if !self.read_line(&mut bytes).map_err(|error| error.on_line(number))? {
                return Ok(None);
            }
            self.lines_read = number;
            let mut text = String::from_utf8(bytes).map_err(io::Error::other)?;
            // Joined files leave byte-order marks on later lines, and DOS ends a file with Ctrl-Z.
            text.drain(..text.len() - text.trim_start_matches('\u{FEFF}').len());
            text.truncate(text.trim_end_matches('\u{1A}').len());
            if !is_blank(&text) {
                return Ok(Some(Line { number, text }));
            }
            bytes = text.into_bytes();
        }
    }

    /// A line ends with LF, CRLF or CR. Returns whether there was one.
    fn read_line(&mut self, line: &mut Vec<u8>) -> Result<bool> {
        loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            if buffer.is_empty() {
                // A terminal would wait again after its end of file.
                *self.input.get_mut() = Decoded::Rest(Box::new(io::empty()));
                return Ok(!line.is_empty());
            }
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0));
            let length = end.unwrap_or(buffer.len());
            if line.len() + length > LONGEST_LINE {
                bail!(Limit, "the line is longer than {} MiB", LONGEST_LINE >> 20);
            }
            line.extend_from_slice(&buffer[..length]);
            match end.map(|end| buffer[end]) {
                None => self.input.consume(length),
                Some(0) => bail!(
                    Graph,
                    "this is binary data, or UTF-16 with no byte-order mark; save the graph as UTF-8 text \
                     (a workbook as CSV; UTF-16 needs iconv -f UTF-16LE -t UTF-8; a compressed file needs gzip -dc; \
                     plantri needs -g)"
                ),
                Some(ending) => {
                    self.after_carriage_return = ending == b'\r';
                    self.input.consume(length + 1);
                    return Ok(true);
                }
            }
        }
    }
}

/// The fences of Markdown come along when a graph is copied from a page. Graph6 that begins so is far longer.
fn is_blank(line: &str) -> bool {
    const LONGEST_LANGUAGE: usize = 20;
    let line = line.trim_start();
    line.is_empty() || line.strip_prefix("```").is_some_and(|language| language.len() < LONGEST_LANGUAGE)
}
