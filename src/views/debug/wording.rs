//! The text that describes a recording and its fault. The program's own messages are shown separately, unchanged.

use nqueens_debugger::{FaultCause, Finding, HistoryFault, MOST_CODES, Miss, RecordedRun};
use nqueens_engine::Line;
use nqueens_trace::{Ending, Limit, MEMORY_MEGABYTES, MOST_EVENTS, MOST_OUTPUT, ProgrammingLanguage, Trace};

use super::examination::Trouble;
use crate::i18n::names::{Names, algo_name};
use crate::i18n::{excerpt, list, sentences};
use crate::model::{Algo, Choice};
use crate::platform::browser::debug_tools::Breakdown;

pub fn end_of_run(ending: &Ending) -> String {
    match ending {
        Ending::Finished | Ending::Exited => t!(ended_finished),
        Ending::Syntax { .. } | Ending::Raised { .. } => t!(ended_error),
        Ending::Unsupported { name, .. } => t!(ended_unsupported, name = excerpt(name)),
        Ending::NoInput { .. } => t!(ended_no_input),
        Ending::Limit(Limit::Work) => t!(limit_work),
        Ending::Limit(Limit::Depth) => t!(limit_depth),
        Ending::Limit(Limit::Time) => t!(limit_time),
        Ending::Limit(Limit::Events) => t!(limit_events),
        Ending::Limit(Limit::Output) => t!(limit_output, max = MOST_OUTPUT),
        Ending::Limit(Limit::Memory) => t!(limit_memory, megabytes = MEMORY_MEGABYTES),
        Ending::Stopped => t!(ended_stopped),
        Ending::Crashed => t!(ended_crashed),
    }
}

/// Why a recording ends before its program does, if it does.
pub fn cut_short(recording: &RecordedRun) -> Option<String> {
    if recording.is_untraceable {
        return Some(t!(untraceable));
    }
    let Trace { ending, moments, .. } = &recording.trace;
    // A much shorter trace had a lower limit on purpose, to show only the beginning, so `MOST_EVENTS` is not named.
    let is_full = *ending == Ending::Limit(Limit::Events) && moments.len() > MOST_EVENTS / 10;
    let limit = is_full.then(|| t!(limit_most_events, max = MOST_EVENTS));
    (!ending.is_natural()).then(|| sentences([end_of_run(ending)].into_iter().chain(limit)))
}

pub fn finding(&Finding { ref cause, line, .. }: &Finding, names: Names) -> String {
    match *cause {
        FaultCause::Attacked { square, attack, always } => {
            let (square, queen) = (names.square(square), names.square(attack.by));
            let what = match line {
                0 => t!(fault_attacked, square = square, queen = queen),
                _ => t!(fault_attacked_line, line = line, square = square, queen = queen),
            };
            let pattern = always.map(|line| match line {
                Line::Row => t!(always_row),
                Line::Column => t!(always_column),
                Line::Rising => t!(always_rising),
                Line::Falling => t!(always_falling),
            });
            sentences([what].into_iter().chain(pattern))
        }
        FaultCause::LeftBehind { square } => t!(fault_left_behind, square = names.square(square)),
        FaultCause::NotUndone { square, ref variable, ref leftover } => {
            let (square, variable) = (names.square(square), as_code(variable));
            t!(fault_leftover, square = square, variable = variable, leftover = as_code(leftover), line = line)
        }
        FaultCause::Skipped { square, miss } => {
            let square = names.square(square);
            match miss {
                Miss::Rejected => t!(fault_rejected, square = square, line = line),
                Miss::LeftEarly => t!(fault_returned, square = square, line = line),
                Miss::Unexplained => t!(fault_skipped, square = square),
            }
        }
        FaultCause::Misjudged { square, attack: Some(attack) } => {
            t!(fault_called_safe, square = names.square(square), queen = names.square(attack.by))
        }
        FaultCause::Misjudged { square, attack: None } => t!(fault_called_attacked, square = names.square(square)),
        FaultCause::SharedRows { ref variable, .. } => t!(fault_shared_rows, variable = as_code(variable), line = line),
        FaultCause::StoredBoardChanged { ref variable } => t!(fault_aliased, variable = excerpt(variable), line = line),
        FaultCause::WrongResult => t!(fault_result),
        FaultCause::KeptState { variable: Some(ref variable) } => t!(fault_kept_variable, variable = excerpt(variable)),
        FaultCause::KeptState { variable: None } => t!(fault_kept),
        FaultCause::Exception if line == 0 => t!(fault_in_call),
        FaultCause::Exception => t!(fault_exception, line = line),
        FaultCause::Endless { repeats_state: true } => t!(fault_stuck, line = line),
        FaultCause::Endless { repeats_state: false } => t!(fault_endless, line = line),
    }
}

/// Quotes a piece of the user's program. Each `*` is replaced, because in a sentence it would start an emphasis.
fn as_code(text: &str) -> String {
    excerpt(text).replace('*', "∗")
}

/// Lists our strategies, each with a figure. `figures` names them by their words in links.
pub fn rivals<'a>(figures: impl Iterator<Item = (&'a str, u64)>) -> String {
    list(figures.filter_map(|(word, count)| Some(t!(rival, name = algo_name(Algo::from_word(word)?), count = count))))
}

pub fn trouble(trouble: &Trouble, language: Option<&ProgrammingLanguage>) -> String {
    match trouble {
        Trouble::Empty => t!(program_empty),
        Trouble::EmptyFile => t!(file_empty),
        Trouble::Stopped => t!(stopped_unjudged),
        Trouble::Breakdown(Breakdown::NoSandbox) => t!(no_sandbox),
        Trouble::Breakdown(Breakdown::NoRuntime) => {
            t!(no_runtime, language = language.map_or("", |language| language.name))
        }
        Trouble::Breakdown(Breakdown::NoDownload) => t!(no_download),
        Trouble::Breakdown(Breakdown::ReleaseGone) => t!(release_gone),
        Trouble::Breakdown(Breakdown::Crash) => t!(examiner_crashed),
        Trouble::History(HistoryFault::NoCodes) => t!(history_no_codes),
        Trouble::History(HistoryFault::TooLong) => t!(history_too_long, max = MOST_CODES),
        Trouble::History(HistoryFault::Word { line, word }) => t!(history_bad_code, line = line, value = excerpt(word)),
    }
}
