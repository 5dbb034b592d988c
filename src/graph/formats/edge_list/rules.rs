//! What an edge list must be as a whole. Each rule gives the first place at which the list breaks it.

use super::header::Header;
use super::listing::{Kind, Listed, Listing, Vertex};
use super::{HEADINGS, Table, possible_titles, rivals, strays};
use crate::error::{Error, Result, error, excerpt};
use crate::graph::formats::cells::{self, Cell};
use crate::graph::formats::lines::Line;
use crate::graph::formats::names::{self, is_number};
use crate::graph::formats::notes::Verdict::{Refuse, Warn};
use crate::graph::formats::{Context, decode};

/// What R, pandas, databases and spreadsheets put among names. As vertices, they need quotes.
pub const RESERVED: [&str; 6] = ["NA", "N/A", "NaN", "nan", "NULL", "Total"];
/// Among numbers, these are reserved too, in any case.
const RESERVED_AMONG_NUMBERS: &str =
    "na n/a nan inf null none - – ? ... total sum count average mean graph vertices nodes edges";

/// Holds the list to its grammar, and then to being read by no other.
pub fn check(listing: &Listing, table: &Table, sample: &[Line]) -> Result<()> {
    let Context { reading, notes, order, .. } = &listing.builder.context;
    let has_edge = listing.rows.iter().any(|row| row.edge().is_some());
    let has_later_edge = listing.rows.iter().skip(1).any(|row| row.edge().is_some());
    if reading.format.is_none() && (listing.rows.is_empty() || !has_edge && table.header.is_none()) {
        let advice = "an edge is a row such as '1 2'; for vertices with no edges, pass --from edge-list";
        let cause = decode(&sample[0].text).err().filter(|_| table.header.is_none() && !is_number(&sample[0].text));
        let cause = cause.map(|cause| format!(", nor sound graph6 ({cause})")).unwrap_or_default();
        return Err(sample[0].blame(error!(Graph, "there is no edge from here on{cause}; {advice}")));
    }
    match &table.header {
        Some(header) => check_skipped(header, sample, listing)?,
        None if reading.skip_lines.is_some()
            || listing.rows.len() < 2
            || reading.format.is_some() && !has_later_edge => {}
        // A row with a sign is no title and no count.
        None if listing.has_signs && listing.rows[0].edge().is_some() => {}
        None => {
            notes.report_gravest(rivals::of_first_row(listing, &sample[0], possible_titles(sample), order.is_some()))?
        }
    }
    words_join_the_numbers(listing).map_or(Ok(()), |error| notes.report(Refuse, error))?;
    if reading.format.is_some() {
        return Ok(());
    }
    let broken = [no_reserved_name, no_list_as_a_name, one_spelling].into_iter().find_map(|rule| rule(listing));
    let stray = table.other_separator(sample).or_else(|| strays::first(listing));
    let findings = [(Refuse, broken), (Warn, stray)].into_iter().filter_map(|(verdict, error)| Some((verdict, error?)));
    notes.report_gravest(rivals::of_whole_list(listing).chain(findings))
}

/// The header, and the titles above it, are not rows of the list themselves.
fn check_skipped(header: &Header, sample: &[Line], listing: &Listing) -> Result<()> {
    let vertex = |name: &str| Some(&listing.vertices[listing.builder.names.get_index_of(name)?]);
    let is_vertex = |cell: &Cell| vertex(&cell.text).is_some();
    let titles = sample.iter().filter(|line| line.number < header.line);
    let titles: Vec<_> = titles.map(|line| (line.number, cells::words(&line.text))).collect();
    // A table of vertices above the edges may hold isolated ones.
    let has_table = titles.iter().filter(|(_, words)| words.first().is_some_and(is_vertex)).count() > 1;
    let is_data = |words: &[Cell]| match words {
        [u, v] if u.is_number() && v.is_number() => true,
        [first, others @ ..] => is_vertex(first) && (has_table || others.len() < 2 && others.iter().all(is_vertex)),
        [] => false,
    };
    let is_edge = header.could_be_edge(|name| vertex(name).is_some_and(|vertex| vertex.is_bare));
    let line = titles.iter().find(|(_, words)| is_data(words)).map(|(line, _)| *line);
    let Some(line) = line.or(is_edge.then_some(header.line)) else { return Ok(()) };
    let flags = format!("pass --skip-lines 0 for data, or --skip-lines {} to skip it", header.line);
    let verdict = if line == header.line && sample[0].text == HEADINGS.join(",") { Warn } else { Refuse };
    let error = error!(Graph, "this could be data or a header; {flags}").on_line(line);
    listing.builder.context.notes.report(verdict, error)
}

/// If a list has both numbers and words, some word is a vertex beyond doubt: it is not reserved, and it is joined to
/// a number, comes again, is one letter alone on its row, or is in the first row, which `--skip-lines` rules on.
fn words_join_the_numbers(listing: &Listing) -> Option<Error> {
    listing.vertices.iter().filter(|vertex| vertex.is_number()).nth(1)?;
    let (_, first) = listing.first(|vertex| !vertex.is_number())?;
    let is_vertex = |row: Listed, Vertex { name, is_bare, rows, has_edge, .. }: &Vertex| {
        let is_reserved = RESERVED_AMONG_NUMBERS.split(' ').any(|word| name.eq_ignore_ascii_case(word));
        let is_tied = *rows > 1 || row.line == listing.rows[0].line || listing.ends(row).any(Vertex::is_number);
        !is_bare || !is_reserved && !name.contains(' ') && (is_tied || !has_edge && name.chars().count() == 1)
    };
    let has_vertex = |&row: &Listed| listing.ends(row).any(|end| !end.is_number() && is_vertex(row, end));
    let text = "stands among numbers; delete it, or put a vertex's name in quotes";
    match listing.ends(first).any(Vertex::is_number) {
        _ if listing.rows.iter().any(has_vertex) => None,
        true => listing.blame_first(|vertex| !vertex.is_number(), text),
        false => Some(listing.blame(first, text)),
    }
}

fn no_reserved_name(listing: &Listing) -> Option<Error> {
    let text = "may not be a vertex; delete it, or pass --from edge-list to keep it";
    listing.blame_first(|vertex| vertex.is_bare && RESERVED.contains(&&*vertex.name), text)
}

/// Among numbers, `"2,3"` is no name.
fn no_list_as_a_name(listing: &Listing) -> Option<Error> {
    listing.first(|vertex| vertex.kind == Kind::Whole)?;
    let is_list = |name: &str| name.contains([',', ';']) && name.split([',', ';']).all(|part| is_number(part.trim()));
    let text = "could be several vertices; give each edge a row, or pass --from edge-list to keep it";
    listing.blame_first(|vertex| is_list(&vertex.name), text)
}

fn one_spelling(listing: &Listing) -> Option<Error> {
    let [one, other] = names::lookalikes(&listing.builder.names)?;
    let (_, row) = listing.first(|vertex| vertex.name == other)?;
    let ([one, other], advice) = ([one, other].map(excerpt), "spell it one way, or pass --from edge-list for two");
    Some(error!(Graph, "'{one}' and '{other}' could be one vertex; {advice}").on_line(row.line.into()))
}
