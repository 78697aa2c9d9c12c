//! How a search stands in the link, and what is said of a place that it does not have.

use nqueens_engine::{Event, Grain};

use crate::link::{Link, Place, Unit};
use crate::playback::Playable;
use crate::player::{Jump, SearchFrame, SearchTimeline};
use crate::text::excerpt;

impl Playable for SearchTimeline {
    fn open(&mut self, link: &Link) {
        self.set_grain(if link.in_detail { Grain::Try } else { Grain::Step });
    }

    fn write_place(&self, link: &mut Link) {
        let snapshot = self.snapshot();
        link.in_detail = self.grain() == Grain::Try;
        link.place = match snapshot.event {
            Event::Start => None,
            Event::Rejected(_) => Some(Place::new(Unit::Try, snapshot.counters().tries)),
            Event::Placed(_) | Event::Removed(_) => Some(Place::new(Unit::Step, snapshot.counters().steps)),
        };
    }

    fn explain_refusal(jump: &Jump, frame: &SearchFrame) -> String {
        match jump {
            Jump::Written(place) => no_such_place(place, frame),
            Jump::Scrub(step) => no_such_place(&Place::new(Unit::Step, *step), frame),
            Jump::PreviousSolution => t!(no_earlier_solution),
            _ if frame.extent.counters.solutions == 0 => why_no_solution(frame),
            _ => t!(no_later_solution),
        }
    }
}

fn no_such_place(place: &Place, frame: &SearchFrame) -> String {
    let value = excerpt(&place.written);
    let Some(totals) = frame.extent.totals() else {
        let example: u32 = if place.unit == Unit::Solution { 1 } else { 1000 };
        return t!(bad_place, value = value, example = example);
    };
    match place.unit {
        Unit::Try => t!(bad_try, value = value, last = totals.tries),
        Unit::Solution if totals.solutions == 0 => t!(bad_solution_none, value = value, why = why_no_solution(frame)),
        Unit::Solution => t!(bad_solution, value = value, last = totals.solutions),
        _ => t!(bad_step, value = value, last = totals.steps),
    }
}

fn why_no_solution(frame: &SearchFrame) -> String {
    if frame.capabilities.lists_every_solution { t!(no_solution_exists) } else { t!(run_gave_up) }
}
