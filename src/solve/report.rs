//! Checks a pasted list of boards as an answer to "find all solutions".

use leptos::prelude::*;
use nqueens_engine::text::{Flaw, Report};
use nqueens_engine::{Board, Problem};

use super::analysis::count_solutions;
use super::{Desk, reading, verdict};
use crate::browser::task::Slot;
use crate::text::grouped;
use crate::widgets::{self, Meter, button, figure, remount};

/// The solutions of a board are counted for comparison if one core needs at most this long.
const COUNT_SECONDS: f64 = 5.0;

pub fn card(desk: Desk) -> AnyView {
    let report = move || desk.outcome.read().as_ref().and_then(|outcome| outcome.0.as_ref().ok()?.report.clone());
    remount(report, move || report().map_or(().into_any(), |report| show(desk, report)))
}

fn show(desk: Desk, report: Report) -> AnyView {
    let Report { size, valid, invalid, repeats, .. } = report;
    // The outer option is filled once counting has ended, the inner one if it gave a total.
    let total = RwSignal::new(None::<Option<u64>>);
    let (meter, counting) = (Meter::new(), Slot::new());
    counting.start(async move {
        total.set(Some(
            count_solutions(&desk.app.pool(), &Problem::open(size), COUNT_SECONDS, meter).await.ok().flatten(),
        ));
    });
    let missing = move || total.get().map(|total| total.map(|total| total - valid as u64));
    let conclusion = move || match missing() {
        None => t!(counting),
        Some(None) => t!(report_uncounted, n = size.get()),
        Some(Some(0)) if invalid + repeats == 0 => t!(report_right, n = size.get(), count = valid),
        Some(Some(missing)) => t!(report_wrong, n = size.get(), count = missing + valid as u64),
    };
    let row = move |words: Signal<String>, board: Option<Board>| {
        let open = board.map(|board| button("small", t!(open), move || desk.show(board.clone())));
        view! { <li><span>{move || words.get()}</span>{open}</li> }.into_any()
    };
    let flawed = report.flaws.into_iter().map(|(number, flaw)| {
        let board = match &flaw {
            Flaw::Size(board) | Flaw::Attack(board, ..) | Flaw::TooFew(board) | Flaw::Repeat(board, _) => {
                Some(board.clone())
            }
            Flaw::Malformed(_) => None,
        };
        let why = move || match &flaw {
            Flaw::Malformed(fault) => reading::malformed(fault),
            Flaw::Size(board) => t!(flaw_size, found = board.size.get(), n = size.get()),
            Flaw::Attack(_, a, b) => verdict::attack(*a, *b, desk.app.names(size)),
            Flaw::TooFew(board) => t!(flaw_too_few, found = board.queens.len(), n = size.get()),
            Flaw::Repeat(_, first) => t!(flaw_repeat, first = first),
        };
        row(Signal::derive(move || t!(flawed_board, number = number, why = why())), board)
    });
    let listed = flawed.len();
    let absent = report.missing.into_iter().map(|board| {
        let queens = board.queens.clone();
        let columns = move || queens.iter().map(|queen| desk.app.names(size).col_label(queen.col)).collect::<Vec<_>>();
        row(Signal::derive(move || t!(missing_board, columns = columns().join(", "))), Some(board))
    });
    let count = |label, count: usize| figure(label, grouped(count as u64).into());
    let body = view! {
        <p role="status"><b>{conclusion}</b></p>
        <dl class="figures">
            {count(t!(report_valid), valid)}
            {count(t!(report_invalid), invalid)}
            {count(t!(report_repeats), repeats)}
            {figure(t!(report_missing), Signal::derive(move || missing().flatten().map_or_else(|| t!(unknown), grouped)))}
        </dl>
        <ul class="findings">{flawed.chain(absent).collect::<Vec<_>>()}</ul>
        {(listed < invalid + repeats).then(|| view! { <p class="note">{t!(report_cut, count = invalid + repeats - listed)}</p> })}
    };
    widgets::card("full report", t!(report_title), ().into_any(), body.into_any())
}
