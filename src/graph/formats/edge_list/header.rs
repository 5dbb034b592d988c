//! The header row of an edge list, which says what each column holds.
//!
//! ```text
//! header = a row with two headings of ENDS, or two of a NOUN with an ending, as in `node1` and `node2`
//!        | an empty corner and two headings, above rows that begin with their numbers
//!        | two words and at most a weight's, above numbers; with spaces between them, only SHORT_ENDS
//! ```

use super::{Row, weight_in};
use crate::error::{Result, bail, excerpt};
use crate::graph::formats::cells::{Cell, are_counted, filled};
use crate::graph::formats::lines::Line;
use crate::graph::formats::names::{count, whole};

// The terminals, each a list of words in lower case with no punctuation. `from_node` counts as `from`.
/// An edge's two ends.
const ENDS: &str = "source/target source/destination source/dest src/dst src/dest src/tgt from/to origin/destination \
                    tail/head parent/child";
/// Two ends, which are everyday names of vertices too.
const SHORT_ENDS: &str = "u/v i/j x/y v1/v2 start/end";
const NOUNS: &str = "node vertex endpoint end endnodes";
const VERTICES: &str = "node nodes vertex vertices";
const WEIGHTS: &str = "weight weights w multiplicity count value";
/// Columns that say nothing about the graph, even if they hold numbers. The first has no heading.
const LABELS: &str = " id index no edge edgeid key label name unnamed0";

fn is_among(terminals: &str, word: &str) -> bool {
    terminals.split(' ').any(|known| known == word)
}

/// Whether the names are `u v`, `i j` or `x y`.
pub fn are_letters_for_ends(names: &[&str]) -> bool {
    names.iter().all(|name| name.len() == 1) && is_among(SHORT_ENDS, &names.join("/").to_lowercase())
}

pub struct Header {
    pub line: u64,
    /// Whether the words themselves show a header. If not, only the numbers below them do.
    pub is_certain: bool,
    headings: Vec<Cell>,
    ends: [usize; 2],
    weight: Option<usize>,
}

type Rows = [Vec<Cell>];

impl Header {
    /// The first row that heads the columns of an edge's ends: by its words, or by standing above numbers.
    pub fn find(sample: &[Line], rows: &Rows, is_delimited: bool, by_words: bool) -> Option<Self> {
        rows.iter().enumerate().find_map(|(place, row)| {
            let (above, below) = (&rows[..place], &rows[place + 1..]);
            let headings = with_corner(row, below);
            let ends = match by_words {
                true => named_ends(above, &headings, below),
                false => ends_after_row_numbers(&headings, below)
                    .or_else(|| ends_above_numbers(above, &headings, below, is_delimited)),
            }?;
            // A sentence such as "edges from A to B" is a title.
            let fits = is_delimited || ends[1] < below.iter().map(Vec::len).max().unwrap_or(row.len()).max(2);
            let (line, weight) = (sample[place].number, weight_column(&headings, ends, below));
            fits.then_some(Self { line, is_certain: by_words, headings, ends, weight })
        })
    }

    /// Whether the row could be an edge: a heading of an end is a vertex, and is not just its column's number.
    pub fn could_be_edge(&self, is_vertex: impl Fn(&str) -> bool) -> bool {
        self.ends.iter().map(|&column| &self.headings[column]).any(|end| !end.is_number() && is_vertex(&end.text))
    }

    pub(super) fn row(&self, mut cells: Vec<Cell>) -> Result<Row> {
        let cell = |column: usize| cells.get(column).filter(|cell| cell.is_filled());
        if (0..=self.ends[0].max(self.ends[1])).all(|column| cells.get(column) == self.headings.get(column)) {
            bail!(Graph, "the header row comes again; give each graph a file of its own, or delete the row");
        }
        let [source, target] = self.ends;
        if source < target
            && let (None, Some(end)) = (cell(source), cell(target))
        {
            bail!(
                Graph,
                "the cell before '{}' is empty, and could mean the name above it; fill it in, or put a vertex with no \
                 edge under '{}'",
                excerpt(&end.text),
                excerpt(&self.headings[source].text)
            );
        }
        let mut row = Row::default();
        for (column, cell) in cells.iter().enumerate().filter(|(column, _)| !self.ends.contains(column)) {
            // A weight of 1 means one edge on any reading.
            if Some(column) == self.weight {
                row.weight = weight_in(&cell.text).filter(|text| !text.is_empty() && whole(text) != Some(1));
            } else if cell.is_filled() && self.lists_vertices(column) {
                bail!(
                    Graph,
                    "'{}' is in a column of vertices beside the edges; delete that column, and give each vertex with no \
                     edge a row of its own",
                    excerpt(&cell.text)
                );
            } else if self.says_directed(column, cell) {
                row.is_directed = true;
            } else if cell.is_filled() && cell.text != "{}" && self.lacks_heading(column) {
                let advice = "give each column one, such as 'id' above the rows' numbers";
                bail!(
                    Graph,
                    "'{}' is in a column that has no heading on line {}; {advice}",
                    excerpt(&cell.text),
                    self.line
                );
            }
        }
        row.ends = filled(self.ends.map(|column| cells.get_mut(column).map(std::mem::take).unwrap_or_default()).into());
        Ok(row)
    }

    fn lists_vertices(&self, column: usize) -> bool {
        self.headings.get(column).is_some_and(|heading| is_among(VERTICES, &heading.text.to_lowercase()))
    }

    fn says_directed(&self, column: usize, cell: &Cell) -> bool {
        let is_directed = |cell: &Cell| cell.text.eq_ignore_ascii_case("directed");
        let is_yes = ["true", "yes"].iter().any(|yes| cell.text.eq_ignore_ascii_case(yes));
        is_directed(cell) || is_yes && self.headings.get(column).is_some_and(is_directed)
    }

    /// pandas puts row numbers first, under no heading.
    fn lacks_heading(&self, column: usize) -> bool {
        column > self.ends[0] && !self.headings.get(column).is_some_and(Cell::is_filled)
    }
}

/// The headings. R's `write.table` puts none above its row numbers, and quotes both those and the others.
fn with_corner(row: &[Cell], below: &Rows) -> Vec<Cell> {
    let is_numbered = |(cells, number): (&Vec<Cell>, u128)| {
        cells.len() == row.len() + 1 && cells[0].quoted && count(&cells[0].text) == Some(number)
    };
    let lacks_corner =
        row.iter().all(|cell| cell.quoted) && !below.is_empty() && below.iter().zip(1..).all(is_numbered);
    lacks_corner.then(Cell::default).into_iter().chain(row.iter().cloned()).collect()
}

/// R and pandas number the rows under an empty heading. Two columns follow, or three whose headings they made up.
fn ends_after_row_numbers(row: &[Cell], below: &Rows) -> Option<[usize; 2]> {
    let fits = match &filled(row.to_vec())[..] {
        headings if headings.iter().any(Cell::is_number) => matches!(headings.len(), 2 | 3) && are_counted(headings),
        [u, v, w] => [["v1", "v2", "v3"], ["x1", "x2", "x3"]].iter().any(|made| [u, v, w].map(word) == *made),
        headings => headings.len() == 2,
    };
    let is_numbered = |row: &Vec<Cell>| row.len() > 2 && count(&row[0].text).is_some();
    let has_corner = row.iter().take(3).map(Cell::is_filled).eq([false, true, true]);
    (fits && has_corner && !below.is_empty() && below.iter().all(is_numbered)).then_some([1, 2])
}

/// Whether two of these words can only head the columns of an edge's ends.
pub fn are_headings(words: &[Cell]) -> bool {
    named_ends(&[], words, &[Vec::new()]).is_some()
}

fn named_ends(above: &Rows, row: &[Cell], below: &Rows) -> Option<[usize; 2]> {
    let words: Vec<String> = row.iter().map(word).collect();
    let column = |wanted: &str| words.iter().position(|word| core(word) == wanted);
    let by_pair = ENDS
        .split(' ')
        .flat_map(|pair| pair.split_once('/'))
        .find_map(|(source, target)| Some([column(source)?, column(target)?]));
    let by_noun = || {
        NOUNS.split(' ').find_map(|noun| {
            let is_heading = |word: &str| word.strip_prefix(noun).is_some_and(|ending| ending.len() == 1);
            let mut columns = (0..words.len()).filter(|&column| is_heading(&words[column]));
            let ends = [columns.next()?, columns.next()?];
            let is_name = above.iter().chain(below).flatten().any(|cell| is_heading(&word(cell)));
            (!is_name && !below.is_empty()).then_some(ends)
        })
    };
    by_pair.or_else(by_noun)
}

/// Words above nothing but numbers are a header, unless they could be a title of two words or an edge among others.
fn ends_above_numbers(above: &Rows, row: &[Cell], below: &Rows, is_delimited: bool) -> Option<[usize; 2]> {
    let mut columns = (0..row.len()).filter(|&column| !is_among(LABELS, &word(&row[column])));
    let ends = [columns.next()?, columns.next()?];
    let is_number =
        |row: &[Cell], column: usize| row.get(column).is_none_or(|cell| !cell.is_filled() || cell.is_number());
    let is_known = is_among(SHORT_ENDS, &ends.map(|column| word(&row[column])).join("/"));
    // More columns than the ends and a weight, or labels before the numbers, are a matrix's.
    let is_list = columns.count() <= 1 && (row[0].is_filled() || below.iter().all(|row| is_number(row, 0)));
    let fits = is_list
        && (is_known || is_delimited)
        && above.iter().all(|title| filled(title.clone()).len() <= 1)
        && ends.iter().all(|&column| !is_number(row, column) && below.iter().all(|row| is_number(row, column)));
    (fits && !below.is_empty()).then_some(ends)
}

/// The column that is headed as weights, or else the first other one that holds numbers.
fn weight_column(headings: &[Cell], ends: [usize; 2], below: &Rows) -> Option<usize> {
    let others = || (0..headings.len()).filter(|column| !ends.contains(column));
    let is_in = |terminals, column: usize| is_among(terminals, &word(&headings[column]));
    let holds_numbers = |column: usize| below.iter().any(|row| row.get(column).is_some_and(Cell::is_number));
    others()
        .find(|&column| is_in(WEIGHTS, column))
        .or_else(|| others().find(|&column| !is_in(LABELS, column) && holds_numbers(column)))
}

/// A heading in lower case, without spaces or punctuation.
fn word(cell: &Cell) -> String {
    cell.text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// `from` of `fromnodeid` and of `nodefrom`.
fn core(word: &str) -> &str {
    ["id", "name", "node", "vertex"]
        .into_iter()
        .fold(word, |word, part| word.strip_suffix(part).or(word.strip_prefix(part)).unwrap_or(word))
}
