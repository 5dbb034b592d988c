//! A cursor for the formats in which a line break is only space.

use std::io::{self, BufRead, Read};

use super::lines::{LONGEST_LINE, Lines};
use crate::error::{Error, Result, bail, excerpt};

/// How deep brackets, subgraphs and elements may nest.
pub const DEEPEST: usize = 64;

pub struct Scanner {
    lines: Lines,
    /// How much of the current line is behind. One past its length means its line break too.
    place: usize,
    /// The blank lines above the current one that are still to be read as bytes, so that a library counts lines right.
    blank_lines: u64,
    /// Why the next line could not be read. It has its place already, and a library would reword it.
    failure: Option<Error>,
}

impl Scanner {
    pub fn new(lines: Lines) -> Self {
        Self { place: lines.current().text.len() + 1, lines, blank_lines: 0, failure: None }
    }

    /// What is left of the current line.
    pub fn rest(&self) -> &str {
        self.lines.current().text.get(self.place..).unwrap_or("")
    }

    pub fn skip(&mut self, length: usize) {
        self.place += length;
    }

    /// Passes the prefix, and returns whether it was there.
    pub fn eat(&mut self, prefix: &str) -> bool {
        let is_there = self.rest().starts_with(prefix);
        self.skip(if is_there { prefix.len() } else { 0 });
        is_there
    }

    pub fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> String {
        let rest = self.rest();
        let taken = rest[..rest.find(|letter| !belongs(letter)).unwrap_or(rest.len())].to_owned();
        self.skip(taken.len());
        taken
    }

    /// Appends the quoted text up to one of these characters, on this line or a later one.
    pub fn append_until(&mut self, ends: &[char], text: &mut String) -> Result<()> {
        loop {
            *text += &self.take_while(|letter| !ends.contains(&letter));
            if !self.rest().is_empty() {
                return Ok(());
            } else if text.len() > LONGEST_LINE || !self.next_line()? {
                bail!(Graph, "a quote is never closed; it begins '{}'", excerpt(text));
            }
            text.push('\n');
        }
    }

    /// Moves to the start of the next line, and returns whether there is one.
    pub fn next_line(&mut self) -> Result<bool> {
        let is_there = self.lines.advance().inspect_err(|error| self.failure = Some(error.clone()))?.is_some();
        self.place = usize::from(!is_there);
        Ok(is_there)
    }

    /// Whether the next line of data begins with this text.
    pub fn next_line_begins(&mut self, start: &str) -> Result<bool> {
        let next = self.lines.sample(1).inspect_err(|error| self.failure = Some(error.clone()))?;
        Ok(next.iter().any(|line| line.text.trim_start().starts_with(start)))
    }

    /// Passes space and the comments that run to the end of a line, and returns the next character.
    pub fn skip_space(&mut self, comment_starts: &[&str]) -> Result<Option<char>> {
        loop {
            self.skip(self.rest().len() - self.rest().trim_start().len());
            let rest = self.rest();
            if !rest.is_empty() && !comment_starts.iter().any(|start| rest.starts_with(start)) {
                return Ok(rest.chars().next());
            }
            if !self.next_line()? {
                return Ok(None);
            }
        }
    }

    /// Passes a comment between these marks, and returns whether there was one.
    pub fn skip_comment(&mut self, open: &str, close: &str) -> Result<bool> {
        if !self.eat(open) {
            return Ok(false);
        }
        while !self.rest().contains(close) {
            if !self.next_line()? {
                bail!(Graph, "a comment is never closed");
            }
        }
        self.skip(self.rest().find(close).map_or(0, |place| place + close.len()));
        Ok(true)
    }

    pub fn line_number(&self) -> u64 {
        self.lines.current().number
    }

    /// The error placed on the current line, or else the failure to read that caused it.
    pub fn blame(&self, error: Error) -> Error {
        self.blame_line(self.line_number(), error)
    }

    pub fn blame_line(&self, line: u64, error: Error) -> Error {
        self.failure.clone().unwrap_or_else(|| error.on_line(line))
    }
}

impl BufRead for Scanner {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.place > self.lines.current().text.len() {
            let previous = self.line_number();
            if !self.next_line().map_err(io::Error::other)? {
                return Ok(&[]);
            }
            self.blank_lines = self.line_number() - previous - 1;
        }
        let rest = &self.lines.current().text.as_bytes()[self.place..];
        Ok(if rest.is_empty() || self.blank_lines > 0 { b"\n" } else { rest })
    }

    fn consume(&mut self, length: usize) {
        match self.blank_lines {
            0 => self.skip(length),
            _ => self.blank_lines -= length as u64,
        }
    }
}

impl Read for Scanner {
    fn read(&mut self, output: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(output)?;
        self.consume(length);
        Ok(length)
    }
}
