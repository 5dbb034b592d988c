//! Holds the lanes' cuts and keys to the plain rules, on networks far too large to solve.

use std::collections::{BTreeMap, BTreeSet};

use fearless_simd::{Simd, dispatch};

use super::Coins;
use super::batch::Batch;
use super::circuit::{Circuit, Conductances};
use super::cut::Incidence;
use super::keys::Keys;
use super::network::Network;
use super::reduction::Strings;
use crate::games::Rules;
use crate::games::testing::random_multigraph;
use crate::graph::Graph;
use crate::random::{Random, mix};
use crate::search::Key;
use crate::search::cpu::instruction_sets;
use crate::search::lanes::width;

/// What a move gives away and may get back, the short pieces and the coins that it leaves, and the shape of the rest.
type Effect = ([i32; 4], Vec<u64>);

/// The shape is by colour refinement, which the engine does not use.
fn effect(gift: i32, returnable: i32, left: &Network) -> Effect {
    let mut colours: Vec<u64> = (0..=left.joints).map(|joint| u64::from(joint > 0)).collect();
    for _ in 0..left.joints + 2 {
        let mut next = colours.clone();
        for run in left.runs() {
            let ([a, b], length) = (run.ends(), mix((run.0 >> 16) as u64 + 1));
            next[a] = next[a].wrapping_add(mix(colours[b] ^ length));
            next[b] = next[b].wrapping_add(mix(colours[a] ^ length));
        }
        colours = next.into_iter().map(mix).collect();
    }
    colours[1..].sort_unstable();
    ([gift, returnable, left.short, left.coins], colours)
}

fn network_of(graph: &Graph, coins: &Coins) -> (Effect, Network) {
    let mut strings = Strings::new(graph, coins);
    let captures = strings.capture_all();
    let network = strings.shrink(&Vec::from_iter(0..graph.order()));
    (effect(captures.coins, captures.returnable, &network), network)
}

#[inline(always)]
fn children(simd: impl Simd, mut network: Network, keys: &mut Keys) -> Vec<(Effect, Key)> {
    let (mut incidence, mut circuit, conductances) = (Incidence::default(), Circuit::default(), Conductances::new());
    circuit.wire(simd, &network, &conductances, &mut Circuit::default());
    keys.cover(&network);
    network.list_short_piece();
    incidence.fill(&network);
    let (mut found, mut batch, mut child) = (Vec::new(), Batch::default(), Network::default());
    for first in (0..network.moves()).step_by(width(simd)) {
        batch.cuts.fill(simd, &network, &incidence, first);
        circuit.sign_after(simd, &network, &mut batch, &conductances, &mut keys.signatures);
        keys.prepare(simd, &network, &batch.cuts);
        for lane in 0..width(simd).min(network.moves() - first) {
            batch.cuts.apply(simd, lane, &network, &mut child);
            let effect = effect(batch.cuts.gift[lane], batch.cuts.returnable[lane], &child);
            found.push((effect, keys.after(simd, &batch.cuts, lane)));
        }
    }
    found
}

#[test]
fn every_cut_is_a_move_of_the_plain_rules_and_equal_keys_mean_equal_shapes() {
    let (mut keys, sets) = (Keys::new(&mut Random::new(1)), instruction_sets());
    let (mut shapes, mut distinct) = (BTreeMap::new(), BTreeSet::new());
    for seed in 0..60 {
        let random = &mut Random::new(seed);
        let order = 2 + random.below(if seed % 6 == 0 { 63 } else { 20 });
        let size = order + random.below(order + 1);
        let mut graph = random_multigraph(random, order, size);
        // What is left when all has been captured, so that no string captures.
        let mut strings = Strings::new(&graph, &Coins::new(&graph));
        strings.capture_all();
        graph = Graph::new(order, strings.left().collect::<Vec<_>>()).unwrap();
        for (_, set) in &sets {
            let graph = graph.shuffled(random);
            let start = Coins::new(&graph);
            let after = |&choice| {
                let mut coins = start.clone();
                coins.play(&graph, choice);
                network_of(&graph, &coins).0
            };
            let plain: BTreeSet<Effect> = start.moves(&graph).iter().map(after).collect();
            let network = network_of(&graph, &start).1;
            for (effect, key) in dispatch!(*set, simd => children(simd, network, &mut keys)) {
                assert!(plain.contains(&effect), "seed {seed}: {graph:?}");
                let shape = (effect.0[2], effect.1);
                assert_eq!(shapes.entry(key).or_insert(shape.clone()), &shape, "seed {seed}");
                distinct.insert(shape);
            }
        }
    }
    assert!(shapes.len() * 10 < distinct.len() * 13, "{} keys for {} shapes", shapes.len(), distinct.len());
}
