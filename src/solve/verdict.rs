//! What is said about the board, and what can be done with it.

use leptos::prelude::*;
use nqueens_engine::{Line, ProblemError, Square};

use super::Analysis;
use super::analysis::{Verdict, Work};
use super::hint::{self, Hint};
use crate::app::{Names, Topic};
use crate::link::View;
use crate::text::list;
use crate::widgets::{self, Icon, Sentence, Tone, button, checkbox, icon_button, remount};

pub fn attack(a: Square, b: Square, names: Names) -> String {
    let (line, a, b) = (a.line_to(b), names.square(a), names.square(b));
    match line {
        Some(Line::Row) => t!(share_row, a = a, b = b),
        Some(Line::Column) => t!(share_column, a = a, b = b),
        _ => t!(share_diagonal, a = a, b = b),
    }
}

pub fn sentence(analysis: Analysis) -> AnyView {
    widgets::sentence(true.into(), move || {
        let (board, names) = (analysis.board.read(), analysis.names.get());
        let (tone, text) = match (analysis.hint.get(), analysis.verdict.get()) {
            (Some(Hint::Place(square)), _) => (Tone::Here, t!(hint_place, square = names.square(square))),
            (Some(Hint::TakeBack(queens)), _) if queens.len() > 6 => {
                (Tone::Here, t!(hint_take_back_many, count = queens.len()))
            }
            (Some(Hint::TakeBack(queens)), _) => {
                let squares: Vec<_> = queens.iter().map(|&queen| names.square(queen)).collect();
                (Tone::Here, t!(hint_take_back, count = queens.len(), squares = list(&squares)))
            }
            (_, Some(Verdict::Impossible)) if board.queens.is_empty() => {
                (Tone::Conflict, t!(verdict_hopeless, n = board.size.get()))
            }
            (Some(Hint::Hopeless), _) => (Tone::Conflict, t!(hint_hopeless)),
            (_, Some(Verdict::Solved)) if analysis.desk.is_first_of_wrong_list(&board) => {
                (Tone::Conflict, t!(verdict_list_wrong))
            }
            (_, Some(Verdict::Solved)) => (Tone::Solution, t!(verdict_solved)),
            (_, Some(Verdict::Conflict)) => match board.problem() {
                Err(ProblemError::Attack(a, b)) => (Tone::Conflict, t!(verdict_conflict, why = attack(a, b, names))),
                Err(ProblemError::QueenOnBlocked(square) | ProblemError::OffBoard(square)) => {
                    (Tone::Conflict, t!(verdict_on_forbidden, square = names.square(square)))
                }
                Ok(_) => (Tone::Here, String::new()),
            },
            (_, Some(Verdict::Solvable(_))) if board.queens.is_empty() => (Tone::Here, t!(verdict_empty)),
            (_, Some(Verdict::Solvable(added))) => (Tone::Here, t!(verdict_solvable, left = added.len())),
            (_, Some(Verdict::Impossible)) => (Tone::Conflict, t!(verdict_impossible)),
            (_, None) if analysis.work.get().is_some() => (Tone::Here, t!(verdict_searching)),
            (_, None) => (Tone::Here, t!(verdict_stopped)),
        };
        Sentence { tone, text }
    })
}

fn complete(analysis: Analysis) {
    let (desk, mut board) = (analysis.desk, analysis.board.get_untracked());
    match analysis.verdict.get_untracked() {
        Some(Verdict::Solved) => {}
        Some(Verdict::Solvable(added)) => {
            board.queens.extend(untrack(|| analysis.browsed()).unwrap_or(added));
            desk.set(board);
        }
        Some(_) => desk.app.notices.show(Topic::Input, t!(cannot_complete)),
        None => analysis.when_decided(complete),
    }
}

pub fn card(analysis: Analysis) -> AnyView {
    let Analysis { desk, work, .. } = analysis;
    let watch = move || match desk.board().problem() {
        Ok(_) => desk.app.visit(&desk.link(View::Watch, desk.board())),
        Err(_) => desk.app.notices.show(Topic::Input, t!(cannot_watch)),
    };
    let lacks_overlay =
        move || desk.overlay.get() && analysis.census.read().as_ref().is_some_and(|census| !census.is_finished());
    let offer =
        move || (work.get(), analysis.verdict.read().is_some(), analysis.count.get().is_none() || lacks_overlay());
    let status = move || match offer() {
        (Some(work), ..) => {
            let label = if work == Work::Counting { t!(counting) } else { t!(searching) };
            analysis.meter.with_cancel(label, move || analysis.cancel())
        }
        (None, false, _) => button("small", t!(search_again), move || analysis.restart()),
        (None, true, true) => button("small", t!(count), move || analysis.count_all()),
        _ => ().into_any(),
    };
    let count = move || match (analysis.count.get(), &*analysis.census.read()) {
        (Some(count), _) => t!(completions, count = count),
        (None, Some(census)) => t!(completions_at_least, count = census.count().max(1)),
        (None, None) => t!(completions_unknown),
    };
    let set_overlay = move |on| {
        desk.overlay.set(on);
        if untrack(lacks_overlay) {
            analysis.count_all();
        }
    };
    let body = view! {
        <div class="actions">
            {button("primary", t!(complete), move || complete(analysis))}
            {button("", t!(hint), move || hint::give(analysis))}
            {button("", t!(watch_from_here), watch)}
        </div>
        <div class="actions tally"><b>{count}</b>{remount(offer, status)}{browser(analysis)}</div>
        {checkbox(t!(show_uses), desk.overlay.into(), set_overlay)}
    };
    widgets::card("full", t!(this_board), ().into_any(), body.into_any())
}

/// Steps through the completions that the census has kept, and back to none.
fn browser(analysis: Analysis) -> AnyView {
    let kept = move || analysis.census.read().as_ref().map_or(0, |census| census.completions().len());
    let turn = move |by: isize| {
        let place = analysis.shown.get_untracked().map_or(0, |shown| shown + 1);
        analysis.hint.set(None);
        analysis.shown.set(((place as isize + by).rem_euclid(untrack(kept) as isize + 1) as usize).checked_sub(1));
    };
    let caption = move || match analysis.shown.get() {
        None => t!(browse),
        Some(shown) if analysis.count.get() == Some(kept() as u64) => {
            t!(position_of, position = shown + 1, length = kept())
        }
        Some(shown) => t!(browsing_first, position = shown + 1, length = kept()),
    };
    view! {
        <div class="stepper" hidden=move || kept() == 0>
            {icon_button(Icon::Previous, t!(previous_completion), false.into(), move || turn(-1))}
            <span aria-live="polite">{caption}</span>
            {icon_button(Icon::Next, t!(next_completion), false.into(), move || turn(1))}
        </div>
    }
    .into_any()
}
