//! GML: lists of keys and values, of which a `graph` holds each `node` and `edge`.

use std::collections::HashMap;
use std::io::Write;

use super::Context;
use super::builder::Builder;
use super::names::is_weight;
use super::repeats::Repeats;
use super::scanner::{DEEPEST, Scanner};
use crate::error::{Result, bail, error, excerpt};
use crate::graph::Graph;

const COMMENT: &[&str] = &["#"];

pub fn read(scanner: &mut Scanner, context: &Context) -> Result<Option<Graph>> {
    let Some((mut builder, labels)) = graph(scanner, context).map_err(|error| scanner.blame(error))? else {
        return Ok(None);
    };
    builder.label(labels)?;
    builder.finish(Repeats::Parallel).map(Some)
}

/// The next graph, and its vertices' labels.
fn graph(scanner: &mut Scanner, context: &Context) -> Result<Option<(Builder, HashMap<usize, String>)>> {
    loop {
        if scanner.skip_space(COMMENT)?.is_none() {
            return Ok(None);
        }
        match word(scanner)?.as_str() {
            "graph" => break,
            key @ ("node" | "edge") => bail!(Graph, "this {key} is outside the graph's brackets"),
            key => skip_other(scanner, key)?,
        }
    }
    let (mut builder, mut labels) = (Builder::new(context), HashMap::new());
    list(scanner, |scanner, key| {
        context.notes.found_signature()?;
        if key != "node" && key != "edge" {
            return if value(scanner, 1)? != "0" && key == "directed" { builder.directed() } else { Ok(()) };
        }
        let (line, mut fields) = (scanner.line_number(), HashMap::new());
        list(scanner, |scanner, key| {
            let key = if is_weight(&key) { "weight".into() } else { key };
            value(scanner, 2).map(|value| drop(fields.insert(key, value)))
        })?;
        let required = |name| fields.get(name).ok_or_else(|| error!(Graph, "the {key} has no '{name}'"));
        if fields.get("isGroup").is_some_and(|is_group| is_group != "0") {
            bail!(Graph, "this node is a group of yEd's, and no vertex; ungroup it");
        } else if key == "node" {
            let vertex = builder.node(required("id")?)?;
            labels.extend(fields.get("label").or(fields.get("name")).map(|label| (vertex, label.clone())));
            return Ok(());
        }
        if fields.get("directed").is_some_and(|directed| directed != "0") {
            builder.directed()?;
        }
        let mut end = |name| builder.end(required(name)?, format_args!("line {line}: the edge"));
        let arc = (end("source")?, end("target")?);
        builder.edges(arc, builder.copies(fields.get("weight").map(String::as_str))?)
    })?;
    context.notes.found_signature()?;
    Ok(Some((builder, labels)))
}

/// Passes what stands beside a graph, such as `Creator "yFiles"`. A word is no value here, so rows of names are no GML.
fn skip_other(scanner: &mut Scanner, key: &str) -> Result<()> {
    let is_key = key.starts_with(char::is_alphabetic);
    if !is_key || scanner.skip_space(COMMENT)?.is_none_or(char::is_alphabetic) {
        bail!(Graph, "expected 'graph' in GML, or a key and its value, and found '{}'", excerpt(key));
    }
    value(scanner, 0).map(drop)
}

/// Gives each key of a list to `entry`, which reads its value.
fn list(scanner: &mut Scanner, mut entry: impl FnMut(&mut Scanner, String) -> Result<()>) -> Result<()> {
    if scanner.skip_space(COMMENT)? != Some('[') {
        bail!(Graph, "expected '[' in GML, and found '{}'", excerpt(scanner.rest()));
    }
    scanner.skip(1);
    while scanner.skip_space(COMMENT)? != Some(']') {
        let key = word(scanner)?;
        entry(scanner, key)?;
    }
    scanner.skip(1);
    Ok(())
}

/// A number or a string. A list is passed over.
fn value(scanner: &mut Scanner, depth: usize) -> Result<String> {
    match scanner.skip_space(COMMENT)? {
        Some('[') if depth == DEEPEST => bail!(Limit, "lists are nested more than {DEEPEST} deep"),
        Some('[') => list(scanner, |scanner, _| value(scanner, depth + 1).map(drop)).map(|()| String::new()),
        Some('"') => {
            let mut text = String::new();
            scanner.skip(1);
            scanner.append_until(&['"'], &mut text)?;
            scanner.skip(1);
            Ok(quick_xml::escape::unescape(&text).map_or_else(|_| text.clone(), String::from))
        }
        _ => word(scanner),
    }
}

fn word(scanner: &mut Scanner) -> Result<String> {
    match scanner.take_while(|letter| letter.is_alphanumeric() || "_.+-".contains(letter)) {
        word if !word.is_empty() => Ok(word),
        _ if scanner.rest().is_empty() => bail!(Graph, "the GML is cut short"),
        _ => bail!(Graph, "expected a key or a value in GML, and found '{}'", excerpt(scanner.rest())),
    }
}

pub fn write(graph: &Graph, out: &mut dyn Write) -> Result<()> {
    let escaped = |letter: char| match letter {
        ' '..='~' if letter != '"' && letter != '&' => letter.to_string(),
        _ => format!("&#{};", letter as u32),
    };
    writeln!(out, "graph [{}", if graph.is_simple() { "" } else { "\n  multigraph 1" })?;
    for vertex in 0..graph.order() {
        let label: String = graph.name(vertex).chars().map(escaped).collect();
        writeln!(out, "  node [ id {vertex} label \"{label}\" ]")?;
    }
    graph.edges().iter().try_for_each(|(u, v)| writeln!(out, "  edge [ source {u} target {v} ]"))?;
    Ok(writeln!(out, "]")?)
}
