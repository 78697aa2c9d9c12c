//! One sentence for each place of a recording.

use leptos::prelude::*;
use nqueens_debugger::{FaultCause, PlaceInRun, RecordedRun};
use nqueens_engine::Event;
use nqueens_player::{Pace, RecordingFrame};
use nqueens_trace::MomentKind;

use super::{ShownRun, wording};
use crate::i18n::names::Names;
use crate::i18n::{excerpt, sentences};
use crate::widgets::{Sentence, Tone};

pub fn of_place(replay: ShownRun) -> Sentence {
    if replay.playback.pace() != Pace::Calm {
        return Sentence::new(Tone::Here, t!(say_fast));
    }
    let names = replay.names.get();
    if let Some(finding) = replay.finding_here.get() {
        // The marked square has the colour that it has on the board.
        let is_safe = matches!(finding.cause, FaultCause::Skipped { .. } | FaultCause::Misjudged { attack: None, .. });
        return Sentence::new(if is_safe { Tone::Here } else { Tone::Conflict }, wording::finding(&finding, names));
    }
    let frame = replay.frame.read();
    let Some(RecordingFrame { recording, place, snapshot }) = &*frame else {
        return Sentence::new(Tone::Here, t!(say_debug_welcome));
    };
    match snapshot.event {
        Event::Start => Sentence::new(Tone::Here, of_moment(recording, *place)),
        _ => of_step(recording, *place, names),
    }
}

fn of_step(recording: &RecordedRun, place: PlaceInRun, names: Names) -> Sentence {
    let step = recording.steps[place.step - 1];
    let square = names.square(step.square);
    let kind = recording.trace.moments.get(place.moment).map(|moment| moment.kind);
    let what = match (recording.line_at(place.moment), kind, step.is_placement) {
        (Some(line), Some(MomentKind::Call), true) => t!(say_recursed, line = line, square = square),
        (Some(line), Some(MomentKind::Return), false) => t!(say_returned, line = line, square = square),
        (_, _, true) => t!(say_queen_on, square = square),
        (_, _, false) => t!(say_queen_off, square = square),
    };
    let queens = [recording.problem.fixed(), &recording.queens_at(place.step)].concat();
    match step.square.attackers(&queens).first() {
        Some(attack) if step.is_placement => {
            Sentence::new(Tone::Conflict, sentences([what, t!(say_she_is_attacked, queen = names.square(attack.by))]))
        }
        _ if recording.is_solved_at(place.step) => {
            Sentence::new(Tone::Solution, sentences([t!(say_solution_number, number = step.solutions), what]))
        }
        _ => Sentence::new(Tone::Here, what),
    }
}

fn of_moment(recording: &RecordedRun, place: PlaceInRun) -> String {
    let trace = &recording.trace;
    let (Some(moment), Some(call)) = (trace.moments.get(place.moment), trace.call_at(place.moment)) else {
        return if place == recording.end() { wording::end_of_run(&trace.ending) } else { t!(say_replay_start) };
    };
    let function = excerpt(trace.function_of(call));
    match moment.kind {
        _ if place == PlaceInRun::default() => t!(say_replay_start),
        MomentKind::Line => t!(say_line, line = moment.line),
        MomentKind::Call | MomentKind::Resume => t!(say_entered, function = function),
        MomentKind::Return | MomentKind::Yield => t!(say_left, function = function, line = moment.line),
        MomentKind::Unwind => t!(say_unwound, function = function),
    }
}
