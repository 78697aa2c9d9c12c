//! The sentence that gives the verdict on the board, or a hint.

use leptos::prelude::*;
use nqueens_engine::complete::Hint;
use nqueens_engine::text::paste::{CaseFinding, TextReading};
use nqueens_engine::{Board, Line, ProblemError, Square};

use super::analysis::BoardVerdict;
use super::examiner::PastedAnswer;
use super::{Advisor, EditedBoard, Examiner, Pasted};
use crate::i18n::list;
use crate::i18n::names::Names;
use crate::widgets::{Sentence, Speech, Tone};

/// If a hint takes back more queens than this, it gives their number and not their squares.
const MOST_NAMED: usize = 6;

#[component]
pub fn VerdictSentence(
    board: EditedBoard,
    advisor: Advisor,
    examiner: Examiner,
    pasted: Pasted,
    names: Memo<Names>,
) -> impl IntoView {
    let sentence = Memo::new(move |_| {
        let board = board.current.read();
        let names = names.get();
        let hint = advisor.hint.get();
        if hint.is_none()
            && let Some(sentence) = answer_sentence(examiner, pasted, &board)
        {
            return sentence;
        }
        let (tone, text) = match (hint, advisor.analysis.read().verdict.clone()) {
            (_, Some(BoardVerdict::Impossible)) if board.queens.is_empty() => {
                (Tone::Conflict, t!(verdict_hopeless, n = board.size.get()))
            }
            (Some(hint), _) => hint_words(hint, names),
            (None, Some(BoardVerdict::Solved)) if examiner.is_all_right() == Some(false) => {
                (Tone::Conflict, t!(verdict_solved_answer_wrong))
            }
            (None, Some(verdict)) => verdict_words(verdict, &board, names),
            (None, None) if advisor.task.is_running() => (Tone::Here, t!(verdict_searching)),
            (None, None) => (Tone::Here, t!(verdict_stopped)),
        };
        Sentence::new(tone, text)
    });
    view! { <Speech sentence /> }
}

/// The verdict on a program's answer. It replaces the board's verdict until the user sets up another board.
fn answer_sentence(examiner: Examiner, pasted: Pasted, board: &Board) -> Option<Sentence> {
    let is_empty = board.queens.is_empty() && board.blocked.is_empty();
    if !is_empty && !pasted.has_loaded(board) {
        return None;
    }
    if let Some(sentence) = pasted.with_reading(|reading| cases_sentence(reading, examiner)) {
        return Some(sentence);
    }
    let answer = examiner.answer.read();
    Some(match (examiner.is_right(), answer.as_ref()?) {
        (Some(true), PastedAnswer::List(..)) => Sentence::new(Tone::Solution, t!(verdict_list_right)),
        (Some(false), PastedAnswer::List(..)) => Sentence::new(Tone::Conflict, t!(verdict_list_wrong)),
        (Some(true), PastedAnswer::Count(_, size)) => {
            Sentence::new(Tone::Solution, t!(verdict_count_right, n = size.get()))
        }
        (Some(false), PastedAnswer::Count(_, size)) => {
            Sentence::new(Tone::Conflict, t!(verdict_count_wrong, n = size.get()))
        }
        (None, _) if examiner.task.is_running() => Sentence::new(Tone::Here, t!(verdict_checking)),
        (None, _) => Sentence::new(Tone::Here, t!(verdict_unchecked)),
    })
}

/// A sentence about all of a text's test cases, for when the verdict on the one on screen would mislead.
fn cases_sentence(reading: &TextReading, examiner: Examiner) -> Option<Sentence> {
    let shown = reading.shown_case()?;
    let count = reading.cases.len();
    match (examiner.is_all_right(), examiner.is_right()) {
        _ if shown.finding == CaseFinding::NeedsPart => Some(Sentence::new(Tone::Here, t!(verdict_which_part))),
        (Some(true), _) if count > 1 => Some(Sentence::new(Tone::Solution, t!(verdict_cases_right, count = count))),
        (Some(false), Some(true) | None) => {
            let wrong = reading.cases.iter().find(|case| case.finding.is_right() == Some(false))?;
            Some(Sentence::new(Tone::Conflict, t!(verdict_answer_wrong, n = wrong.size.get())))
        }
        (None, shown_is_right) if shown_is_right.is_some() || reading.summary.is_none() => {
            Some(Sentence::new(Tone::Here, t!(verdict_answer_open)))
        }
        _ => None,
    }
}

fn hint_words(hint: Hint, names: Names) -> (Tone, String) {
    match hint {
        Hint::Place(square) => (Tone::Here, t!(hint_place, square = names.square(square))),
        Hint::TakeBack(queens) if queens.len() > MOST_NAMED => {
            (Tone::Here, t!(hint_take_back_many, count = queens.len()))
        }
        Hint::TakeBack(queens) => {
            let squares = list(queens.iter().map(|&queen| names.square(queen)));
            (Tone::Here, t!(hint_take_back, count = queens.len(), squares = squares))
        }
        Hint::Hopeless => (Tone::Conflict, t!(hint_hopeless)),
    }
}

fn verdict_words(verdict: BoardVerdict, board: &Board, names: Names) -> (Tone, String) {
    match verdict {
        BoardVerdict::Solved => (Tone::Solution, t!(verdict_solved)),
        BoardVerdict::Solvable(_) if board.queens.is_empty() => (Tone::Here, t!(verdict_empty)),
        BoardVerdict::Solvable(added) => (Tone::Here, t!(verdict_solvable, left = added.len())),
        BoardVerdict::Impossible => (Tone::Conflict, t!(verdict_impossible)),
        BoardVerdict::Conflict => match board.problem() {
            Err(ProblemError::Attack(a, b)) => (Tone::Conflict, t!(verdict_conflict, why = attack(a, b, names))),
            Err(ProblemError::QueenOnBlocked(square) | ProblemError::OffBoard(square)) => {
                (Tone::Conflict, t!(verdict_on_forbidden, square = names.square(square)))
            }
            // The conflict has just been removed, and the new verdict follows in a moment.
            Ok(_) => (Tone::Here, t!(verdict_searching)),
        },
    }
}

pub fn attack(a: Square, b: Square, names: Names) -> String {
    let line = a.line_to(b);
    let (a, b) = (names.square(a), names.square(b));
    match line {
        Some(Line::Row) => t!(share_row, a = a, b = b),
        Some(Line::Column) => t!(share_column, a = a, b = b),
        _ => t!(share_diagonal, a = a, b = b),
    }
}
