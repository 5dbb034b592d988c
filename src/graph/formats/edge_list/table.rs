//! The layout of an edge list, as its first rows show it: what separates the cells, any header, and any signs.

use super::Row;
use super::header::Header;
use super::links::{self, Signs, is_short_chain};
use crate::error::{Error, Result, bail, error, excerpt};
use crate::graph::formats::cells::{self, Cell, DELIMITERS, filled, misfit};
use crate::graph::formats::lines::{Line, Lines};
use crate::graph::formats::tokens::{is_filler, is_separator};
use crate::graph::formats::{Format, Reading};

#[derive(Default)]
pub struct Table {
    /// `None` if spaces separate the cells too.
    delimiter: Option<char>,
    pub(super) header: Option<Header>,
    signs: Signs,
    is_all_links: bool,
}

/// Each line's cells. One that cannot be split has none.
fn rows(sample: &[Line], delimiter: Option<char>) -> Vec<Vec<Cell>> {
    sample.iter().map(|line| cells::split(&line.text, delimiter).unwrap_or_default()).collect()
}

/// The lines that the delimiter splits, if it stands between two cells in any. A semicolon may only end each row.
fn split_by(sample: &[Line], delimiter: Option<char>) -> Vec<&Line> {
    let rows = rows(sample, delimiter);
    let separates = rows.iter().any(|row| row.iter().filter(|cell| cell.is_filled()).count() > 1);
    let cuts_quote = |cell: &Cell| !cell.quoted && cell.text.contains(" \"") && is_open(&cell.text);
    let is_split = |row: &[Cell]| separates && row.len() > 1 && !row.iter().any(cuts_quote);
    sample.iter().zip(rows).filter(|(_, row)| is_split(row)).map(|(line, _)| line).collect()
}

/// The delimiter that splits the most rows, if those are at least half of the rows of several words. The rest are then
/// refused by their lines, unless they are numbers: `New York` among rows with tabs must not become an edge.
fn delimiter_of(sample: &[Line]) -> Option<char> {
    let counts = DELIMITERS.map(|delimiter| (delimiter, split_by(sample, Some(delimiter)).len()));
    let (delimiter, most) = counts.into_iter().rev().max_by_key(|&(_, rows)| rows)?;
    (2 * most >= split_by(sample, None).len().max(1)).then_some(delimiter)
}

impl Table {
    /// The table, if it has a header: one whose words are known, or else one that the rows below it show.
    fn headed(sample: &[Line], reading: Reading) -> Option<Self> {
        let is_allowed = |header: &Header| match reading.skip_lines {
            None => true,
            Some(0) => false,
            // The user may have counted the titles and left the header, but nothing else is dropped.
            Some(_) => {
                let names = rows(&sample[1..], None).concat();
                header.line == sample[0].number && !header.could_be_edge(|end| names.iter().any(|it| it.text == end))
            }
        };
        // Titles are no rows, so a header has the delimiter of the lines from its own on. Known words may have another.
        let find = |by_words: bool, is_own: bool| {
            DELIMITERS.map(Some).into_iter().chain([None]).find_map(|delimiter| {
                let header = Header::find(sample, &rows(sample, delimiter), delimiter.is_some(), by_words)?;
                let table = &sample[sample.partition_point(|line| line.number < header.line)..];
                let fits = is_allowed(&header) && (!is_own || delimiter_of(table) == delimiter);
                fits.then(|| Self { header: Some(header), delimiter, ..Self::default() })
            })
        };
        find(true, true).or_else(|| find(true, false)).or_else(|| find(false, true))
    }

    pub fn of(sample: &[Line], reading: Reading) -> Result<Self> {
        if let Some(table) = Self::headed(sample, reading) {
            return Ok(table);
        }
        let plain = |signs| Ok(Self { delimiter: delimiter_of(sample), signs, ..Self::default() });
        let linked = |signs| Ok(Self { signs, is_all_links: true, ..Self::default() });
        let rows = rows(sample, None);
        match reading.format {
            Some(Format::Csv) => return plain(Signs::Apart),
            _ if links::takes(&rows, Signs::Inside) => return linked(Signs::Inside),
            None if links::takes(&rows, Signs::Dashes) => {}
            _ => return plain(Signs::Inside),
        }
        // Two to a row, dashed words are also an edge between two names: `Saint-Malo Aix-en-Provence`.
        let are_pairs = rows.iter().map(Vec::len).max() == Some(2);
        let are_edges = rows.iter().flatten().all(|cell| is_short_chain(&cell.text));
        if !are_pairs || are_edges && (rows.len() == 1 || rows.iter().any(|row| row.len() == 1)) {
            return linked(Signs::Dashes);
        } else if are_edges {
            let advice = "write an edge as '0--1', or pass --from edge-list for vertices";
            let first = excerpt(&rows[0][0].text);
            return Err(sample[0].blame(error!(Graph, "'{first}' could be an edge or a vertex; {advice}")));
        }
        plain(Signs::Inside)
    }

    pub fn has_links(&self) -> bool {
        self.is_all_links
    }

    /// A delimiter between words in a list with spaces, whose other rows may then be one name each.
    pub(super) fn other_separator(&self, sample: &[Line]) -> Option<Error> {
        (self.delimiter.is_none() && self.header.is_none() && !self.is_all_links).then_some(())?;
        let tabbed = split_by(sample, Some('\t')).into_iter().filter(|line| line.text.trim().contains(' '));
        let mut lines = [';', ','].into_iter().flat_map(|delimiter| split_by(sample, Some(delimiter))).chain(tabbed);
        let line = lines.find(|line| !cells::words(&line.text).iter().all(Cell::is_number))?;
        let advice = "put a name that holds one in quotes, or pass --from edge-list";
        Some(line.blame(error!(Graph, "the rows mix separators, and each was taken to end a name; {advice}")))
    }

    pub(super) fn is_delimited_in(&self, text: &str) -> bool {
        self.delimiter.is_some_and(|delimiter| text.contains(delimiter))
    }

    /// The next line, and those that a spreadsheet's cell with a line break runs on to.
    pub(super) fn next_row(&self, lines: &mut Lines) -> Result<Option<Line>> {
        let Some(mut row) = lines.advance()?.cloned() else { return Ok(None) };
        let runs_on = self.delimiter.is_some() && is_open(&row.text) && !is_filler(&row.text);
        if runs_on && cells::split(&row.text, self.delimiter).is_err() {
            for _ in 0..lines.position(|line| is_open(&line.text))?.map_or(0, |place| place + 1) {
                row.text.extend(["\n", lines.advance()?.map_or("", |line| &line.text)]);
            }
        }
        Ok(Some(row))
    }

    /// Gives `add` what a row says: an edge or a vertex, or several edges if it has signs.
    pub(super) fn read(&self, text: &str, mut add: impl FnMut(Row) -> Result<()>) -> Result<()> {
        let mut add = |row: Row| row.ends.iter().try_for_each(|end| self.check_end(end)).and_then(|()| add(row));
        let cells = self.cells(text)?;
        if let Some(header) = &self.header {
            return add(header.row(cells)?);
        }
        let cells = filled(cells);
        match links::edges(&cells, self.signs)? {
            Some(edges) => edges.into_iter().try_for_each(add),
            None => add(Row::without_header(cells)?),
        }
    }

    fn check_end(&self, end: &Cell) -> Result<()> {
        if !end.quoted && several_numbers(end).is_some() {
            return Err(misfit(&end.text));
        } else if end.text.contains('\n') && self.is_delimited_in(&end.text) {
            bail!(Graph, "the quote before '{}' takes in the next row too; close it or delete it", excerpt(&end.text));
        }
        Ok(())
    }

    /// A row that was typed with another separator must not pass for one vertex.
    fn cells(&self, text: &str) -> Result<Vec<Cell>> {
        let cells = cells::split(text, self.delimiter)?;
        let mut filled = cells.iter().filter(|cell| cell.is_filled());
        let (Some(only), None) = (filled.next(), filled.next()) else { return Ok(cells) };
        match several_numbers(only) {
            _ if only.quoted || cells::split(&only.text, None)?.len() < 2 => Ok(cells),
            Some(numbers) => Ok(numbers),
            None if cells.len() > 1 => Ok(cells),
            None => Err(misfit(text)),
        }
    }
}

/// Whether the text leaves a double quote open.
fn is_open(text: &str) -> bool {
    text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1
}

fn several_numbers(cell: &Cell) -> Option<Vec<Cell>> {
    let pieces = cell.text.contains(is_separator).then(|| cells::words(&cell.text))?;
    (pieces.len() > 1 && pieces.iter().all(Cell::is_number)).then_some(pieces)
}
