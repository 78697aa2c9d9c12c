//! The check of a program's answer: first the likely mistake, and then the boards that show it.

use leptos::prelude::*;
use nqueens_engine::text::{Flaw, FlawKind, Form, Report, write_as};
use nqueens_engine::{Board, BoardSize};

use super::examiner::PastedAnswer;
use super::{Arrangement, EditedBoard, Examiner, Pasted, findings, reading};
use crate::i18n::names::Names;
use crate::i18n::{grouped, sentences};
use crate::widgets::{Button, Card, Figure, Icon, IconButton, Keyed};

#[component]
pub fn ReportCard(board: EditedBoard, examiner: Examiner, pasted: Pasted) -> impl IntoView {
    let card = move |answer: PastedAnswer| {
        let close = move || view! { <IconButton icon=Icon::Close label=label!(close_check) on_press=move || pasted.unload() /> };
        match answer {
            PastedAnswer::List(report, form) => view! {
                <Card class="full report" title=label!(report_title) tools=close>
                    <CheckedList report form examiner board />
                </Card>
            },
            PastedAnswer::Count(claimed, size) => view! {
                <Card class="full report" title=label!(count_check_title) tools=close>
                    <CheckedCount claimed size examiner />
                </Card>
            },
        }
    };
    view! { <Keyed by=move || examiner.answer.get()>{examiner.answer.get().map(card)}</Keyed> }
}

#[component]
fn CheckedCount(claimed: u64, size: BoardSize, examiner: Examiner) -> impl IntoView {
    let n = size.get();
    let conclusion = move || match examiner.total.get() {
        None if examiner.task.is_running() => t!(counting),
        None => t!(count_uncounted, n = n, claimed = claimed),
        Some(total) if total == claimed => t!(count_right, n = n, count = total),
        Some(total) => t!(count_wrong, n = n, count = total, claimed = claimed),
    };
    let likenesses = move || {
        sentences(examiner.resembles.get().into_iter().map(|resemblance| findings::resemblance(resemblance, size)))
    };
    view! {
        <div class="conclusion" role="status">
            <b>{conclusion}</b>
            <p class="diagnosis">{likenesses}</p>
        </div>
        <Show when=move || examiner.follows_the_board()>
            <p class="note">{label!(count_size_note)}</p>
        </Show>
    }
}

#[component]
fn CheckedList(report: Report, form: Form, examiner: Examiner, board: EditedBoard) -> impl IntoView {
    let Report { size, valid, invalid, repeats, diagnosis, .. } = report;
    let names = Names::new(size, reading::labels(form));
    let n = size.get();
    let conclusion = move || match examiner.total.get() {
        None if examiner.task.is_running() => t!(counting),
        None => t!(report_uncounted, n = n),
        Some(total) if examiner.is_right() == Some(true) => t!(report_right, n = n, count = total),
        Some(total) => t!(report_wrong, n = n, count = total),
    };
    let missing = Signal::derive(move || Some(examiner.total.get()?.saturating_sub(valid as u64)));

    // Where there is no diagnosis, the first group's boards are the best lead.
    let is_open = move |place: usize| place == 0 && diagnosis.is_none();
    let groups = report.kinds.iter().enumerate().map(|(place, &(kind, count))| {
        let flaws = report.flaws.iter().filter(|(_, flaw)| flaw.kind() == kind).cloned().collect();
        view! { <FlawGroup kind count flaws names board open=is_open(place) /> }
    });
    let groups = groups.collect_view();
    let missing_group = (!report.missing.is_empty()).then(|| {
        view! { <MissingGroup solutions=report.missing count=missing form board open=is_open(report.kinds.len()) /> }
    });
    view! {
        <div class="conclusion" role="status">
            <p class="diagnosis">{move || diagnosis.map(findings::diagnosis)}</p>
            <b>{conclusion}</b>
        </div>
        <dl class="figures">
            <Figure label=label!(report_valid) value=move || grouped(valid as u64) />
            <Figure label=label!(report_invalid) value=move || grouped(invalid as u64) />
            <Figure label=label!(report_repeats) value=move || grouped(repeats as u64) />
            <Figure label=label!(report_missing) value=move || missing.get().map_or_else(|| t!(unknown), grouped) />
        </dl>
        {groups}
        {missing_group}
        <p class="note">{label!(report_any_order)}</p>
    }
}

/// The boards that have one kind of flaw.
#[component]
fn FlawGroup(
    kind: FlawKind,
    count: usize,
    /// The first few of them, each with its number in the list.
    flaws: Vec<(usize, Flaw)>,
    names: Names,
    board: EditedBoard,
    open: bool,
) -> impl IntoView {
    let unlisted = count - flaws.len();
    let is_cut = unlisted > 0;
    let item = move |(number, flaw): (usize, Flaw)| {
        let button = board_of(&flaw).cloned().map(|shown| view! { <OpenButton shown board /> });
        let words = label!(flawed_board, number = number, why = findings::flaw(&flaw, names));
        view! {
            <li>
                <span>{words}</span>
                {button}
            </li>
        }
    };
    view! {
        <details open=open>
            <summary>{move || findings::kind(kind, count)}</summary>
            <ul class="findings">{flaws.into_iter().map(item).collect_view()}</ul>
            <Show when=move || is_cut>
                <p class="note">{label!(report_cut, count = unlisted)}</p>
            </Show>
        </details>
    }
}

/// The first few solutions that the list lacks, written as the list's own boards are.
#[component]
fn MissingGroup(
    solutions: Vec<Board>,
    count: Signal<Option<u64>>,
    form: Form,
    board: EditedBoard,
    open: bool,
) -> impl IntoView {
    let listed = solutions.len() as u64;
    let unlisted = move || count.get().unwrap_or(listed).saturating_sub(listed);
    let is_cut = move || unlisted() > 0;
    let heading = move || match count.get() {
        Some(count) => t!(kind_missing, count = count),
        None => t!(kind_missing_at_least, count = listed),
    };
    let item = move |shown: Board| {
        view! {
            <li>
                <code>{write_as(&shown, form)}</code>
                <OpenButton shown board />
            </li>
        }
    };
    view! {
        <details open=open>
            <summary>{heading}</summary>
            <ul class="findings">{solutions.into_iter().map(item).collect_view()}</ul>
            <Show when=is_cut>
                <p class="note">{label!(report_cut, count = unlisted())}</p>
            </Show>
        </details>
    }
}

#[component]
fn OpenButton(shown: Board, board: EditedBoard) -> impl IntoView {
    let show = move || board.set_and_show(Arrangement::free(shown.clone()));
    view! { <Button small=true label=label!(open) on_press=show /> }
}

fn board_of(flaw: &Flaw) -> Option<&Board> {
    match flaw {
        Flaw::Size(board) | Flaw::Attack(board, ..) | Flaw::TooFew(board) | Flaw::Repeat(board, _) => Some(board),
        Flaw::Malformed(_) => None,
    }
}
