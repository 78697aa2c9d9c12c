//! Tests a replayed history against the search that it records.
#![cfg(not(target_arch = "wasm32"))]

use nqueens_engine::recipe::{Order, Recipe};
use nqueens_engine::{Capabilities, Event, Grain, Replay, Search, Solutions, Square, Strategy, Target, plain};

use crate::common::*;

fn plain_replay(n: usize) -> Replay {
    Replay::from_history(size(n), &plain::record(n).unwrap().history).unwrap()
}

/// Compares all but the tries, which a history does not show.
#[track_caller]
fn assert_same(replay: &Replay, search: &dyn Search) {
    assert_eq!(replay.queens(), search.queens());
    assert_eq!(replay.event(), search.event());
    assert_eq!(replay.is_solved(), search.is_solved());
    assert_eq!(replay.is_at_end(Grain::Step), search.is_at_end(Grain::Step));
    assert_eq!(replay.position().counters.steps, search.position().counters.steps);
    assert_eq!(replay.position().counters.solutions, search.position().counters.solutions);
}

#[test]
fn the_plain_history_plays_like_the_search_in_both_directions() {
    for n in 1..=8 {
        let mut replay = plain_replay(n);
        let mut search = Strategy::Arrays.start(&open(n));
        assert_same(&replay, &*search);
        while search.forward(Grain::Step) {
            assert!(replay.forward(Grain::Step));
            assert_same(&replay, &*search);
        }
        assert!(!replay.forward(Grain::Step));
        while search.backward(Grain::Step) {
            assert!(replay.backward(Grain::Step));
            assert_same(&replay, &*search);
        }
        assert!(!replay.backward(Grain::Step));
    }
}

#[test]
fn a_replay_restores_its_positions_in_any_order() {
    let mut replay = plain_replay(7);
    let mut search = Strategy::Arrays.start(&open(7));
    let mut positions = vec![(replay.position().clone(), search.position().clone())];
    while replay.forward(Grain::Step) && search.forward(Grain::Step) {
        positions.push((replay.position().clone(), search.position().clone()));
    }
    fastrand::Rng::with_seed(1).shuffle(&mut positions);
    for (of_replay, of_search) in positions {
        replay.restore(&of_replay);
        search.restore(&of_search);
        assert_same(&replay, &*search);
        assert_eq!(replay.position(), &of_replay);
    }
}

#[test]
fn a_history_may_go_in_any_order_and_a_full_board_with_an_attack_is_no_solution() {
    let history = [200, 1, 302, 102, 102, 103];
    let replay = Replay::from_history(size(4), &history).unwrap();
    let solutions: Vec<_> = Solutions::after(Box::new(replay)).collect();
    assert_eq!(solutions.len(), 1);
    assert_eq!(solutions[0].queens, [Square::new(0, 1), Square::new(1, 3), Square::new(2, 0), Square::new(3, 2)]);
    assert_eq!((solutions[0].position.counters.steps, solutions[0].position.counters.tries), (6, 5));
}

#[test]
fn an_empty_history_stays_at_its_start_and_promises_nothing() {
    let mut replay = Replay::from_history(size(4), &[]).unwrap();
    assert!(!replay.forward(Grain::Try) && !replay.backward(Grain::Try));
    assert_eq!(replay.event(), Event::Start);
    assert_eq!(replay.capabilities(), Capabilities::default());
    assert!(replay.as_tree().is_none());
}

#[test]
fn a_code_off_the_board_is_refused_with_its_place() {
    for code in [4, 400, 10_000, u16::MAX] {
        let error = Replay::from_history(size(4), &[0, 102, code]).unwrap_err();
        assert_eq!((error.index, error.code), (2, code));
        assert_eq!(error.to_string(), format!("code {code} at index 2 is not on a board of size 4"));
    }
}

#[test]
fn a_written_history_ends_on_the_board_that_the_user_sees() {
    for strategy in Strategy::all(5) {
        let recipe = Recipe { order: Order::Columns, ..Recipe::new(open(5), strategy) };
        let codes: Vec<u16> = recipe.history_text().lines().map(|line| line.parse().unwrap()).collect();
        let mut replay = Replay::from_history(size(5), &codes).unwrap();
        let mut search = recipe.search();
        let end = if strategy.is_random() { Target::End } else { Target::Solution(1) };
        for search in [&mut *search, &mut replay] {
            search.run_to(&end, u64::MAX);
        }
        let mut expected = Order::Columns.turn_all(search.queens());
        expected.sort();
        assert_eq!(replay.queens(), expected, "{strategy}");
    }
}
