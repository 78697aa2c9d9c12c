use fastrand::Rng;
use nqueens_engine::{Event, Index, Problem, Square, Strategy};
use nqueens_player::Direction::{Back, Forward};
use nqueens_player::{
    Breakpoints, DebuggerMove, Jump, Mark, Place, Player, SearchTimeline, SeekRefusal, Snapshot, Timeline, Unit,
};

use crate::{Action, Stop, hasty_clock, jump, open, ready};

const EVERY_LINE: [Mark; 10] = {
    use Mark::*;
    [Start, Found, Test, Allowed, Place, Remove, Fill, Move, Refuse, Clear]
};

fn player(problem: &Problem, strategy: Strategy, lines: &[Mark], squares: &[Square]) -> Player<SearchTimeline> {
    let mut timeline = SearchTimeline::new(ready(problem, strategy), hasty_clock);
    timeline.set_breakpoints(Breakpoints { lines: lines.to_vec(), squares: squares.to_vec() });
    Player::new(timeline)
}

fn go_to(player: &mut Player<SearchTimeline>, place: Option<Place>) {
    jump(player, place.map_or(Jump::First, Jump::To));
}

fn with_givens() -> Problem {
    Problem::new(open(6).size(), &[Square::new(2, 5)], &[Square::new(0, 5), Square::new(4, 4)]).unwrap()
}

/// Each line that the listing runs, found with a breakpoint on all of them.
fn every_line(problem: &Problem, strategy: Strategy) -> Vec<(Option<Place>, Snapshot)> {
    let mut player = player(problem, strategy, &EVERY_LINE, &[]);
    jump(&mut player, Jump::Move(DebuggerMove::ToBreakpoint, Back));
    player.pause();
    let mut lines = Vec::new();
    while player.refusal().is_none() {
        lines.push((player.timeline.place(), player.timeline.frame()));
        jump(&mut player, Jump::Move(DebuggerMove::ToBreakpoint, Forward));
    }
    lines
}

/// The listing of the three arrays, written out so that it notes each marked line with the queens at that time.
fn run_listing(problem: &Problem, row: usize, queens: &mut Vec<Square>, lines: &mut Vec<(Mark, Vec<Square>)>) {
    let n = problem.size().get();
    if row == n {
        return lines.push((Mark::Found, queens.clone()));
    }
    if problem.fixed().iter().any(|queen| usize::from(queen.row) == row) {
        return run_listing(problem, row + 1, queens, lines);
    }
    for square in (0..n).map(|col| Square::new(row, col)) {
        if !problem.is_open() {
            lines.push((Mark::Allowed, queens.clone()));
            if problem.blocked().contains(&square) || !square.attackers(problem.fixed()).is_empty() {
                continue;
            }
        }
        lines.push((Mark::Test, queens.clone()));
        if square.attackers(queens).is_empty() {
            queens.push(square);
            lines.push((Mark::Place, queens.clone()));
            run_listing(problem, row + 1, queens, lines);
            queens.pop();
            lines.push((Mark::Remove, queens.clone()));
        }
    }
}

#[test]
fn breakpoints_see_every_line_that_the_listing_runs() {
    for problem in [open(1), open(6), with_givens()] {
        let mut expected = vec![(Mark::Start, Vec::new())];
        run_listing(&problem, 0, &mut Vec::new(), &mut expected);
        let seen = every_line(&problem, Strategy::Arrays).into_iter();
        assert_eq!(seen.map(|(_, frame)| (frame.line.unwrap(), frame.queens)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn every_move_lands_where_stepping_one_line_at_a_time_would() {
    let mut rng = Rng::with_seed(22);
    for (problem, strategy) in
        [open(5), with_givens()].iter().flat_map(|p| Strategy::all(3).into_iter().map(move |s| (p, s)))
    {
        let lines = every_line(problem, strategy);
        let has_tree = strategy.capabilities().has_tree;
        for _ in 0..150 {
            let marks: Vec<Mark> = EVERY_LINE[1..].iter().copied().filter(|_| rng.u8(..8) == 0).collect();
            let squares: Vec<Square> = Square::all(problem.size()).filter(|_| rng.u8(..60) == 0).collect();
            let mut player = player(problem, strategy, &marks, &squares);
            if has_tree && rng.bool() {
                player.timeline.set_index(Index::build(problem, strategy).unwrap().into());
            }
            player.timeline.set_detail(rng.bool());
            let from = rng.usize(..lines.len());
            go_to(&mut player, lines[from].0.clone());
            assert_eq!(player.timeline.place(), lines[from].0, "a link opens any line of {strategy}");

            let in_detail = player.timeline.playhead().in_detail;
            let mut board_before: &[Square] = &lines[0].1.queens;
            let mut stops = Vec::new();
            for (index, (place, frame)) in lines.iter().enumerate() {
                if index > 0 && lines[index - 1].1.counters().steps < frame.counters().steps {
                    board_before = &lines[index - 1].1.queens;
                }
                let is_usual = place.as_ref().is_none_or(|place| place.line.is_none());
                let is_on_a_test = frame.tested().is_some();
                let has_landed = |square: &Square| frame.queens.contains(square) && !board_before.contains(square);
                let is_placing = matches!(frame.event, Event::Placed(_)) && !is_on_a_test;
                let depth_of_event = if has_tree { frame.queens.len() - usize::from(is_placing) } else { 0 };
                let is_full = frame.queens.len() + problem.fixed().len() == problem.size().get();
                let is_in_last_call = has_tree && is_full && is_usual;
                stops.push(Stop {
                    is_step: is_usual && (in_detail || !is_on_a_test),
                    is_breakpoint: marks.contains(&frame.line.unwrap())
                        || is_usual && !is_on_a_test && squares.iter().any(has_landed),
                    depth_of_event,
                    depth: depth_of_event + usize::from(is_in_last_call),
                });
            }

            let action = Action::any(&mut rng);
            let landing = action.landing(&stops, from);
            let case = format!("{strategy}: {action:?} from {:?} with {marks:?} {squares:?}", lines[from].0);
            let was_at_end = player.timeline.playhead().at_end;
            action.perform(&mut player);
            if !(was_at_end && matches!(action, Action::Play)) {
                assert_eq!(player.timeline.place(), lines[landing.unwrap_or(from)].0, "{case}");
                assert_eq!(player.refusal().is_some(), landing.is_none(), "{case}");
            }
        }
    }
}

/// The step at which an action ends, from a step of an open board.
fn landing(n: usize, step: u64, action: Action, lines: &[Mark], squares: &[Square]) -> Snapshot {
    let mut player = player(&open(n), Strategy::Arrays, lines, squares);
    go_to(&mut player, Some(Place::new(Unit::Step, step)));
    action.perform(&mut player);
    player.timeline.frame()
}

#[test]
fn moves_land_where_a_debugger_would() {
    // The history of four queens begins 0 102 102 103 201 201 103 0 1.
    let landings = |kind, direction| {
        (0..9)
            .map(|step| landing(4, step, Action::Move(kind, direction), &[], &[]).counters().steps)
            .collect::<Vec<_>>()
    };
    assert_eq!(landings(DebuggerMove::Over, Forward), [1, 8, 3, 4, 7, 6, 7, 8, 9]);
    assert_eq!(landings(DebuggerMove::Out, Forward), [32, 32, 8, 8, 8, 7, 7, 8, 32]);
    assert_eq!(landings(DebuggerMove::Over, Back), [0, 0, 1, 2, 3, 4, 5, 4, 1]);
    assert_eq!(landings(DebuggerMove::Out, Back), [0, 0, 1, 1, 1, 4, 4, 1, 0]);
    assert_eq!(landing(8, 218, Action::Move(DebuggerMove::Out, Forward), &[], &[]).counters().steps, 219);
}

#[test]
fn a_breakpoint_ends_any_move_on_its_own_line() {
    let played = landing(8, 5, Action::Play, &[Mark::Test], &[]);
    assert_eq!((played.counters().tries, played.line), (16, Some(Mark::Test)));
    let passed = landing(8, 0, Action::Move(DebuggerMove::ToBreakpoint, Forward), &[Mark::Test], &[]);
    assert_eq!((passed.line, passed.passed, passed.queens), (Some(Mark::Test), Some(Square::new(0, 0)), Vec::new()));
    assert_eq!(
        landing(8, 1, Action::Move(DebuggerMove::Over, Forward), &[], &[Square::new(3, 5)]).counters().steps,
        66
    );
    assert_eq!(landing(8, 2, Action::Move(DebuggerMove::Out, Forward), &[Mark::Found], &[]).counters().steps, 218);
}

#[test]
fn the_last_move_of_a_local_search_is_a_stop() {
    let lines = every_line(&open(8), Strategy::HillClimbing(7));
    let seen: Vec<_> = lines.iter().map(|(_, frame)| (frame.counters().steps, frame.line.unwrap())).collect();
    assert_eq!(seen, [(0, Mark::Fill), (1, Mark::Move), (2, Mark::Move), (2, Mark::Test)]);
}

#[test]
fn a_far_target_and_a_far_breakpoint_are_reached_by_errands() {
    let mut player = player(&open(22), Strategy::Arrays, &[], &[]);
    assert!(jump(&mut player, Jump::NextSolution) > 1);
    // The first solution of 22 queens takes 1,737,188 placements.
    assert_eq!(player.timeline.playhead().position, 2 * 1_737_188 - 22);

    let mut player = self::player(&open(12), Strategy::Arrays, &[Mark::Found], &[]);
    for (direction, solution) in [(Forward, 1), (Forward, 2), (Back, 1)] {
        assert!(jump(&mut player, Jump::Move(DebuggerMove::ToBreakpoint, direction)) > 0);
        assert_eq!((player.timeline.frame().solved, player.timeline.playhead().solutions), (true, solution));
    }
    jump(&mut player, Jump::Move(DebuggerMove::ToBreakpoint, Back));
    assert_eq!(player.refusal(), Some(SeekRefusal::NoBreakpointThatWay));
}

#[test]
fn the_next_dead_end_is_the_next_placement_that_empties_a_row() {
    let mut player = player(&open(4), Strategy::Arrays, &[], &[]);
    let landings = [0, 1, 2, 3, 4, 5].map(|step| {
        go_to(&mut player, Some(Place::new(Unit::Step, step)));
        let target = player.timeline.next_dead_end();
        player.go_to(target.into());
        player.timeline.playhead().position
    });
    assert_eq!(landings, [2, 2, 5, 5, 5, 27]);
}
