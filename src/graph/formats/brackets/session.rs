//! What a session puts around a statement: prompts, commands that hold no data, and titles.

use super::calls;
use crate::graph::formats::names::count;
use crate::graph::formats::tokens::{CLOSERS, OPENERS, group_length};

const PROMPTS: [&str; 4] = [">>>", "gap>", "sage:", "> "];
pub const NAMES_OF_VERTICES: [&str; 4] = ["v", "verts", "vertices", "nodes"];

/// What is between the brackets with which the text begins, if they end the statement.
fn arguments(text: &str) -> Option<&str> {
    let text = text.trim_end().trim_end_matches([';', ':']);
    (text.starts_with(OPENERS) && group_length(text)? == text.len()).then(|| &text[1..text.len() - 1])
}

/// The number in `n = 5, edges = ...`, if the line begins so, and the rest.
pub fn stated_order(line: &str) -> (Option<u128>, &str) {
    let parts = || line.strip_prefix('n')?.trim_start().strip_prefix('=')?.split_once(',');
    let found = parts().and_then(|(order, rest)| Some((Some(count(order.trim())?), rest.trim_start())));
    found.unwrap_or((None, line))
}

pub fn without_prompt(line: &str) -> &str {
    let line = line.trim_start();
    let numbered = ["In[", "In [", "Out["].iter().find_map(|start| line.strip_prefix(start)?.split_once(']'));
    let numbered = numbered.map(|(_, rest)| rest.trim_start_matches("//InputForm").trim_start_matches([':', '=']));
    numbered.or_else(|| PROMPTS.iter().find_map(|prompt| line.strip_prefix(prompt))).unwrap_or(line).trim_start()
}

/// Whether the line is words with no part of a statement.
pub fn is_title(line: &str) -> bool {
    let is_words = !line.contains(OPENERS) && !line.contains(['=', '<', '>']);
    line.trim_start().starts_with(char::is_alphabetic) && is_words || is_command(line)
}

/// Whether the line could be a title though it has brackets, as `K(3,3)`, `K_{3,3}` or `Star (n = 4)` has. They are
/// one plain pair, and neither a graph's call nor its vertices.
pub fn is_title_with_brackets(line: &str) -> bool {
    let Some((before, after)) = line.split_once('(').or_else(|| line.split_once("_{")) else { return false };
    let is_data =
        before.split([' ', '=', ':']).next().is_some_and(|first| NAMES_OF_VERTICES.contains(&&*first.to_lowercase()))
            || before.rsplit([' ', '=']).next().is_some_and(|name| name.contains('.') || calls::is_known(name));
    !is_data && !before.contains(OPENERS) && !after.contains(OPENERS) && after.matches(CLOSERS).count() == 1
}

/// Whether the line is a command that holds no data. It is idle, or its answer follows, as after `sage: G.edges()`.
pub fn is_command(line: &str) -> bool {
    let command = without_prompt(line).trim_end();
    let is_name = |word: &str| !word.starts_with(char::is_numeric) && word.chars().all(char::is_alphanumeric);
    let is_question = command.len() < line.trim().len()
        && command.ends_with(|last| last != '(' && last != '[')
        && command.split(|letter| "._()[]=; ".contains(letter)).all(is_name);
    is_question || is_idle(line)
}

/// Whether the line only loads a package or shows the graph.
pub fn is_idle(line: &str) -> bool {
    let command = without_prompt(line);
    let (name, group) = command.split_at(command.find([' ', '(']).unwrap_or(0));
    match name {
        "import" | "from" => command.contains("import ") && !command.contains([';', '=']) && !command.contains(OPENERS),
        _ => calls::is_idle(name) && arguments(group).is_some_and(|them| !them.contains(OPENERS)),
    }
}
