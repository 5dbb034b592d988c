use super::*;
use crate::graph::formats::{decode, encode, sparse6};

#[test]
fn headers_and_space_change_nothing() {
    let texts = ["Bg", ">>graph6<<Bg\n", ">>graph6<<\nBg", "  Bg \r\n\r\n", "# a path\nBg", ":Bd", ">>sparse6<<:Bd\n"];
    all_give("0 1 2 | 0-1 1-2", PLAIN, &texts);
    gives("?\n@\n:A_\nA_", PLAIN, " | / 0 | / 0 1 | 0-1 0-1 0-1 / 0 1 | 0-1");
}

#[test]
fn the_number_of_vertices_widens_at_63_and_258048() {
    for (order, expected) in [(62, ":}"), (63, ":~??~"), (258_047, ":~}~~"), (258_048, ":~~???~??")] {
        let graph = Graph::new(order, []).unwrap();
        assert_eq!(sparse6::encode(&graph), expected);
        assert_eq!(decode(expected), Ok(graph));
    }
}

#[test]
fn padding_never_reads_as_a_loop() {
    for order in [1, 2, 4, 8, 16, 32] {
        for last in order.max(3) - 3..order {
            for size in 0..7 {
                let graph = Graph::new(order, vec![(0, last); size]).unwrap();
                assert_eq!(decode(&sparse6::encode(&graph)), Ok(graph));
            }
        }
    }
}

#[test]
fn sparse6_stands_in_where_graph6_cannot() {
    assert_eq!(encode(&Graph::new(2, [(0, 1)]).unwrap()), "A_");
    assert_eq!(encode(&Graph::new(1, [(0, 0)]).unwrap()), ":@^");
    assert!(encode(&Graph::new(100_000, [(0, 1)]).unwrap()).starts_with(':'));
}

#[test]
fn incremental_lines_change_the_previous_graph() {
    gives(":Bd\n;f\n;f", PLAIN, "0 1 2 | 0-1 1-2 / 0 1 2 | 1-2 / 0 1 2 | 0-1 1-2");
    all_refused(PLAIN, &[(";f", "line 1*needs a graph before it"), (":A_\n;f", "line 2*parallel edges")]);
}

#[test]
fn a_directed_graph_needs_a_flag() {
    all_refused(PLAIN, &[("&AO", "line 1*--undirected")]);
    gives("&AO", UNDIRECTED, "0 1 | 0-1");
}

#[test]
fn broken_lines_are_refused_by_number() {
    all_refused(
        PLAIN,
        &[
            ("Bg\n\nIheA@G\n", "line 3*cut short*take 8 characters, not 5"),
            ("IheA@G\n", "line 1*cut short"),
            ("IheA@G\nBg\n", "line 1*cut short"),
            ("Bg\nBgg\n", "line 2*too long"),
            ("Bg\nBh\n", "line 2*padded"),
            ("Bg\nnot a graph\n", "line 2*' ' cannot occur"),
            ("not a graph\nBg\nBw\n", "line 1*title*--skip-lines 1"),
            ("Bg\nBé\n", "line 2*'é' cannot occur"),
            (":", "line 1*before its number of vertices"),
            ("~?", "line 1*before its number of vertices"),
            (":~?@c_", "line 1*middle of an edge"),
            (":B~??", "line 1*past its 3"),
            ("~~B~~~~~", "line 1*4294967295 vertices"),
            (":~~B~~~~~", "line 1*4294967295 vertices"),
        ],
    );
}
