//! The grammar of nested brackets.
//!
//! ```text
//! statement = { chain ("=" | ":=" | ":") } chain [";"]  |  term { [","] term }
//! term      = chain [ (":" | "=" | ":=") term ]
//! chain     = unit { link unit }
//! unit      = string | word | [word] opener { term [","] } closer
//! ```
//!
//! A statement is this format's signature, unless it could be the first name in a row of an edge list.

use super::calls;
use super::session::{
    NAMES_OF_VERTICES, is_command, is_idle, is_title, is_title_with_brackets, stated_order, without_prompt,
};
use super::tree::{Kind, Term, Tree};
use crate::error::{Error, Result, bail, error, excerpt};
use crate::graph::formats::cells::misfit;
use crate::graph::formats::edge_list::dashed_chain;
use crate::graph::formats::names::is_number;
use crate::graph::formats::notes::Verdict;
use crate::graph::formats::scanner::{DEEPEST, Scanner};
use crate::graph::formats::tokens::{self, DASHES, Escapes, OPENERS, Token};
use crate::graph::formats::{Context, Format, nauty};

/// Magma prints a graph's edges as an indexed set, `{@ ... @}`.
const BRACKETS: [(&str, &str, Kind); 4] =
    [("(", ")", Kind::Round), ("[", "]", Kind::Square), ("{@ ", "@}", Kind::Curly), ("{", "}", Kind::Curly)];

/// One graph's text. Its data is the tree's last node.
pub struct Statement {
    pub tree: Tree,
    /// The list of `V = {...}` above it.
    pub vertices: Option<usize>,
    /// The number in `n = 5,` before it.
    pub order: Option<u128>,
}

pub fn statement(scanner: &mut Scanner, context: &Context) -> Result<Option<Statement>> {
    let mut parser =
        Syntax { scanner, context, tree: Tree::default(), open: 0, is_in_session: false, is_titled: false };
    let (mut vertices, mut order) = (None, None);
    loop {
        if parser.peek()?.is_none() {
            return vertices.map_or(Ok(None), |_| Err(parser.expected("a list of edges")));
        }
        let heads_list = is_title_with_brackets(parser.scanner.rest()) && parser.scanner.next_line_begins("[[")?;
        let rest = parser.scanner.rest();
        if heads_list || is_title(rest) {
            parser.is_in_session |= is_command(rest);
            parser.is_titled |= !is_command(rest);
            if !is_idle(rest) {
                let line = parser.scanner.line_number();
                context.notes.warn(format_args!("line {line}: '{}' was taken for a title", excerpt(rest)));
            }
            parser.scanner.skip(rest.len());
            continue;
        }
        let (stated, data) = stated_order(without_prompt(rest));
        order = stated.or(order);
        parser.is_in_session |= data.len() < rest.len();
        parser.scanner.skip(rest.len() - data.len());
        if parser.data()? {
            break;
        }
        vertices = Some(parser.tree.len() - 1);
    }
    Ok(Some(Statement { tree: parser.tree, vertices, order }))
}

/// Whether the term is one edge or one row, and not a whole graph.
fn is_item(term: Term) -> bool {
    let is_name =
        |first: &Term| first.is_atom() && (first.kind() != Kind::Word || dashed_chain(first.text()).is_none());
    match term.members() {
        _ if calls::graph6_strings(term).is_some() => false,
        Some(members) => members.first().is_some_and(is_name) || calls::named_ends(term).is_some(),
        None => term.kind() != Kind::Call || calls::edge_direction(term).is_some(),
    }
}

/// Whether the term may stand with no list around it: an edge, a row, or a key and its list. A name alone may not, nor
/// may networkx's attributes, since rows of an edge list have those.
fn is_loose_item(term: Term, is_first: bool) -> bool {
    match (term.kind(), &term.items()[..]) {
        (Kind::Word, _) => !is_first && dashed_chain(term.text()).is_some(),
        (Kind::Line | Kind::Arrow, [end, ..]) => !is_first || end.members().is_some(),
        (Kind::Pair, [key, _]) if key.members().is_some() => true,
        (Kind::Pair, [key, list]) => {
            key.is_atom() && list.members().is_some() && !(is_first && list.kind() == Kind::Round)
        }
        (Kind::Curly, items) => {
            items.first().is_some_and(|it| it.kind() != Kind::Pair) || calls::named_ends(term).is_some()
        }
        _ => term.members().is_some() || calls::edge_direction(term).is_some(),
    }
}

struct Syntax<'a> {
    scanner: &'a mut Scanner,
    context: &'a Context,
    tree: Tree,
    /// Whether a prompt or a command has come before.
    is_in_session: bool,
    is_titled: bool,
    /// How many brackets are open. Outside them all, a line's end is a term's end.
    open: usize,
}

impl Syntax<'_> {
    /// Reads a statement, and returns false if it only lists the vertices.
    fn data(&mut self) -> Result<bool> {
        let (mut label, mut start, line) = (None, self.tree.len(), self.scanner.line_number());
        let mut is_key_a_list = false;
        self.chain(0)?;
        if self.tree.last().is_empty_set() && self.rest()?.starts_with(OPENERS) {
            return Err(misfit("{}"));
        }
        while let Some(sign) = self.pair_sign()? {
            is_key_a_list = self.tree.last().members().is_some_and(|members| members.len() > 1);
            label = Some((self.tree.last().text().to_lowercase(), sign, start));
            start = self.tree.len();
            if sign != ":" {
                self.context.notes.found_data();
            }
            self.chain(0)?;
        }
        let data = self.tree.last();
        let is_tuples = data.kind() == Kind::Round && data.items().iter().all(|item| item.kind() == Kind::Round);
        if is_tuples && label.is_none() && data.items().len() < 3 {
            bail!(Graph, "this could be a list of edges, or one edge between tuples; put the list in square brackets");
        }
        let is_vertices = label.as_ref().is_some_and(|(name, ..)| NAMES_OF_VERTICES.contains(&name.as_str()));
        let is_empty = data.members().is_some_and(|members| members.is_empty());
        // No graph is labelled with a tuple, so `(0, 0): [(0, 1)]` is a vertex and its neighbours.
        let is_entry = matches!(label, Some((_, ":", _))) && (is_empty || is_key_a_list);
        let is_assigned = label.as_ref().is_some_and(|&(_, sign, _)| sign != ":");
        let is_own = match data.kind() {
            Kind::Call => is_assigned || calls::is_known(data.text()) || data.items().iter().any(|it| !it.is_atom()),
            Kind::Square | Kind::Curly => true,
            Kind::Word => false,
            _ => is_assigned || self.is_in_session && !self.is_titled,
        };
        let is_own = if !is_vertices && (is_item(data) || is_entry) {
            if let Some((_, ":", key)) = label {
                start = key;
                self.push(Kind::Pair, "", start)?;
            }
            self.loose_items(start, line, is_assigned)?
        } else {
            is_own && (is_assigned || !self.rest()?.starts_with(OPENERS))
        };
        if is_own {
            self.context.notes.found_signature()?;
        }
        // What follows, such as `.complement()`, could make it another graph.
        let rest = self.rest()?;
        if !rest.is_empty() && !rest.starts_with([';', ':', ',', '#', '%', '$', '(', '[', '{']) {
            return Err(self.expected("the end of the graph"));
        }
        while [";", ":", ","].iter().any(|end| self.scanner.eat(end)) {}
        Ok(!is_vertices)
    }

    /// Items with no list around them run to the end of the input. The first is behind. Returns false if they could
    /// be an edge list's rows too, having signs between names in brackets.
    fn loose_items(&mut self, start: usize, first_line: u64, is_assigned: bool) -> Result<bool> {
        let (context, first) = (self.context, self.tree.last());
        if self.is_titled {
            bail!(Graph, "below a title, put brackets around the list, or pass --skip-lines {}", first_line - 1);
        }
        let (mut on_this_line, mut lines, mut is_in_pairs) = (1, 0, first.kind() == Kind::Round);
        let (mut is_alone, mut is_own, mut is_separated, mut has_shared_row) = (true, true, false, false);
        loop {
            let (line, item) = (self.scanner.line_number(), self.tree.last());
            is_own &= !(calls::edge_direction(item).is_some() && item.items()[0].members().is_some());
            if !is_loose_item(item, is_alone) {
                let advice = match item.kind() {
                    _ if item.is_empty_set() => "; if '{}' is a vertex, put it in quotes".into(),
                    // MATLAB prints `E =` above its rows.
                    Kind::Word if is_assigned && line > first_line && lines < 2 => {
                        format!("; if line {first_line} is a title, pass --skip-lines {first_line}")
                    }
                    _ => String::new(),
                };
                bail!(Graph, "expected an edge in brackets, such as (0, 1){advice}");
            }
            let has_comma = self.eat(",")? || self.eat(";")?;
            let is_last = self.peek()?.is_none();
            if is_last || self.scanner.line_number() > line {
                if is_own && is_separated {
                    context.notes.found_signature()?;
                } else if on_this_line == 2 && !is_separated && !has_shared_row {
                    bail!(
                        Graph,
                        "two lists have only space between them; add a comma if each is an edge, or begin the file \
                         with '{}' if each is a vertex",
                        Format::EdgeList.mark()
                    );
                }
                has_shared_row |= on_this_line > 1;
                is_in_pairs &= std::mem::take(&mut on_this_line) == 2 && !has_comma;
                lines += 1;
            }
            if is_last {
                break;
            }
            self.term(1)?;
            (on_this_line, is_alone, is_separated) = (on_this_line + 1, false, has_comma && on_this_line > 0);
        }
        if is_in_pairs && context.reading.format.is_none() {
            let flags = "pass --from edge-list for two, or --from csv for one";
            let error = error!(Graph, "each row could be two edges, or one edge between tuples; {flags}");
            context.notes.report(if lines > 1 { Verdict::Refuse } else { Verdict::Warn }, error)?;
        }
        // `{ab, bc}` alone is more likely two edges than one.
        if is_alone && matches!(self.tree.last().kind(), Kind::Square | Kind::Curly) {
            bail!(Graph, "expected a list of edges, each in brackets of its own, such as [(0, 1)]");
        }
        self.tree.push(Kind::Square, "", start, first_line).map(|()| is_own)
    }

    fn term(&mut self, depth: usize) -> Result<()> {
        let start = self.tree.len();
        self.chain(depth)?;
        if self.pair_sign()?.is_some() {
            self.term(depth + 1)?;
            self.push(Kind::Pair, "", start)?;
        }
        Ok(())
    }

    fn pair_sign(&mut self) -> Result<Option<&'static str>> {
        // Maple ends a statement with a colon.
        let is_end = self.rest()?.trim_end() == ":" && self.open == 0;
        Ok([":=", ":", "="].into_iter().find(|sign| !is_end && self.scanner.eat(sign)))
    }

    fn chain(&mut self, depth: usize) -> Result<()> {
        let (start, mut kind) = (self.tree.len(), None);
        self.unit(depth)?;
        loop {
            let rest = self.rest()?;
            let dash = rest.strip_prefix(DASHES).filter(|after| !after.starts_with(char::is_numeric));
            let dash = dash.map(|after| (rest.len() - after.len(), false));
            let Some((length, is_directed)) = tokens::link(rest).map(|(sign, way)| (sign.len(), way)).or(dash) else {
                return kind.map_or(Ok(()), |kind| self.push(kind, "", start));
            };
            kind = if is_directed { Some(Kind::Arrow) } else { kind.or(Some(Kind::Line)) };
            self.scanner.skip(length);
            self.unit(depth)?;
        }
    }

    fn unit(&mut self, depth: usize) -> Result<()> {
        if depth >= DEEPEST {
            bail!(Limit, "brackets are nested more than {DEEPEST} deep");
        }
        self.peek()?;
        let (start, rest) = (self.tree.len(), self.scanner.rest());
        let (token, after) = match tokens::token(rest, Escapes::Backslash) {
            Ok(string @ (Token::Quoted(_), _)) => string,
            // A string of graph6 may be raw, or hold a backslash that escapes nothing.
            other => nauty::literal(rest).map_or(other, |(code, after)| Ok((Token::Quoted(code.into()), after)))?,
        };
        let (kind, text, length) = match token {
            Token::Quoted(text) => (Kind::Quoted, text, rest.len() - after.len()),
            Token::Word("rec") if after.starts_with('(') => {
                bail!(Graph, "cannot read a record of GRAPE's; give UndirectedEdges(gamma), below a line 'n = ORDER'")
            }
            Token::Word(word) => (Kind::Word, word.to_owned(), word.len()),
            Token::Sign(sign) if OPENERS.contains(&sign) => (Kind::Round, String::new(), 0),
            Token::Sign(_) => return Err(self.expected("a vertex")),
        };
        self.scanner.skip(length);
        // Magma writes `Graph<5 | ...>`.
        let angles =
            (text.ends_with("raph") && tokens::link(self.scanner.rest()).is_none()).then_some(("<", ">", kind));
        let brackets =
            BRACKETS.into_iter().chain(angles).find(|(open, ..)| kind != Kind::Quoted && self.scanner.eat(open));
        let Some((_, close, group)) = brackets else { return self.push(kind, &text, start) };
        let line = self.scanner.line_number();
        // `K(3,3)` may be a title, and `f(x)` a vertex.
        if kind != Kind::Word || text.contains('.') || calls::is_known(&text) {
            self.context.notes.found_data();
        }
        self.items(close, depth)?;
        self.tree.push(if kind == Kind::Word { Kind::Call } else { group }, &text, start, line)
    }

    /// Reads up to the closer. NumPy leaves out the commas, and MATLAB ends a row with `;` or a line break.
    fn items(&mut self, close: &str, depth: usize) -> Result<()> {
        let (mut row_start, mut has_rows, mut has_commas) = (self.tree.len(), false, None);
        self.open += 1;
        while !self.eat(close)? {
            self.term(depth + 1)?;
            let last = self.tree.last();
            let (is_entry, line) = (close == "]" && is_number(last.text()), last.line());
            let may_be_spaced = is_entry || close == "]" && last.kind() == Kind::Square;
            let is_at_end = self.rest()?.starts_with(close);
            let is_on_new_line = is_entry && self.open == 1 && self.scanner.line_number() > line;
            let ends_row = close == "]" && self.scanner.eat(";")
                || is_on_new_line && self.scanner.rest().starts_with(char::is_numeric);
            has_rows |= ends_row;
            if ends_row || has_rows && is_at_end {
                self.push(Kind::Square, "", row_start)?;
                row_start = self.tree.len();
            } else if !is_at_end {
                let has_comma = self.scanner.eat(",") || close == ">" && self.scanner.eat("|");
                if *has_commas.get_or_insert(has_comma) != has_comma || !has_comma && !may_be_spaced {
                    return Err(self.expected(&format!("a comma or '{close}'")));
                }
            }
        }
        self.open -= 1;
        Ok(())
    }

    fn push(&mut self, kind: Kind, text: &str, start: usize) -> Result<()> {
        self.tree.push(kind, text, start, self.scanner.line_number())
    }

    /// Passes space and comments, Mathematica's `(* ... *)` among them, LaTeX's `$` and `\` before a brace, and the
    /// class in a `defaultdict`. Returns the next character.
    fn peek(&mut self) -> Result<Option<char>> {
        loop {
            let next = self.scanner.skip_space(&["#", "%", "//", "sep="])?;
            if ["$", r"\{", r"\}"].iter().any(|mark| self.scanner.rest().starts_with(mark)) {
                self.scanner.skip(1);
            } else if !self.scanner.skip_comment("(*", "*)")? && !self.scanner.skip_comment("<class ", ">,")? {
                return Ok(next);
            }
        }
    }

    /// What follows a term: within brackets anywhere, and else on its own line.
    fn rest(&mut self) -> Result<&str> {
        if self.open > 0 {
            self.peek()?;
        }
        self.scanner.take_while(char::is_whitespace);
        Ok(self.scanner.rest())
    }

    fn eat(&mut self, text: &str) -> Result<bool> {
        self.peek()?;
        Ok(self.scanner.eat(text))
    }

    fn expected(&self, what: &str) -> Error {
        match self.scanner.rest() {
            "" => error!(Graph, "the list is cut short: {what} should follow"),
            rest => error!(Graph, "expected {what}, and found '{}'", excerpt(rest)),
        }
    }
}
