//! The messages that say what is wrong with a link, or with a value that was typed into a field.

use leptos::prelude::*;
use nqueens_engine::BoardSize;

use super::Preferences;
use super::link::{LinkFault, RACERS, RUNS};
use crate::i18n::excerpt;
use crate::i18n::names::{Names, knob_name};
use crate::model::Labels;

pub fn describe_fault(fault: &LinkFault) -> String {
    let (min, max) = (BoardSize::MIN.get(), BoardSize::MAX.get());
    match fault {
        LinkFault::View(value) => t!(bad_view, value = excerpt(value)),
        LinkFault::Size(value) if value.trim().is_empty() => t!(no_size, min = min, max = max),
        LinkFault::Size(value) => t!(bad_size, value = excerpt(value), min = min, max = max),
        LinkFault::Runs(value) => {
            t!(bad_whole_setting, name = t!(runs), value = excerpt(value), min = RUNS.start(), max = RUNS.end())
        }
        LinkFault::Knob(knob, value) => {
            let (name, value) = (knob_name(*knob), excerpt(value));
            let (min, max) = knob.range().into_inner();
            if knob.is_whole() {
                t!(bad_whole_setting, name = name, value = value, min = min as u64, max = max as u64)
            } else {
                t!(bad_setting, name = name, value = value, min = min.to_string(), max = max.to_string())
            }
        }
        LinkFault::Zoom(value) => t!(bad_zoom, value = excerpt(value)),
        LinkFault::Problem(error, size) => {
            let labels = use_context::<Preferences>().map_or(Labels::Indices, Preferences::labels);
            Names::new(*size, labels).problem_error(*error)
        }
        LinkFault::Code => t!(bad_code),
        LinkFault::Racers(value) => t!(bad_racers, value = excerpt(value), max = RACERS.end()),
        LinkFault::Choice { name, value, choices } => {
            t!(bad_choice, name = name, value = excerpt(value), choices = choices.join(", "))
        }
        LinkFault::Number { name, value, least } => t!(bad_number, name = name, value = excerpt(value), least = least),
        LinkFault::Square { name, value, size } => t!(bad_square, name = name, value = excerpt(value), n = size.get()),
    }
}
