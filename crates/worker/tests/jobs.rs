//! Each job, sent as bytes and answered as bytes, the way a worker gets it.
#![cfg(not(target_arch = "wasm32"))]

use nqueens_animation::Animation;
use nqueens_engine::complete::{Census, Hint, HintSearch, Level};
use nqueens_engine::index::IndexPlan;
use nqueens_engine::local::Tuning;
use nqueens_engine::recipe::Recipe;
use nqueens_engine::text::paste::Pick;
use nqueens_engine::text::{Format, Refusal, Resemblance};
use nqueens_engine::{Board, BoardSize, Position, Problem, Square, Strategy, count};
use nqueens_player::{Goal, Jump, Player, ReadySearch, SearchTimeline, Timeline};
use nqueens_worker::*;

const CHESS: BoardSize = BoardSize::CHESS;

fn size(n: usize) -> BoardSize {
    BoardSize::new(n).unwrap()
}

fn send<J: Job>(job: J) -> J::Output {
    let request = encode(&job).unwrap();
    let reply = answer(&request).unwrap();
    decode::<J>(&reply).unwrap()
}

#[test]
fn batches_add_up_to_an_index() {
    let plan = IndexPlan::new(&Problem::open(CHESS), Strategy::Arrays, 0.0).unwrap();
    let counts = (0..plan.batches()).map(|number| send(plan.batch(number))).collect();
    assert_eq!(plan.finish(counts).steps(), 4112);
}

#[test]
fn errands_bring_a_far_seek_to_its_target() {
    let search = ReadySearch::new(Recipe::new(Problem::open(size(20)), Strategy::Arrays));
    let mut player = Player::new(SearchTimeline::new(search, || 0.0));
    player.jump(Jump::NextSolution);
    assert_eq!(player.errands().len(), 1);
    while player.far_progress().is_some() {
        player.seek_on(player.errands().into_iter().map(send).collect());
    }
    assert!(player.timeline.frame().solved);
}

#[test]
fn completions_are_found_and_counted() {
    let board = send(NewPuzzle { size: CHESS, level: Level::Hard, seed: 7 }).unwrap();
    let census = Census::new(board.problem().unwrap());
    assert_eq!(send(Tally(census.clone())).count(), 1);
    let (_, missing) = send(Find(census));
    assert_eq!(board.queens.len() + missing.unwrap().len(), 8);
}

#[test]
fn a_hint_search_goes_on_from_job_to_job() {
    // The bottom row is forbidden, and ruling out every way to take queens back is too much for one job.
    let mut queens: Vec<Square> = (0..50).map(|row| Square::new(row, 2 * row + 1)).collect();
    queens.extend((50..99).map(|row| Square::new(row, 2 * (row - 50))));
    let blocked = (0..100).map(|col| Square::new(99, col)).collect();
    let (mut search, hint) = send(FindHint(HintSearch::new(Board { size: size(100), queens, blocked })));
    assert_eq!(hint, None);
    let hint = loop {
        match send(FindHint(search)) {
            (unfinished, None) => search = unfinished,
            (_, Some(hint)) => break hint,
        }
    };
    assert_eq!(hint, Hint::Hopeless);
}

#[test]
fn texts_are_read_and_written() {
    let read = |text: &str| {
        send(ReadText { text: text.into(), size: CHESS, choice: None, pick: Pick::default() }).summary.unwrap()
    };
    let summary = read("[1,3,0,2] [2,0,3,1]").unwrap();
    assert_eq!((summary.boards, summary.report.unwrap().valid), (2, 2));
    assert_eq!(send(WriteText(summary.first.unwrap(), Format::Squares)).unwrap(), "a2 b4 c1 d3");
    assert_eq!(read("").err(), Some(Refusal::Empty));
}

#[test]
fn a_bare_count_is_checked() {
    let check = send(CheckCount { claimed: 46, size: CHESS });
    assert_eq!((check.expected, check.resembles), (Some(92), vec![Resemblance::Half]));
}

#[test]
fn a_run_that_is_cut_off_or_gives_up_has_no_measure() {
    let tuning = Tuning::default();
    let runs = vec![Strategy::Scan, Strategy::Bitmask];
    assert_eq!(send(Measure { size: CHESS, runs, tuning, goal: Goal::All, budget: 10_000 }), [None, Some(9916)]);
    let runs = vec![Strategy::MinConflicts(0), Strategy::Bitmask];
    assert_eq!(send(Measure { size: size(2), runs, tuning, goal: Goal::First, budget: u64::MAX }), [None, Some(14)]);
}

#[test]
fn trials_stop_at_their_budget_and_go_on_with_the_next_seed() {
    let trials = |seed, runs, budget| {
        send(RunTrials { recipe: Recipe::new(Problem::open(CHESS), Strategy::HillClimbing(seed)), runs, budget })
    };
    let first = trials(1, 50, 5000);
    assert!((2..20).contains(&first.len()));
    let rest = trials(1 + first.len() as u64, 50 - first.len(), u64::MAX);
    assert_eq!([first, rest].concat(), trials(1, 50, u64::MAX));
}

#[test]
fn solutions_are_counted_and_classified() {
    assert_eq!(send(CountPieces(CHESS, 0..count::pieces(CHESS).unwrap())), 92);
    assert_eq!(send(CountSymmetric(CHESS)).unique(92), 12);
    assert_eq!(send(Classify(CHESS, count::borders(CHESS).unwrap())).firsts.len(), 12);
}

#[test]
fn a_list_stops_at_its_last_solution_at_the_end_of_a_stint_or_at_the_end_of_the_search() {
    let (found, reached) = send(ListSolutions { size: CHESS, from: Position::default(), last: 3 });
    assert_eq!((found.len(), found.last()), (3, reached.as_ref()));

    let (found, reached) = send(ListSolutions { size: CHESS, from: reached.unwrap(), last: u64::MAX });
    assert_eq!((found.len(), found[0].counters.solutions, reached), (89, 4, None));

    let (found, reached) = send(ListSolutions { size: size(30), from: Position::default(), last: 1 });
    assert_eq!((found.len(), reached.unwrap().counters.steps), (0, 1_000_000));
}

#[test]
fn a_search_is_exported_as_a_gif_and_as_a_history() {
    let recipe = Recipe::new(Problem::open(size(4)), Strategy::Arrays);
    assert!(send(WriteHistory { recipe: recipe.clone() }).starts_with("0\n102\n102\n"));
    let animation = Animation { recipe, from: Position::default(), steps: 3, centiseconds: 20, queen: vec![0; 4] };
    assert!(send(Animate(animation)).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn a_malformed_request_has_no_answer() {
    let mut request = encode(&CountSymmetric(CHESS)).unwrap();
    assert_eq!(request, [10, 8]);
    request[1] = 0;
    assert_eq!(answer(&request), None, "no board has size 0");
    assert_eq!(answer(&request[..1]), None);
    assert_eq!(answer(&[u8::MAX]), None);
    assert_eq!(answer(&[]), None);
}
