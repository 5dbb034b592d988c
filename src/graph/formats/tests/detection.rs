//! The trials by which a reader is chosen.

use std::io::{self, Read};

use super::*;

/// The rows of a path, each as `row` writes it, for more rows than a trial is shown.
fn long_path(row: impl Fn(usize, usize) -> String) -> String {
    (1..100).map(|v| row(v - 1, v) + "\n").collect()
}

fn sizes(text: &str) -> Result<Vec<(usize, usize)>> {
    Ok(read(text, PLAIN)?.iter().map(|graph| (graph.order(), graph.size())).collect())
}

#[test]
fn a_reader_that_runs_out_of_rows_takes_them() {
    let entries = |u: usize| (0..100).map(|v| u8::from(u.abs_diff(v) == 1).to_string()).collect::<Vec<_>>().join(", ");
    let lists: Vec<_> = (0..100).map(|u| format!("[{}]", entries(u))).collect();
    for text in [
        long_path(|u, v| format!("{u} {v}")),
        long_path(|u, v| format!("word{u}x word{v}x")),
        long_path(|u, v| format!("({u}, 0) ({v}, 0) {{}}")),
        long_path(|u, v| format!("({u}, {v})")),
        format!("[\n{}]", long_path(|u, v| format!("[{u}, {v}],"))),
        format!("{{\n{}\"99\": []}}", long_path(|u, v| format!("\"{u}\": [{v}],"))),
        (0..100).map(|u| entries(u) + "\n").collect(),
        format!("np.array([{}])", lists.join(",\n")),
    ] {
        assert_eq!(sizes(&text), Ok(vec![(100, 99)]), "{text}");
    }
}

#[test]
fn a_line_longer_than_the_window_is_told_by_its_start() {
    let joined = |item: &dyn Fn(usize) -> String| (0..120_000).map(item).collect::<Vec<_>>().join(", ");
    let pairs = joined(&|v| format!("({v}, {})", v + 1));
    let lists = joined(&|v| format!("\"{v}\": [{}]", v + 1));
    for text in [format!("[{pairs}]"), pairs, format!("{{{lists}}}"), joined(&|v| format!("{v}--{}", v + 1))] {
        assert_eq!(sizes(&text), Ok(vec![(120_001, 120_000)]), "{}", &text[..20]);
    }
}

#[test]
fn a_missing_flag_never_hands_the_input_to_another_grammar() {
    let cases =
        [("a: b\nb: c\n", "--undirected"), ("0 1 2\n1 2 0\n2 0 1\n3 0 1\n", "--weights"), ("digraph {}", "--und")];
    all_refused(PLAIN, &cases);
}

#[test]
fn the_reader_that_got_furthest_names_the_fault() {
    all_refused(
        PLAIN,
        &[
            ("1: 2\n2: 1\nend\n", "line 3*not a row such as '1: 2 3'"),
            ("a: b\nb: a\nend\n", "line 3*not a row such as '1: 2 3'"),
            ("a b\na: b\nb: a\n", "line 2*adjacency list*--skip-lines 1"),
            ("0110\n1000\n1000\n0000\nrows 4\n", "line 5*not a row of a matrix"),
            ("some words of mine\nand more\n0\n", "line 1*4 entries"),
            ("0 1 1 1\n1 0 1 1\n1 1 0\n", "line 3*4 columns"),
            ("a b\nb c\nc \"d\nd e\n", "line 3*quotes"),
            ("[(0, 1),\n(1, 2),\n(2; 3)]", "line 3*a comma"),
            ("graph my-graph { a -- b }", "line 1*'-graph'*quotes"),
            ("My fine big graph\n0 1\n1 2\n", "line 1*--skip-lines 1"),
        ],
    );
}

#[test]
fn a_large_entry_is_not_counted_out_in_a_trial() {
    all_give_unwarned("7 4000000 4000001 | 7-4000000 7-4000001", &["4000000 7\n4000001 7\n"]);
}

#[test]
fn a_name_in_brackets_is_not_a_statement() {
    let pair = "((0, 0), 0) ((0, 0), 1) | ((0, 0), 0)-((0, 0), 1)";
    all_give(pair, PLAIN, &["((0, 0), 0) ((0, 0), 1) {}\n", "((0, 0), 0);((0, 0), 1)\n"]);
    gives("(0, 0)\n(0, 1)\n(0, 0) (0, 1)\n", PLAIN, "(0, 0) (0, 1) | (0, 0)-(0, 1)");
    gives("f(x),g(x)\ng(x),h(x)\n", PLAIN, "f(x) g(x) h(x) | f(x)-g(x) g(x)-h(x)");
    gives("f(0) -- f(1)\n", PLAIN, "f(0) f(1) | f(0)-f(1)");
    all_refused(IGNORE, &[("[0]\t[1]\t[2]\n0\t1\t0\n1\t0\t1\n0\t1\t0\n", "in quotes")]);
    gives("from,to\n(0, 0),(0, 1)\n", from(Format::EdgeList), "(0, 0) (0, 1) | (0, 0)-(0, 1)");
    all_refused(from(Format::EdgeList), &[("[(0, 1) (1, 2)]", "expected a comma")]);
}

#[test]
fn declared_vertices_are_not_the_rows_of_another_format() {
    let square = "00\n01\n10\n11\n00 01\n00 10\n01 11\n10 11\n";
    gives(square, PLAIN, "00 01 10 11 | 00-01 00-10 01-11 10-11");
    gives("8:30\n9:30\n8:30 9:30\n", PLAIN, "8:30 9:30 | 8:30-9:30");
}

#[test]
fn titles_have_no_say_in_the_delimiter() {
    let texts = ["My fine graph\nmade by me\n,source,target\n0,0,1\n", "My graph\nby me\nleft;right\n0;1\n"];
    all_give_unwarned("0 1 | 0-1", &texts);
}

#[test]
fn json_is_node_link_data_by_its_own_keys() {
    gives(r#"{"a": ["nodes"]}"#, PLAIN, "a nodes | a-nodes");
    all_refused(PLAIN, &[(r#"{"graph": {"nodes": [], "edges": []}}"#, "'graph' holds node-link data")]);
}

#[test]
fn the_reading_that_is_kept_names_the_other() {
    for (text, reading, graph, advice) in [
        ("u v\nv a\n", PLAIN, "u v a | u-v v-a", "a header or an edge; pass --skip-lines 1"),
        ("X,Y\nX,B\n", PLAIN, "X Y B | X-Y X-B", "--skip-lines 0"),
        ("0:2\n1:2\n2:0,1\n", PLAIN, "0 1 2 | 0-2 1-2", "--from edge-list"),
        ("{{0, 1}, {1, 1}}", PLAIN, "0 1 | 0-1 1-1", "--from matrix"),
        ("u,v\n0,1\n1,2\n", PLAIN, "0 1 2 | 0-1 1-2", "--from matrix"),
        ("0 1\n0 0\n", UNDIRECTED, "0 1 | 0-0 0-1", "--from matrix"),
        ("0 1 0\n1 0 1\n0 1 0\n", IGNORE, "0 1 2 | 0-1 1-2", "--from edge-list"),
        ("0 1 2\n1 2 3\n2 3 4\n", IGNORE, "0 1 2 3 | 0-1 1-2 2-3", "--from matrix"),
        ("a,b\nb c\nc d\nd e\n", PLAIN, "a b c d e | a-b b-c c-d d-e", "mix separators"),
    ] {
        gives(text, reading, graph);
        assert!(warnings(text, reading).contains(advice), "{text}");
    }
    assert_eq!(warnings("u v\nv a\n", skipping(0)) + &warnings("(0, 0) -- (0,1)\n(0,1) -- (1, 1)\n", PLAIN), "");
}

#[test]
fn any_key_may_stand_beside_a_graph_in_gml() {
    let graph = "graph [\n node [ id 1 ] node [ id 2 ]\n edge [ source 1 target 2 ]\n]\n";
    let above = format!("comment \"by me\"\nDate 2020\n{graph}");
    let below = format!("{graph}rootcluster [ vertex \"1\" ]\n");
    all_give_unwarned("1 2 | 1-2", &[&above, &below]);
    let (stray, rows) = (format!("{graph}edge [ source 2 target 2 ]\n"), format!("{graph}1 2\n"));
    all_refused(PLAIN, &[(&stray, "line 5*outside the graph"), (&rows, "line 5*expected 'graph'")]);
    gives("ann \"a b\"\ngraph \"a b\"\n", PLAIN, "ann a b graph | ann-a b a b-graph");
}

#[test]
fn names_with_spaces_among_delimited_rows_are_no_edges() {
    let misfit = "line 2*'New York' does not fit";
    all_refused(PLAIN, &[("a\tb\nNew York\nLa Paz\nb\tc\n", misfit), ("a,b\nNew York\nLa Paz\nb,c\n", misfit)]);
    gives("a b,c\nc,d\n1 2\n2 3\n", PLAIN, "a b c d 1 2 3 | a b-c c-d 1-2 2-3");
}

#[test]
fn neighbours_after_a_name_with_a_space_are_not_edges_in_silence() {
    let rows = "New York: La Paz, San Jose\nLa Paz: New York, San Jose\nSan Jose: New York, La Paz\n";
    assert!(warnings(rows, PLAIN).contains("a key and its value"));
}

#[test]
fn a_title_above_a_nested_list_may_have_brackets() {
    for title in ["K(1,3)", "K_{1,3}", "Star (n=4)", "Adjacency matrix (4x4):", "G = (V, E)", "(4, 4)"] {
        let text = format!("{title}\n[[0 1 1 1]\n [1 0 0 0]\n [1 0 0 0]\n [1 0 0 0]]\n");
        gives(&text, PLAIN, "0 1 2 3 | 0-1 0-2 0-3");
        assert!(warnings(&text, PLAIN).contains("taken for a title"), "{title}");
    }
    gives("V = (1, 2, 3)\n[[1, 2]]\n", PLAIN, "1 2 3 | 1-2");
    assert_eq!(sizes("Graph('Bw')\n[[1, 2]]\n"), Ok(vec![(3, 3), (2, 1)]));
}

#[test]
fn late_letters_are_everyday_vertices() {
    all_give_unwarned("u v w | u-v u-w v-w", &["u v\nv w\nw u\n"]);
    all_give_unwarned("X Y Z | X-Y Y-Z", &["X,Y\nY,Z\n"]);
}

#[test]
fn a_tuple_before_a_list_is_a_vertex() {
    let rows = "(0, 0): [(0, 1)]\n(0, 1): [(0, 0), (0, 2)]\n(0, 2): [(0, 1)]\n";
    all_give_unwarned("(0, 0) (0, 1) (0, 2) | (0, 0)-(0, 1) (0, 1)-(0, 2)", &[rows]);
    all_refused(PLAIN, &[(&rows.replace(':', ""), "line 1*a key and its value")]);
    all_refused(PLAIN, &[("(0, 0): (0, 1)\n(0, 1): (0, 0)\n", "line 1*one neighbour or several")]);
    gives("(a): [(0, 1), (1, 2)]\n", PLAIN, "0 1 2 | 0-1 1-2");
}

#[test]
fn names_in_brackets_keep_their_spelling_between_signs() {
    all_give_unwarned("{0,1} {2,3} {1,4} | {0,1}-{2,3} {2,3}-{1,4}", &["{0,1} -- {2,3}\n{2,3} -- {1,4}\n"]);
    all_give_unwarned("[0,1] [2,3] | [0,1]-[2,3]", &["[0,1] -- [2,3]\n"]);
}

#[test]
fn a_vertex_may_be_called_as_a_key_of_node_link_data() {
    gives("{'a': {'nodes': {}}, 'nodes': {'a': {}}}", PLAIN, "a nodes | a-nodes");
}

#[test]
fn what_only_begins_like_brackets_is_told_what_to_do() {
    let declared = long_path(|u, _| format!("({u}, 0)")) + "(0, 0) (1, 0)\n";
    all_refused(
        PLAIN,
        &[
            ("E =\n\n  1  2\n  2  3\n  3  4\n", "line 3*--skip-lines 1"),
            ("G = (V, E)\n1 2\n2 3\n", "line 2*--skip-lines 1"),
            ("{} {1}\n{} {2}\n", "line 1*'{}'*in quotes"),
            ("{1} {}\n{2} {}\n", "line 1*'{}'*in quotes"),
            (&declared, "line 100*'# format: edge-list'"),
            (r#"[{"nodes": [{"id": 0}], "links": []}]"#, "one after another"),
        ],
    );
    assert_eq!(sizes(&format!("# format: edge-list\n{declared}")), Ok(vec![(99, 1)]));
}

/// A pipe whose writer has sent no more.
struct Stalled;

impl Read for Stalled {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for more input")
    }
}

#[test]
fn the_first_graph_waits_for_no_more_rows_than_a_trial_needs() {
    for start in [
        "Bw\n".into(),
        "graph\n{ a -- b -- c }\n".into(),
        "{\"nodes\": [0, 1, 2], \"edges\": []}\n".into(),
        "p edge 3 0\np edge 3 0\n".into(),
        "0 1 0\n1 0 1\n0 1 0\n\n".repeat(10),
        "1: 2\n2: 1\n3:\n\n".repeat(10),
    ] {
        let (_, mut parser) = parser(Box::new(Cursor::<String>::new(start).chain(Stalled)), PLAIN).unwrap();
        assert_eq!(parser.next_graph().unwrap().map(|graph| graph.order()), Some(3));
    }
}
