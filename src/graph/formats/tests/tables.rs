//! Adjacency lists, matrices and DIMACS.

use super::*;

#[test]
fn adjacency_lists() {
    let texts = [
        "1: 2\n2: 1 3\n3: 2\n4:\n",
        "1: 2\n\n2: 1, 3\n\n3: 2\n\n4: \n",
        "Graph 1, order 4.\n 1 : 2;\n 2 : 1 3;\n 3 : 2;\n 4 : ;",
    ];
    all_give("1 2 3 4 | 1-2 2-3", PLAIN, &texts);
    all_give("1 2 | 1-2 / 1 | / 1 2 |", PLAIN, &["1: 2\n2: 1\n\n1:\n\n1:\n2:\n", "1: 2\n2: 1\n1:\n1:\n2:\n"]);
    gives("a: b\nb: a\n\n1:\n", PLAIN, "a b | a-b / 1 |");
    gives("a: c c a\nb:\nc: a a\n", PLAIN, "a b c | a-a a-c a-c");
    gives("0 1 2 3\n1 2\n2\n3\n", from(Format::AdjacencyList), "0 1 2 3 | 0-1 0-2 0-3 1-2");
    gives("1: 2 3\n2: 3\n", UNDIRECTED, "1 2 3 | 1-2 1-3 2-3");
    all_refused(
        PLAIN,
        &[
            ("1: 2\n2: 1 3\n3:\n", "line 2*'2' lists '3', which does not list it back*--undirected"),
            ("1: 2\n2: 1 3\n", "line 2*'3', which has no row"),
            ("1: 2\n2: 1\n2: 1\n", "line 3*row already, on line 2"),
            ("a: b\nb: a\n\nc: d\nd: c\n", "line 4*begin another"),
            ("Title\n1: 2\n2: 1\n", "line 2*adjacency list*--skip-lines 1"),
        ],
    );
}

#[test]
fn matrices() {
    all_give(
        "0 1 2 | 0-1 1-2",
        PLAIN,
        &[
            "0 1 0\n1 0 1\n0 1 0\n",
            "0 1 0\n\n1 0 1\n\n0 1 0",
            "0,1,0\n1,0,1\n0,1,0\n",
            "0.0;1.0;0.0\n1.0;0.0;1.0\n0.0;1.0;0.0\n",
            "010\n101\n010\n",
            "[0 1 0]\n[1 0 1]\n[0 1 0]\n",
            "[[0. 1. 0.]\n [1. 0. 1.]\n [0. 1. 0.]]\n",
            "[[0, 1, 0], [1, 0, 1], [0, 1, 0]]",
            "array([[0, 1, 0],\n       [1, 0, 1],\n       [0, 1, 0]])\n",
            ",0,1,2\n0,0,1,0\n1,1,0,1\n2,0,1,0\n",
            "A path\n0 1 0\n1 0 1\n0 1 0\n",
            "Graph 1, order 3.\n010\n101\n010\n",
        ],
    );
    let labelled = [
        "Title,,,\n,a,b b,c\na,0,1,0\nb b,1,0,1\nc,0,1,0\n",
        "x;a;b b;c\na;0;1;0\nb b;1;0;1\nc;0;1;0",
        "a,b b,c\n0,1,0\n1,0,1\n0,1,0",
    ];
    all_give("a b b c | a-b b b b-c", PLAIN, &labelled);
    gives("1 2 0 0\n2 0 0 0\n0 0 0 1\n0 0 1 0\n", PLAIN, "0 1 2 3 | 0-0 0-1 0-1 2-3");
    gives("0 0 0\n0 0 0\n0 0 0\n\n0 1\n1 0\n\n0\n", PLAIN, "0 1 2 | / 0 1 | 0-1 / 0 |");
    gives("0 0.5\n0.5 0\n", Reading { format: Some(Format::Matrix), ..IGNORE }, "0 1 | 0-1");
    gives("0 1 0\n0 0 1\n0 0 0\n", UNDIRECTED, "0 1 2 | 0-1 1-2");
}

#[test]
fn a_small_matrix_could_be_an_edge_list() {
    all_refused(
        PLAIN,
        &[
            ("0 1\n1 0\n", "line 1*--from matrix*--from edge-list"),
            ("[[0, 1], [1, 0]]", "line 1*--from matrix"),
            ("0 0\n0 0\n\n0 1\n1 0\n", "line 1*--from matrix"),
            ("0 1 2\n1 2 3\n2 3 4\n", "line 1*--from matrix*--weights"),
            ("0 1\n1 0\n0 0\n0 0\n", "--both-ways"),
            ("0\n\n0 0\n0 0\n", "line 3*--from matrix"),
            ("2\n", "line 1*--from"),
            ("3\n0 1 0\n1 0 1\n0 1 0\n", "line 1*--skip-lines 1"),
        ],
    );
    gives("0 1\n1 0\n", from(Format::Matrix), "0 1 | 0-1");
    gives("0 1\n1 2\n", PLAIN, "0 1 2 | 0-1 1-2");
    gives("0 1 2\n1 2 3\n2 3 4\n", IGNORE, "0 1 2 3 | 0-1 1-2 2-3");
}

#[test]
fn broken_matrices() {
    all_refused(
        PLAIN,
        &[
            ("0 1 0\n1 0 1\n0 0 0\n", "line 3*not symmetric*entry 2*entry 3 on line 2*--undirected"),
            ("0 1 0 0\n1 0 1\n", "line 2*4 columns, and this row has 3"),
            ("0 1 0 0\n1 0 1 0\n", "line 2*cut short"),
            ("0 1 0 0\n1 0 x 0\n", "line 2*'x' is not a number"),
            ("0 -1 0 0\n", "line 1*'-1' is not a number of edges"),
            ("0 4000000000 0 0\n", "line 1*more than 5000000 edges"),
            (",a,b,c\na,0,1,0\nb,1,0,1\nd,0,1,0\n", "line 4*labelled 'd'"),
            (",a,b,c\na,0,NaN,0\nb,1,0,1\nc,0,1,0\n", "line 2*'NaN' is not a number"),
            (&"0 ".repeat(10_001), "line 1*10001 vertices"),
        ],
    );
}

#[test]
fn dimacs() {
    let texts =
        ["c a path\nc\np edge 4 2\ne 1 2\nc more\ne 3 2\n", "p col 4 2\nn 1 7\ne 1 2\ne 2 3", "p tw 4 2\n1 2\n2 3\n"];
    all_give("1 2 3 4 | 1-2 2-3", PLAIN, &texts);
    all_give("1 2 | 1-2", MERGE, &["p edge 2 2\ne 1 2\ne 2 1\n", "p edge 2 1\ne 1 2\ne 2 1\n"]);
    gives("p edge 1 1\ne 1 1\np edge 2 0\n", PLAIN, "1 | 1-1 / 1 2 |");
    all_refused(
        PLAIN,
        &[
            ("c\np edge 3 3\ne 1 2\ne 2 3\n", "line 2*promises 3 edges, and 2 follow"),
            ("p edge 3 1\ne 1 2\ne 2 3\n", "line 1*promises 1 edges, and 2 follow"),
            ("p edge 3 1\ne 1 4\n", "line 2*no vertex 4"),
            ("p edge 3 1\ne 0 1\n", "line 2*from 1"),
            ("p edge 3 1\ne 1\n", "line 2*expected an edge"),
            ("e 1 2\n", "line 1*expected a DIMACS header"),
            ("p edge 2 1\ne 1 2 9\n", "line 2*--weights"),
            ("p sp 2 1\na 1 2 9\n", "line 2*--undirected"),
            ("p edge 4000000000 1\n", "line 1*4000000000 vertices"),
            ("p edge 2 4000000000\n", "line 1*4000000000 edges"),
        ],
    );
}

#[test]
fn a_labelled_table_is_not_taken_for_another_graph() {
    let cases = [
        (",b,a,c\na,1,0,0\nb,0,1,1\nc,1,0,0\n", "line 2*labelled 'a', and its column 'b'*same order"),
        (",A,B\na,0,1\nb,1,0\n", "line 2*labelled 'a', and its column 'A'"),
        (",a,b,c\na,,1,\nb,1,,1\nc,,1,\n", "line 1*empty cells"),
        (",0,1\n0,0,1\n1,1,2\n", "line 1*numbered edges*--from matrix"),
    ];
    all_refused(PLAIN, &cases);
    all_refused(IGNORE, &cases);
}

#[test]
fn networkx_adjacency_lists_are_told_by_their_stamp() {
    let stamp = "#script.py\n# GMT Tue May  5 10:00:00 2026\n# \n";
    gives(&format!("{stamp}0 1 2\n1 2\n2\n3\n"), PLAIN, "0 1 2 3 | 0-1 0-2 1-2");
    all_refused(
        UNDIRECTED,
        &[
            (&format!("{stamp}0 1\n1 {{}}\n1 0\n"), "line 5*Python list or dictionary"),
            (&format!("{stamp}0 1\n1\n{stamp}0 1\n1\n"), "line 7*another list"),
        ],
    );
}
