//! A debugger's moves through a recording. Each works in both directions.

use nqueens_debugger::{Place, Recording};
use nqueens_trace::MomentKind;

use crate::player::Direction;

/// The next step, or with `by_lines` the next step or moment, whichever comes first.
pub fn next(recording: &Recording, from: Place, direction: Direction, by_lines: bool) -> Place {
    let of_last_step = recording.place_of_step(from.step);
    match direction {
        Direction::Forward => {
            let step = if from.step < recording.steps.len() {
                recording.place_of_step(from.step + 1)
            } else {
                recording.end()
            };
            if by_lines { step.min(recording.place_of_moment(from.moment + 1)) } else { step }
        }
        Direction::Back if of_last_step < from && by_lines => Place { moment: from.moment - 1, ..from },
        Direction::Back if of_last_step < from => of_last_step,
        Direction::Back => {
            let before = recording.place_of_step(from.step.saturating_sub(1));
            if by_lines { before.max(Place { moment: from.moment.saturating_sub(1), ..before }) } else { before }
        }
    }
}

/// Past any call that the current line makes. By steps, past all that lies below the next queen.
pub fn step_over(recording: &Recording, from: Place, direction: Direction, by_lines: bool) -> Place {
    rise(recording, from, direction, by_lines, 0)
}

/// To the caller: where it goes on, or where it made this call.
pub fn step_out(recording: &Recording, from: Place, direction: Direction, by_lines: bool) -> Place {
    rise(recording, from, direction, by_lines, 1)
}

/// The nearest place that is at least so many levels less deep.
fn rise(recording: &Recording, from: Place, direction: Direction, by_lines: bool, levels: isize) -> Place {
    let depth_of_call = |place: Place| recording.trace.call_at(place.moment).map_or(-1, |call| call.depth as isize);
    let mut place = from;
    let mut queens_gained = 0;
    loop {
        let further = next(recording, place, direction, by_lines);
        if further == place {
            return place;
        }
        if let Some(step) = recording.steps.get(place.step.min(further.step)).filter(|_| further.step != place.step) {
            queens_gained += if step.is_placement == (direction == Direction::Forward) { 1 } else { -1 };
        }
        let deeper = if by_lines { depth_of_call(further) - depth_of_call(from) } else { queens_gained };
        if deeper <= -levels {
            return further;
        }
        place = further;
    }
}

/// The next time that one of these lines is about to run.
pub fn breakpoint(recording: &Recording, from: Place, direction: Direction, lines: &[u32]) -> Option<Place> {
    match direction {
        Direction::Forward => breakpoint_among(recording, from.moment + 1..recording.trace.moments.len(), lines),
        Direction::Back => breakpoint_among(recording, (0..from.moment).rev(), lines),
    }
}

pub fn breakpoint_among(
    recording: &Recording,
    mut moments: impl Iterator<Item = usize>,
    lines: &[u32],
) -> Option<Place> {
    let is_breakpoint = |&index: &usize| {
        recording
            .trace
            .moments
            .get(index)
            .is_some_and(|moment| moment.kind == MomentKind::Line && lines.contains(&moment.line))
    };
    moments.find(is_breakpoint).map(|moment| recording.place_of_moment(moment))
}
