use nqueens_engine::BoardSize;

use super::*;

fn open(n: usize) -> Problem {
    Problem::open(BoardSize::new(n).unwrap())
}

fn player(n: usize) -> Player {
    Player::new(&open(n), Strategy::Arrays)
}

fn indexed(n: usize) -> Player {
    let mut player = player(n);
    player.set_index(Index::build(&open(n), Strategy::Arrays).unwrap().into());
    player
}

fn speed(per_second: f64) -> Speed {
    (0..=Speed::TOP_NOTCH).map(Speed::at_notch).find(|speed| speed.per_second() == per_second).unwrap()
}

fn step(player: &Player) -> u64 {
    player.snapshot().position.counters.steps
}

/// Plays for a while at 64 frames a second.
fn run(player: &mut Player, seconds: f64, per_second: f64, linger: bool) {
    (0..(seconds * 64.0) as u32).for_each(|_| player.tick(1.0 / 64.0, speed(per_second), linger));
}

#[test]
fn speeds_run_from_a_half_to_a_million() {
    assert_eq!([0, Speed::TOP_NOTCH].map(|notch| Speed::at_notch(notch).per_second()), [0.5, 1e6]);
}

#[test]
fn a_new_speed_applies_at_once_and_playback_goes_on() {
    let mut player = player(16);
    player.play(speed(10.0));
    run(&mut player, 2.0, 10.0, true);
    assert_eq!(step(&player), 20);
    run(&mut player, 1.0, 1e6, true);
    assert_eq!((step(&player), player.is_playing()), (1_000_020, true));
}

#[test]
fn pressing_play_often_makes_one_run() {
    let mut player = player(8);
    for _ in 0..10 {
        player.play(speed(10.0));
        player.seek(&Target::Step(0));
    }
    player.play(speed(10.0));
    run(&mut player, 1.0, 10.0, true);
    assert_eq!(step(&player), 10);
}

#[test]
fn a_minute_in_a_hidden_tab_is_no_leap() {
    let mut player = player(8);
    player.play(speed(100.0));
    player.tick(60.0, speed(100.0), true);
    assert_eq!(step(&player), 10);
}

#[test]
fn it_lingers_at_a_solution_only_when_asked_and_watchable() {
    for (per_second, linger, expected) in [(20.0, true, 12), (20.0, false, 20), (200.0, true, 32)] {
        let mut player = player(4);
        player.play(speed(per_second));
        run(&mut player, 1.0, per_second, linger);
        assert_eq!(step(&player), expected);
    }
}

#[test]
fn it_stops_at_the_end_with_exact_totals_and_play_starts_again() {
    let mut player = player(4);
    player.play(speed(1000.0));
    run(&mut player, 1.0, 1000.0, true);
    assert!(!player.is_playing());
    assert_eq!(player.extent(), indexed(4).extent());
    (0..5).for_each(|_| player.next());
    player.previous();
    assert_eq!(step(&player), 31);
    player.next();
    player.play(speed(2.0));
    assert_eq!((step(&player), player.is_playing()), (0, true));
}

#[test]
fn seeks_agree_with_and_without_an_index() {
    let (mut with, mut without, mut rng) = (indexed(10), player(10), fastrand::Rng::with_seed(1));
    for _ in 0..300 {
        let target = match rng.u8(..3) {
            0 => Target::Step(rng.u64(..75_000)),
            1 => Target::Try(rng.u64(..360_000)),
            _ => Target::Solution(rng.u64(1..750)),
        };
        assert_eq!(with.seek(&target), without.seek(&target));
        assert_eq!(with.snapshot(), without.snapshot(), "{target:?}");
    }
}

#[test]
fn a_far_or_impossible_seek_leaves_the_player_where_it_was() {
    let mut player = player(100);
    assert_eq!(player.seek(&Target::Step(7)), Seek::Arrived);
    assert!(matches!(player.seek(&Target::Solution(1)), Seek::Far(_)));
    assert_eq!(step(&player), 7);
    let mut player = indexed(8);
    assert_eq!((player.seek(&Target::Step(4113)), step(&player)), (Seek::PastEnd, 0));
}

#[test]
fn the_trail_is_bounded_and_keeps_every_known_step_near() {
    let mut player = player(20);
    player.play(speed(1e6));
    run(&mut player, 5.0, 1e6, false);
    assert!(player.trail.positions().count() <= 2049);
    for target in (0..5_000_000).step_by(333_333) {
        assert_eq!((player.seek(&Target::Step(target)), step(&player)), (Seek::Arrived, target));
    }
}

#[test]
fn marks_are_exact_ticks_for_few_solutions_and_a_density_for_many() {
    assert_eq!(indexed(4).marks(), Marks::Ticks(vec![12.0 / 32.0, 20.0 / 32.0]));
    let Marks::Density(bins) = indexed(11).marks() else { panic!("2,680 ticks") };
    // A queen in the corner leads to fewer solutions than one in the middle.
    assert!(bins[..10].iter().sum::<f64>() < bins[75..85].iter().sum::<f64>());
}
