//! The messages that explain why the player refused a jump.

use nqueens_player::{Coverage, SeekRefusal, Unit};

use crate::i18n::excerpt;

pub fn describe(refusal: &SeekRefusal) -> String {
    match refusal {
        SeekRefusal::NoSuchPlace { place, last } => {
            let value = excerpt(&place.written);
            match (place.unit, *last) {
                (Unit::Solution, None) => t!(bad_place, value = value, example = 1_u32),
                (_, None) => t!(bad_place, value = value, example = 1000_u32),
                (Unit::Try, Some(last)) => t!(bad_try, value = value, last = last),
                (Unit::Solution, Some(last)) => t!(bad_solution, value = value, last = last),
                (Unit::Work, Some(last)) => t!(bad_work, value = value, last = last),
                (_, Some(last)) => t!(bad_step, value = value, last = last),
            }
        }
        SeekRefusal::NoSolution { place, coverage } => {
            let why = match coverage {
                Coverage::WholeSearch => t!(no_solution_exists),
                Coverage::LocalRun => t!(run_gave_up),
                Coverage::Recording => t!(no_solution_recorded),
            };
            match place {
                Some(place) => t!(bad_solution_none, value = excerpt(&place.written), why = why),
                None => why,
            }
        }
        SeekRefusal::NoEarlierSolution => t!(no_earlier_solution),
        SeekRefusal::NoLaterSolution => t!(no_later_solution),
        SeekRefusal::NoBreakpointSet => t!(no_breakpoints),
        SeekRefusal::NoBreakpointThatWay => t!(no_breakpoint_that_way),
    }
}
