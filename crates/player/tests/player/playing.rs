use nqueens_engine::{Index, Strategy, Target};
use nqueens_player::{
    Command, Coverage, Direction, Jump, Place, Player, SearchTimeline, Seek, SeekRefusal, Speed, Spread, Timeline, Unit,
};

use crate::{hasty_clock, jump, open, ready};

fn player(n: usize) -> Player<SearchTimeline> {
    Player::new(SearchTimeline::new(ready(&open(n), Strategy::Arrays), hasty_clock))
}

fn indexed(n: usize) -> Player<SearchTimeline> {
    let mut player = player(n);
    player.timeline.set_index(Index::build(&open(n), Strategy::Arrays).unwrap().into());
    player
}

fn speed(per_second: f64) -> Speed {
    (0..=Speed::TOP_NOTCH).map(Speed::at_notch).find(|speed| speed.per_second() == per_second).unwrap()
}

fn step(player: &Player<SearchTimeline>) -> u64 {
    player.timeline.playhead().position
}

/// Plays for a while at 64 frames a second.
fn run(player: &mut Player<SearchTimeline>, seconds: f64, per_second: f64, linger: bool) {
    for _ in 0..(seconds * 64.0) as u32 {
        player.tick(1.0 / 64.0, speed(per_second), linger);
    }
}

#[test]
fn speeds_run_from_a_half_to_a_million() {
    assert_eq!([0, Speed::TOP_NOTCH].map(|notch| Speed::at_notch(notch).per_second()), [0.5, 1e6]);
}

#[test]
fn a_new_speed_applies_at_once_and_playback_goes_on() {
    let mut player = player(16);
    player.command(Command::PlayOrPause, speed(10.0));
    run(&mut player, 2.0, 10.0, true);
    assert_eq!(step(&player), 20);
    run(&mut player, 1.0, 1e6, true);
    assert_eq!((step(&player), player.is_playing()), (1_000_020, true));
}

#[test]
fn pressing_play_often_makes_one_run() {
    let mut player = player(8);
    for _ in 0..10 {
        player.command(Command::PlayOrPause, speed(10.0));
        player.jump(Jump::First);
    }
    player.command(Command::PlayOrPause, speed(10.0));
    run(&mut player, 1.0, 10.0, true);
    assert_eq!(step(&player), 10);
}

#[test]
fn a_minute_in_a_hidden_tab_is_no_leap() {
    let mut player = player(8);
    player.command(Command::PlayOrPause, speed(100.0));
    player.tick(60.0, speed(100.0), true);
    assert_eq!(step(&player), 10);
}

#[test]
fn it_lingers_at_a_solution_only_when_asked_and_watchable() {
    for (per_second, linger, expected) in [(20.0, true, 12), (20.0, false, 20), (200.0, true, 32)] {
        let mut player = player(4);
        player.command(Command::PlayOrPause, speed(per_second));
        run(&mut player, 1.0, per_second, linger);
        assert_eq!(step(&player), expected);
    }
}

#[test]
fn it_stops_at_the_end_with_exact_totals_and_play_starts_again() {
    let mut player = player(4);
    player.command(Command::PlayOrPause, speed(1000.0));
    run(&mut player, 1.0, 1000.0, true);
    assert!(!player.is_playing());
    assert_eq!(player.timeline.playhead().extent, indexed(4).timeline.playhead().extent);
    for _ in 0..5 {
        player.command(Command::Step(Direction::Forward), Speed::default());
    }
    player.command(Command::Step(Direction::Back), Speed::default());
    assert_eq!(step(&player), 31);
    player.command(Command::Step(Direction::Forward), Speed::default());
    player.command(Command::PlayOrPause, speed(2.0));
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
        assert_eq!(with.timeline.seek(&target.clone().into()), without.timeline.seek(&target.clone().into()));
        assert_eq!(with.timeline.frame(), without.timeline.frame(), "{target:?}");
    }
}

#[test]
fn a_far_or_impossible_seek_leaves_the_player_where_it_was() {
    let mut player = player(100);
    assert_eq!(player.timeline.seek(&Target::Step(7).into()), Seek::Arrived);
    assert!(matches!(player.timeline.seek(&Target::Solution(1).into()), Seek::Far(_)));
    assert_eq!(step(&player), 7);
    let mut player = indexed(8);
    assert_eq!((player.timeline.seek(&Target::Step(4113).into()), step(&player)), (Seek::PastEnd, 0));
}

#[test]
fn checkpoints_keep_every_known_step_near() {
    let mut player = player(20);
    player.command(Command::PlayOrPause, speed(1e6));
    run(&mut player, 5.0, 1e6, false);
    for target in (0..5_000_000).step_by(333_333) {
        assert_eq!((player.timeline.seek(&Target::Step(target).into()), step(&player)), (Seek::Arrived, target));
    }
}

#[test]
fn solutions_are_exact_ticks_for_few_solutions_and_a_density_for_many() {
    assert_eq!(indexed(4).timeline.spread(), Spread::Ticks(vec![12.0 / 32.0, 20.0 / 32.0]));
    let Spread::Density(bins) = indexed(11).timeline.spread() else { panic!("2,680 ticks") };
    // A queen in the corner leads to fewer solutions than one in the middle.
    assert!(bins[..10].iter().sum::<f64>() < bins[75..85].iter().sum::<f64>());
}

#[test]
fn a_local_search_knows_its_length_from_the_start() {
    let search = ready(&open(8), Strategy::Annealing(7));
    let steps = search.local_run.as_ref().unwrap().steps.len() as u64 - 1;
    let playhead = SearchTimeline::new(search, hasty_clock).playhead();
    assert_eq!((playhead.position, playhead.length, playhead.extent.exact), (0, steps, true));
}

#[test]
fn a_refusal_says_what_the_timeline_has() {
    let refusal = |n, to| {
        let mut player = player(n);
        jump(&mut player, to);
        player.refusal().unwrap()
    };
    let place = Place::new(Unit::Step, 33);
    assert_eq!(refusal(4, Jump::To(place.clone())), SeekRefusal::NoSuchPlace { place, last: Some(32) });
    assert_eq!(
        refusal(3, Jump::NextSolution),
        SeekRefusal::NoSolution { place: None, coverage: Coverage::WholeSearch }
    );
    assert_eq!(refusal(4, Jump::PreviousSolution), SeekRefusal::NoEarlierSolution);
}
