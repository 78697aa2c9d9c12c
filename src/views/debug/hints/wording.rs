//! The text of the hints.

use nqueens_debugger::{Check, EntryRead, FaultCause, Finding, LineChange, Slip};

use crate::i18n::names::Names;
use crate::i18n::sentences;
use crate::views::debug::code_text::code;

/// A paragraph for each comparison that decided, and one for the test as a whole.
pub fn inside_the_test(finding: &Finding, names: Names) -> Vec<String> {
    let Some(inspection) = &finding.inspection else { return Vec::new() };
    let mut whole = Vec::new();
    if let Some(returned) = &inspection.returned {
        whole.push(t!(
            test_returns,
            function = code(&returned.function),
            value = code(&returned.value),
            line = returned.line
        ));
    }
    if !inspection.looked_at.is_empty() {
        whole.push(match finding.cause {
            FaultCause::Attacked { attack, .. } if !inspection.looked_at.contains(&attack.by) => {
                t!(test_missed, queen = names.square(attack.by))
            }
            _ => t!(test_looked_at),
        });
    }
    whole.extend((!inspection.flagged.is_empty()).then(|| t!(test_flagged)));
    let checks = inspection.checks.iter().map(|check| of_check(check, names));
    checks.chain((!whole.is_empty()).then(|| sentences(whole))).collect()
}

fn of_check(check: &Check, names: Names) -> String {
    let (line, written) = (check.line, code(&check.written));
    let truth = if check.holds { t!(is_true) } else { t!(is_false) };
    let setter = |reading: &EntryRead| Some(names.square(reading.set_by?));
    let mut parts = Vec::new();
    match (&check.with_values, &check.readings[..]) {
        (None, [reading]) if reading.written == check.written => {
            parts.push(t!(check_is, line = line, written = written, values = code(&reading.resolved), truth = truth));
            parts.extend(setter(reading).map(|queen| t!(check_set_by, queen = queen)));
        }
        (values, readings) => {
            parts.push(match values {
                Some(values) => t!(check_is, line = line, written = written, values = code(values), truth = truth),
                None => t!(check_holds, line = line, written = written, truth = truth),
            });
            parts.extend(readings.iter().filter_map(|reading| {
                if reading.resolved == reading.written {
                    return Some(t!(entry_set_by, written = code(&reading.written), queen = setter(reading)?));
                }
                Some(t!(
                    reading_set_by,
                    written = code(&reading.written),
                    resolved = code(&reading.resolved),
                    queen = setter(reading)?
                ))
            }));
        }
    }
    parts.extend(
        check
            .spared
            .as_ref()
            .and_then(|spared| Some(t!(check_spared, resolved = code(&spared.resolved), queen = setter(spared)?))),
    );
    sentences(parts)
}

pub fn lines(changes: &[LineChange]) -> String {
    let of_change = |change: &LineChange| {
        let place = match change {
            LineChange { removed, .. } if removed.is_empty() => t!(hint_after_line, line = change.line),
            _ => t!(hint_on_line, line = change.line),
        };
        sentences([place, of_slip(change.slip)])
    };
    sentences((changes.len() > 1).then(|| t!(hint_two_changes)).into_iter().chain(changes.iter().map(of_change)))
}

fn of_slip(slip: Slip) -> String {
    match slip {
        Slip::OffByOne => t!(slip_off_by_one),
        Slip::Operator => t!(slip_operator),
        Slip::Reversed => t!(slip_reversed),
        Slip::Variable => t!(slip_variable),
        Slip::Sign => t!(slip_sign),
        Slip::DiagonalIndex => t!(slip_diagonal_index),
        Slip::Jump => t!(slip_jump),
        Slip::NoReturn => t!(slip_no_return),
        Slip::Misplaced => t!(slip_misplaced),
        Slip::Superfluous => t!(slip_superfluous),
        Slip::DroppedResult => t!(slip_dropped_result),
        Slip::NoUndo => t!(slip_no_undo),
        Slip::WrongUndo => t!(slip_wrong_undo),
        Slip::NoCopy => t!(slip_no_copy),
        Slip::SharedObject => t!(slip_shared_object),
        Slip::SharedCounter => t!(slip_shared_counter),
        Slip::TextForNumber => t!(slip_text_for_number),
        Slip::NoReset => t!(slip_no_reset),
        Slip::TooShort => t!(slip_too_short),
        Slip::NoFirstValue => t!(slip_no_first_value),
        Slip::Punctuation => t!(slip_punctuation),
        Slip::Undeclared => t!(slip_undeclared),
    }
}
