//! Tests the kernel, the index and seeks against a walk that takes every step.

use nqueens_engine::{Event, Grain, Index, Problem, Run, Search, Strategy, Target, plain};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::common::*;

fn index(problem: &Problem) -> Index {
    Index::build(problem, Strategy::Arrays).unwrap()
}

#[test]
fn the_index_agrees_with_the_plain_search() {
    for n in 1..=11 {
        let index = index(&open(n));
        let recording = plain::record(n).unwrap();
        assert_eq!((index.steps(), index.root().solutions), (recording.history.len() as u64, recording.solutions));
    }
}

#[test]
fn every_lane_width_counts_each_level_as_a_walk_does() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (n, queens, blocked) in
        [(12, 1, 0.1), (16, 3, 0.2), (16, 0, 0.6), (17, 5, 0.25), (24, 25, 0.15), (32, 70, 0.1), (40, 130, 0.1)]
    {
        let is_small =
            |problem: &Problem| Strategy::Arrays.start(problem).run_to(&Target::End, 400_000) == Run::Arrived;
        for problem in std::iter::repeat_with(|| random_problem(&mut rng, n, queens, blocked)).filter(is_small).take(3)
        {
            let mut levels = vec![0; n - problem.fixed().len() + 1];
            levels[0] = 1;
            let mut search = Strategy::Arrays.start(&problem);
            while search.forward(Grain::Step) {
                levels[search.queens().len()] += u64::from(matches!(search.event(), Event::Placed(_)));
            }
            let index = index(&problem);
            assert_eq!(index.levels(), levels, "{problem:?}");
            assert_eq!(index.steps(), search.position().counters.steps);
        }
    }
}

#[test]
fn a_seek_equals_stepping_and_goes_on_both_ways() {
    let mut rng = fastrand::Rng::with_seed(3);
    for round in 0..36 {
        let problem = random_problem(&mut rng, 1 + round % 9, round / 9 % 2 * 2, [0.0, 0.1][round / 18]);
        let list = model(&problem);
        let index = index(&problem);
        let mut walk = Strategy::Arrays.walk(&problem).unwrap();
        for _ in 0..30 {
            let c = list[rng.usize(..list.len())].counters;
            let (target, at) = match rng.u8(..4) {
                0 => (Target::Step(c.steps), list.iter().position(|m| m.counters.steps == c.steps)),
                1 => (Target::Try(c.tries), list.iter().position(|m| m.counters.tries == c.tries)),
                2 => (Target::Solution(c.solutions), list.iter().position(|m| m.counters.solutions == c.solutions)),
                _ => (Target::End, list.iter().rposition(SearchState::is_step)),
            };
            let at = at.unwrap();
            assert_eq!(walk.seek(&index, &target), Run::Arrived);
            assert_eq!(SearchState::of(&walk), list[at], "{target:?} in {problem:?}");
            let here = walk.position().clone();
            walk.seek(&index, &Target::Cursor(here.cursor.clone()));
            assert_eq!(walk.position(), &here);
            for expected in list[at + 1..].iter().take(20) {
                walk.forward(Grain::Try);
                assert_eq!(&SearchState::of(&walk), expected);
            }
            walk.restore(&here);
            for expected in list[..at].iter().rev().take(20) {
                walk.backward(Grain::Try);
                assert_eq!(&SearchState::of(&walk), expected);
            }
        }
    }
}

#[test]
fn a_seek_below_the_indexed_levels_equals_stepping() {
    let mut rng = fastrand::Rng::with_seed(4);
    let problem = open(13);
    let index = index(&problem);
    let mut stepped = Strategy::Arrays.start(&problem);
    let mut sought = Strategy::Arrays.walk(&problem).unwrap();
    for _ in 0..40 {
        let target = Target::Step(stepped.position().counters.steps + rng.u64(..200_000));
        stepped.run_to(&target, u64::MAX);
        sought.seek(&index, &target);
        assert_eq!(sought.position(), stepped.position());
    }
}

#[test]
fn a_target_past_the_end_is_reported() {
    let index = index(&open(8));
    let mut walk = Strategy::Arrays.walk(&open(8)).unwrap();
    for target in [Target::Step(4113), Target::Solution(93), Target::Try(u64::MAX)] {
        assert_eq!(walk.seek(&index, &target), Run::Ended);
        assert_eq!(walk.position().counters.steps, 4112);
    }
}

#[test]
fn leaves_begin_at_the_step_that_places_them() {
    let index = index(&open(9));
    let mut walk = Strategy::Arrays.walk(&open(9)).unwrap();
    assert_eq!(index.leaves().map(|(_, leaf)| leaf.solutions).sum::<u64>(), 352);
    for (step, leaf) in index.leaves() {
        walk.run_to(&Target::Step(step), u64::MAX);
        let path = walk.position().cursor.columns.clone();
        assert_eq!(walk.subtree(&path, None, leaf.nodes), Some(leaf));
        assert_eq!(walk.subtree(&path, None, leaf.nodes - 1), None);
    }
}

#[test]
fn probes_estimate_17_to_19_within_a_tenth_and_give_up_at_100() {
    let estimate = |n| Strategy::Arrays.walk(&open(n)).unwrap().estimate();
    for (n, nodes) in [(17, 8_017_021_932.0), (18, 59_365_844_491.0), (19, 461_939_618_824.0)] {
        assert!((estimate(n).nodes.unwrap() / nodes - 1.0).abs() < 0.1);
    }
    assert_eq!((estimate(100).nodes, estimate(100).solutions), (None, None));
}
