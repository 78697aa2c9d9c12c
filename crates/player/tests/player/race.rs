use fastrand::Rng;
use nqueens_engine::Strategy;
use nqueens_player::{
    Command, Direction, Distance, Goal, Jump, Place, Player, Race, RaceTarget, Speed, Standing, Timeline, Unit,
};

use crate::{hasty_clock, jump, open, ready};

fn race(n: usize, strategies: &[Strategy], now: fn() -> f64) -> Player<Race> {
    Player::new(Race::new(strategies.iter().map(|&strategy| ready(&open(n), strategy)).collect(), Goal::All, now))
}

/// The steps and the solutions of all the boards together.
fn sums(standings: &[Standing]) -> (u64, u64) {
    let counters = standings.iter().map(|standing| standing.snapshot.counters());
    counters.fold((0, 0), |(steps, solutions), board| (steps + board.steps, solutions + board.solutions))
}

#[test]
fn every_move_lands_where_counting_checks_one_by_one_would() {
    let mut slow = race(7, &Strategy::all(1), hasty_clock).timeline;
    let mut frames = vec![slow.frame()];
    while !slow.playhead().at_end {
        slow.advance(1, false);
        frames.push(slow.frame());
    }
    let found: Vec<u64> = slow.frame().iter().map(|board| board.snapshot.counters().solutions).collect();
    assert_eq!(found[..9], [40, 40, 40, 40, 40, 1, 40, 40, 40]);
    let sums: Vec<(u64, u64)> = frames.iter().map(|frame| sums(frame)).collect();
    let first_with_steps = |wanted: u64| sums.iter().position(|&(steps, _)| steps >= wanted);
    let first_with_solutions = |wanted: u64| sums.iter().position(|&(_, solutions)| solutions >= wanted);

    let (mut player, mut rng, last) = (race(7, &Strategy::all(1), hasty_clock), Rng::with_seed(1), frames.len() - 1);
    for _ in 0..300 {
        let from = player.timeline.playhead().position as usize;
        let ((steps, solutions), (steps_before, solutions_before)) = (sums[from], sums[from.saturating_sub(1)]);
        let work = rng.usize(..last + last / 8);
        let (command, landing) = match rng.u8(..6) {
            0 => (Command::Step(Direction::Forward), first_with_steps(steps + 1).or(Some(last))),
            1 => (Command::Step(Direction::Back), first_with_steps(steps_before)),
            2 => (Command::Jump(Jump::NextSolution), first_with_solutions(solutions + 1)),
            3 if solutions_before == 0 => (Command::Jump(Jump::PreviousSolution), None),
            3 => (Command::Jump(Jump::PreviousSolution), first_with_solutions(solutions_before)),
            _ => (Command::Jump(Jump::To(Place::new(Unit::Work, work as u64))), (work <= last).then_some(work)),
        };
        match command.clone() {
            Command::Jump(to) => _ = jump(&mut player, to),
            step => player.command(step, Speed::default()),
        }
        assert_eq!(player.timeline.frame(), frames[landing.unwrap_or(from)], "{command:?} from {from}");
        assert_eq!(player.refusal().is_some(), landing.is_none(), "{command:?} from {from}");
    }
}

#[test]
fn legs_lead_to_the_same_place_as_one_long_run() {
    let strategies = [Strategy::Scan, Strategy::Mrv, Strategy::MinConflicts(1)];
    let mut by_legs = race(11, &strategies, hasty_clock);
    // With a clock that stands still, no seek is far.
    let mut direct = race(11, &strategies, || 0.0);
    let mut rounds = 0;
    for to in [Jump::Scrub(2_345_678), Jump::NextSolution, Jump::Last, Jump::Scrub(4_100_000)] {
        rounds += jump(&mut by_legs, to.clone());
        assert_eq!(jump(&mut direct, to), 0);
        assert_eq!(by_legs.timeline.frame(), direct.timeline.frame());
    }
    assert!(rounds > 2);
}

#[test]
fn the_work_to_list_all_solutions_is_told_within_a_factor_of_two() {
    let mut player = race(10, &[Strategy::Scan, Strategy::Mrv], hasty_clock);
    jump(&mut player, Jump::Scrub(20_000));
    let Distance::About(told) = player.timeline.distance_to(&RaceTarget::End) else { panic!("it has an estimate") };
    jump(&mut player, Jump::Last);
    assert!((0.5..2.0).contains(&(told / player.timeline.playhead().length as f64)));
}
