use std::collections::BTreeSet;

use fastrand::Rng;
use nqueens_debugger::{PlaceInRun, RecordedRun};
use nqueens_engine::{Square, Strategy};
use nqueens_player::Direction::Forward;
use nqueens_player::{
    DebuggerMove, Jump, Place, Player, RecordingTimeline, SearchTimeline, SeekRefusal, SharedRecording, Timeline, Unit,
};
use nqueens_trace::{MomentKind, Runtime, TraceReader};

use crate::{Action, Stop, hasty_clock, jump, open, ready};

const TEST_LINE: u32 = 4;

/// A program that writes its own trace, as a runtime would.
#[derive(Default)]
struct Program {
    has_lines: bool,
    records: Vec<String>,
    toggles: Vec<(Square, u32)>,
}

impl Program {
    fn line(&mut self, number: u32) {
        if self.has_lines {
            self.records.push(format!("l {number}"));
        }
    }

    fn solve(&mut self, n: usize, queens: &[Square]) {
        let toggle = |program: &mut Self, record: &str| {
            program.toggles.extend(queens.last().map(|&queen| (queen, program.records.len() as u32)));
            program.records.push(record.into());
        };
        toggle(self, "c 1 5 solve");
        self.line(2);
        for square in (0..n).map(|col| Square::new(queens.len(), col)).filter(|_| queens.len() < n) {
            self.line(TEST_LINE);
            if square.attackers(queens).is_empty() {
                self.line(5);
                self.solve(n, &[queens, &[square]].concat());
                self.line(6);
            }
        }
        toggle(self, "r 6");
    }
}

fn recording(n: usize, has_lines: bool) -> SharedRecording {
    let mut program = Program { has_lines, ..Program::default() };
    program.solve(n, &[]);
    let mut reader = TraceReader::default();
    reader.push(&(program.records.join("\n") + "\nz \"Finished\"\n"));
    SharedRecording::new(RecordedRun::of_toggles(Runtime::Python, open(n), &program.toggles, reader.finish()))
}

#[test]
fn every_move_lands_where_stepping_one_line_at_a_time_would() {
    let mut rng = Rng::with_seed(22);
    let recording = recording(5, true);
    let of_steps: BTreeSet<PlaceInRun> =
        (0..=recording.steps.len()).map(|step| recording.place_of_step(step)).collect();
    let places: Vec<PlaceInRun> =
        (0..=recording.end().moment).map(|moment| recording.place_of_moment(moment)).collect();
    for _ in 0..1500 {
        let (by_lines, lines) = (rng.bool(), (2..=6).filter(|_| rng.u8(..5) == 0).collect::<Vec<u32>>());
        let stop = |place: &PlaceInRun| {
            let moment = recording.trace.moments.get(place.moment);
            let queens = recording.queens_at(place.step).len();
            let is_placing = queens > 0 && moment.is_some_and(|moment| moment.kind == MomentKind::Call);
            let of_call = recording.trace.call_at(place.moment).map_or(0, |call| call.depth as usize + 1);
            let depth_of_event = if by_lines { of_call } else { queens - usize::from(is_placing) };
            Stop {
                is_step: by_lines || of_steps.contains(place) || *place == recording.end(),
                is_breakpoint: moment
                    .is_some_and(|moment| moment.kind == MomentKind::Line && lines.contains(&moment.line)),
                depth_of_event,
                depth: if queens == 5 && !by_lines { queens } else { depth_of_event },
            }
        };
        let stops: Vec<Stop> = places.iter().map(stop).collect();

        let mut player = Player::new(RecordingTimeline::new(recording.clone()));
        player.timeline.set_detail(by_lines);
        player.timeline.breakpoints = lines.clone();
        let (from, action) = (rng.usize(..places.len()), Action::any(&mut rng));
        player.go_to(places[from].into());
        action.perform(&mut player);
        let landing = action.landing(&stops, from);
        let case = format!("{action:?} from {:?} with {lines:?}, by lines: {by_lines}", places[from]);
        assert_eq!(player.timeline.frame().place, places[landing.unwrap_or(from)], "{case}");
        assert_eq!(player.refusal().is_some(), landing.is_none(), "{case}");
    }
}

#[test]
fn by_steps_a_recording_plays_like_the_search_that_it_records() {
    let mut rng = Rng::with_seed(5);
    let mut recorded = Player::new(RecordingTimeline::new(recording(6, false)));
    let mut computed = Player::new(SearchTimeline::new(ready(&open(6), Strategy::Arrays), hasty_clock));
    jump(&mut computed, Jump::Last);
    assert_eq!(recorded.timeline.spread(), computed.timeline.spread());
    for _ in 0..500 {
        let place = if rng.bool() { Place::new(Unit::Step, rng.u64(1..304)) } else { Place::new(Unit::Solution, 3) };
        jump(&mut recorded, Jump::To(place.clone()));
        jump(&mut computed, Jump::To(place.clone()));
        let action = Action::any(&mut rng);
        action.perform(&mut recorded);
        action.perform(&mut computed);
        let (mine, ours) = (recorded.timeline.frame().snapshot, computed.timeline.frame());
        assert_eq!(
            (mine.counters().steps, mine.queens),
            (ours.position.counters.steps, ours.queens),
            "{action:?} from {place:?}"
        );
        assert_eq!(recorded.refusal(), computed.refusal());
    }
}

#[test]
fn a_run_to_a_breakpoint_waits_for_lines_that_are_on_their_way() {
    for do_lines_come in [true, false] {
        let mut player = Player::new(RecordingTimeline::new(recording(4, false)));
        jump(&mut player, Jump::Scrub(1));
        player.timeline.breakpoints = vec![TEST_LINE];
        player.timeline.are_lines_coming = true;
        player.jump(Jump::Move(DebuggerMove::ToBreakpoint, Forward));
        player.seek_on(Vec::new());
        assert!(player.far_progress().is_some() && player.refusal().is_none());

        player.timeline.replace(recording(4, do_lines_come));
        player.timeline.are_lines_coming = false;
        player.seek_again();
        let frame = player.timeline.frame();
        let is_on_the_line = frame.recording.line_at(frame.place.moment) == Some(TEST_LINE);
        assert_eq!((frame.place.step, is_on_the_line), (1, do_lines_come));
        assert_eq!(player.refusal(), (!do_lines_come).then_some(SeekRefusal::NoBreakpointThatWay));
    }
}
