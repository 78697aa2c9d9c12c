//! Tests the strategies from Russell and Norvig's chapters on constraints and local search, against naive models and
//! the textbook's figures.

use nqueens_engine::local::{Change, LocalEnding, MOST_STEPS, Trial, Tuning};
use nqueens_engine::recipe::{Order, Recipe};
use nqueens_engine::{Board, BoardSize, Grain, Index, Problem, Search, Square, Strategy, Target};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::common::*;

fn problems(count: usize) -> Vec<Problem> {
    let mut rng = fastrand::Rng::with_seed(14);
    (0..count).map(|round| random_problem(&mut rng, 1 + round % 7, round % 3, [0.0, 0.15][round % 2])).collect()
}

fn pairs(queens: &[Square]) -> u32 {
    (0..queens.len()).map(|i| queens[..i].iter().filter(|&&other| attack(queens[i], other)).count() as u32).sum()
}

/// The squares that each empty row has left, under a strategy's own rule.
fn domains(strategy: Strategy, problem: &Problem, placed: &[Square]) -> Vec<Vec<Square>> {
    let queens = [problem.fixed(), placed].concat();
    let clashes = |a: Square, b: Square| if strategy == Strategy::Permutations { a.col == b.col } else { attack(a, b) };
    let is_open = |square: &Square| !problem.blocked().contains(square) && queens.iter().all(|&q| !clashes(q, *square));
    let all: Vec<Square> = Square::all(problem.size()).collect();
    let empty_rows = all.chunks(problem.size().get()).filter(|row| queens.iter().all(|queen| queen.row != row[0].row));
    let mut rows: Vec<Vec<Square>> = empty_rows.map(|row| row.iter().copied().filter(is_open).collect()).collect();
    while strategy == Strategy::Ac3 && !placed.is_empty() {
        let before = rows.clone();
        for (i, row) in rows.iter_mut().enumerate() {
            row.retain(|&a| (0..before.len()).all(|j| j == i || before[j].iter().any(|&b| !attack(a, b))));
        }
        if rows == before {
            break;
        }
    }
    rows
}

/// Adds the board after each step to `boards`.
fn search(strategy: Strategy, problem: &Problem, placed: &[Square], boards: &mut Vec<Vec<Square>>) {
    let rows = domains(strategy, problem, placed);
    if rows.is_empty() || strategy != Strategy::Permutations && rows.iter().any(Vec::is_empty) {
        return;
    }
    let with = |square: Square| [placed, &[square]].concat();
    let mut squares = rows[0].clone();
    if strategy == Strategy::Lcv {
        squares = rows.iter().min_by_key(|row| row.len()).unwrap().clone();
        squares.sort_by_key(|&square| std::cmp::Reverse(domains(strategy, problem, &with(square)).concat().len()));
    }
    for square in squares {
        boards.push(with(square));
        search(strategy, problem, &with(square), boards);
        boards.push(placed.to_vec());
    }
}

#[test]
fn each_step_is_that_of_a_naive_model() {
    for strategy in [Strategy::Permutations, Strategy::Ac3, Strategy::Lcv] {
        for problem in problems(70) {
            let mut boards = Vec::new();
            search(strategy, &problem, &[], &mut boards);
            let mut walk = strategy.start(&problem);
            for board in boards {
                assert!(walk.forward(Grain::Step));
                let all = [problem.fixed(), &board].concat();
                let is_solved = all.len() == problem.size().get() && pairs(&all) == 0;
                assert_eq!((walk.queens(), walk.is_solved()), (&board[..], is_solved), "{strategy} {problem:?}");
            }
            assert!(walk.is_at_end(Grain::Step));
        }
    }
}

#[test]
fn index_and_seek_equal_stepping_on_trees_deeper_than_the_index() {
    let mut rng = fastrand::Rng::with_seed(5);
    for strategy in Strategy::all(0).into_iter().filter(|strategy| strategy.is_complete()) {
        let n = if strategy == Strategy::Permutations { 8 } else { 10 };
        for problem in
            [open(n), open(n + 1), random_problem(&mut rng, n + 1, 1, 0.0), random_problem(&mut rng, n, 0, 0.05)]
        {
            let index = Index::build(&problem, strategy).unwrap();
            let (mut stepped, mut sought) = (strategy.walk(&problem).unwrap(), strategy.walk(&problem).unwrap());
            while !stepped.is_at_end(Grain::Step) {
                stepped.run_to(&Target::End, rng.u64(1..index.steps() / 20));
                let counters = stepped.position().counters;
                for target in [Target::Step(counters.steps), Target::Cursor(stepped.position().cursor.clone())] {
                    sought.seek(&index, &target);
                    assert_eq!(SearchState::of(&sought), SearchState::of(&stepped), "{strategy} {problem:?}");
                }
            }
            let totals = stepped.position().counters;
            assert_eq!((index.steps(), index.root().solutions), (totals.steps, totals.solutions), "{strategy}");
        }
    }
}

#[test]
fn a_local_search_keeps_to_its_problem_and_knows_its_conflicts() {
    let tuning = Tuning { sideways: 3, restarts: 2, cooling: 0.97, generations: 15, ..Tuning::default() };
    for (seed, problem) in (0..).zip(problems(140)) {
        for strategy in Strategy::all(seed).into_iter().filter(|strategy| strategy.is_random()) {
            let recipe = Recipe { tuning, ..Recipe::new(problem.clone(), strategy) };
            let mut run = recipe.local_run().unwrap();
            for (number, step) in run.steps.iter().enumerate() {
                assert_eq!(run.replay.position().counters.steps, number as u64);
                let queens = [problem.fixed(), run.replay.queens()].concat();
                assert_eq!(step.conflicts, pairs(&queens), "{strategy} {problem:?}");
                assert!(queens.iter().all(|queen| !problem.blocked().contains(queen)));
                assert_eq!(run.replay.is_solved(), queens.len() == problem.size().get() && step.conflicts == 0);
                run.replay.forward(Grain::Step);
            }
            assert_eq!(run.ending == LocalEnding::Solved, run.replay.is_solved());
            assert_eq!(recipe.trials().next().unwrap().is_solved, run.replay.is_solved());
        }
    }
}

/// The h of the board after each possible move from `board`.
fn neighbours(problem: &Problem, board: &[Square]) -> Vec<u32> {
    let mut scores = Vec::new();
    for (i, queen) in board.iter().enumerate() {
        for to in Square::all(problem.size()).filter(|to| to.row == queen.row && to != queen) {
            if !problem.blocked().contains(&to) {
                scores.push(pairs(&[problem.fixed(), &board[..i], &[to], &board[i + 1..]].concat()));
            }
        }
    }
    scores
}

#[test]
fn hill_climbing_takes_a_best_move_until_there_is_no_better() {
    let mut rng = fastrand::Rng::with_seed(6);
    // The problems include rows that are wider than one vector.
    let wide = [17, 33].map(|n| random_problem(&mut rng, n, 3, 0.2));
    for (seed, problem) in (0..).zip(problems(70).into_iter().chain(wide)) {
        let mut run = Recipe::new(problem.clone(), Strategy::HillClimbing(seed)).local_run().unwrap();
        for step in &run.steps[1..] {
            let scores = neighbours(&problem, run.replay.queens());
            let Change::Climb { ties, .. } = step.change else { panic!("{step:?}") };
            assert_eq!(step.conflicts, *scores.iter().min().unwrap());
            assert_eq!(ties as usize, scores.iter().filter(|&&score| score == step.conflicts).count());
            run.replay.forward(Grain::Step);
        }
        let h = run.steps.last().unwrap().conflicts;
        assert!(neighbours(&problem, run.replay.queens()).iter().all(|&score| score >= h));
    }
}

/// A board as Russell and Norvig write it: the rank of the queen on each file.
fn textbook(strategy: Strategy, boards: &[&str]) -> Recipe {
    let square = |(file, rank): (usize, char)| {
        Square::from_name(&format!("{}{rank}", &"abcdefgh"[file..=file]), BoardSize::CHESS)
    };
    let start = |ranks: &&str| Order::Columns.turn_all(&ranks.char_indices().filter_map(square).collect::<Vec<_>>());
    let tuning = Tuning { population: 4, ..Tuning::default() };
    Recipe {
        order: Order::Columns,
        tuning,
        starts: boards.iter().map(start).collect(),
        ..Recipe::new(open(8), strategy)
    }
}

#[test]
fn the_textbooks_boards_have_its_figures() {
    let steps = textbook(Strategy::HillClimbing(1), &["43254323"]).local_run().unwrap().steps;
    assert!(matches!(
        (steps[0].conflicts, steps[1].conflicts, &steps[1].change),
        (17, 12, Change::Climb { ties: 8, .. })
    ));

    let run = textbook(Strategy::Genetic(1), &["24748552", "32752411", "24415124", "32543213"]).local_run().unwrap();
    let Change::Generation(first) = &run.steps[0].change else { panic!() };
    assert_eq!(first.fittest.iter().map(|board| board.fitness).collect::<Vec<_>>(), [24, 23, 20, 11]);
}

#[test]
fn a_start_stands_at_step_0_of_every_local_search() {
    let start = Board::new(size(8), (0..8).map(|row| Square::new(row, [0, 0, 1, 3, 1, 6, 6, 2][row])).collect());
    for strategy in Strategy::all(3).into_iter().filter(|strategy| strategy.is_random()) {
        // Two of its queens are Nauck's, and others are attacked by them.
        let run = Recipe { starts: vec![start.queens.clone()], ..Recipe::new(nauck(), strategy) }.local_run().unwrap();
        assert_eq!(run.replay.queens(), [&start.queens[..3], &start.queens[5..]].concat(), "{strategy}");
        assert_eq!(run.steps[0].conflicts, pairs(&start.queens), "{strategy}");
    }
}

fn trials(strategy: Strategy, tuning: Tuning, runs: usize) -> (Vec<Trial>, Vec<Trial>) {
    Recipe { tuning, ..Recipe::new(open(8), strategy) }.trials().take(runs).partition(|trial| trial.is_solved)
}

#[test]
fn hill_climbing_succeeds_as_often_and_as_soon_as_the_textbook_says() {
    let mean = |trials: &[Trial]| {
        (trials.iter().map(|trial| f64::from(trial.moves)).sum::<f64>() / trials.len() as f64).round()
    };
    let (solved, stuck) = trials(Strategy::HillClimbing(0), Tuning::default(), 10_000);
    assert!((1300..1500).contains(&solved.len()));
    assert_eq!([mean(&solved), mean(&stuck)], [4.0, 3.0]);
    let (solved, _) = trials(Strategy::HillClimbing(0), Tuning { sideways: 100, ..Tuning::default() }, 10_000);
    assert!((9300..9550).contains(&solved.len()));
}

#[test]
fn annealing_and_the_genetic_search_solve_eight_queens_from_nine_seeds_in_ten() {
    for strategy in [Strategy::Annealing(0), Strategy::Genetic(0)] {
        assert!(trials(strategy, Tuning::default(), 100).0.len() >= 90, "{strategy}");
    }
}

#[test]
fn a_run_with_no_end_of_its_own_is_stopped() {
    let tuning = Tuning { restarts: u32::MAX, cooling: 1.0, ..Tuning::default() };
    for strategy in [Strategy::HillClimbing(0), Strategy::Annealing(0)] {
        let run = Recipe { tuning, ..Recipe::new(open(3), strategy) }.local_run().unwrap();
        assert_eq!((run.ending, run.steps.len()), (LocalEnding::TooLong, MOST_STEPS as usize + 1));
    }
}
