//! Says which part of a text was taken as the user's answer, and lets her choose another part or test case.

use leptos::prelude::*;
use nqueens_engine::text::paste::{CaseFinding, CaseSizeSource, CheckedCase, PartKind, ShownPart, TextReading};

use super::{Importer, Pasted};
use crate::i18n::sentences;
use crate::widgets::{Button, Card, Icon, IconButton, Keyed};

#[component]
pub fn CasesCard(importer: Importer, pasted: Pasted) -> impl IntoView {
    let reading = Memo::new(move |_| pasted.with_reading(|reading| needs_the_card(reading).then(|| reading.clone())));
    let card = move |reading: TextReading| {
        let case = reading.shown_case()?.clone();
        let close = move || view! { <IconButton icon=Icon::Close label=label!(close_check) on_press=move || pasted.unload() /> };
        // The check of a list or a count has its own Close button, which closes this card too.
        let has_check = reading.summary().is_some_and(|summary| summary.report.is_some() || summary.count.is_some());
        let has_hidden_failure =
            reading.may_hide_a_failure && reading.is_right(None).is_none() && case.finding == CaseFinding::Right;
        let tabs = (reading.cases.len() > 1)
            .then(|| view! { <CaseButtons cases=reading.cases shown=reading.shown importer /> });
        let taken = case.taken;
        let parts = case.parts.iter().map(|part| view! { <PartRow part=part.clone() taken importer /> }).collect_view();
        let role = if case.finding == CaseFinding::NeedsPart { "alert" } else { "status" };
        let words = move || {
            sentences(explanation(&case).into_iter().chain(has_hidden_failure.then(|| t!(cases_hidden_failure))))
        };
        Some(view! {
            <Card class="full cases" title=label!(cases_title) tools=move || (!has_check).then(close)>
                {tabs}
                <p role=role>{words}</p>
                <ul class="parts">{parts}</ul>
                <div class="actions">
                    <Button
                        small=true
                        label=label!(cases_whole_text)
                        on_press=move || importer.pick(|pick| pick.whole_text = true)
                    />
                </div>
            </Card>
        })
    };
    view! { <Keyed by=move || reading.get()>{reading.get().and_then(card)}</Keyed> }
}

/// Whether the test cases need their card. A single board under a line that states its size does not.
fn needs_the_card(reading: &TextReading) -> bool {
    match &reading.cases[..] {
        [] => false,
        [case] => case.parts.len() > 1 || case.finding != CaseFinding::Unchecked,
        _ => true,
    }
}

#[component]
fn CaseButtons(cases: Vec<CheckedCase>, shown: usize, importer: Importer) -> impl IntoView {
    let button = move |(index, case): (usize, CheckedCase)| {
        let n = case.size.get();
        let is_right = case.finding.is_right();
        let label = move || match is_right {
            Some(true) => t!(case_right, n = n),
            Some(false) => t!(case_wrong, n = n),
            None => t!(case_open, n = n),
        };
        view! {
            <button
                type="button"
                class="small"
                class:wrong=is_right == Some(false)
                aria-pressed=(index == shown).to_string()
                on:click=move |_| importer.pick(|pick| pick.case = Some(index))
            >
                {label}
            </button>
        }
    };
    view! {
        <div class="case-buttons" role="group" aria-label=label!(cases_list)>
            {cases.into_iter().enumerate().map(button).collect_view()}
        </div>
    }
}

#[component]
fn PartRow(part: ShownPart, taken: Option<PartKind>, importer: Importer) -> impl IntoView {
    let kind = part.kind;
    let is_taken = taken == Some(kind);
    let excerpt = part.excerpt.clone();
    let name = Signal::derive(move || part_name(&part));
    let action = move || if taken.is_some() { t!(cases_use) } else { t!(cases_choose) };
    let choice = if is_taken {
        view! { <span>{label!(cases_taken)}</span> }.into_any()
    } else {
        view! {
            <button
                type="button"
                class="small"
                aria-label=move || t!(cases_use_part, action = action(), part = name.get())
                on:click=move |_| importer.pick(|pick| pick.part = Some(kind))
            >
                {action}
            </button>
        }
        .into_any()
    };
    view! {
        <li class:taken=is_taken>
            <b>{name}</b>
            {choice}
            <code>{move || if excerpt.is_empty() { t!(part_empty) } else { excerpt.clone() }}</code>
        </li>
    }
}

fn part_name(part: &ShownPart) -> String {
    match part.kind {
        _ if !part.heading.is_empty() => part.heading.clone(),
        PartKind::Output => t!(part_output),
        PartKind::Expected => t!(part_expected),
        PartKind::Left => t!(part_left),
        PartKind::Right => t!(part_right),
        PartKind::Aside | PartKind::Unnamed(_) => t!(part_from_line, line = part.line),
    }
}

/// Says where the case's size comes from, and anything found that the check of a list or a count does not show.
fn explanation(case: &CheckedCase) -> Vec<String> {
    let n = case.size.get();
    let size = match case.size_source {
        CaseSizeSource::Stated => t!(case_size_stated, n = n),
        CaseSizeSource::Expected => t!(case_size_expected, n = n),
        CaseSizeSource::Boards => t!(case_size_boards, n = n),
        CaseSizeSource::Page => t!(case_size_page, n = n),
    };
    match case.finding {
        CaseFinding::NeedsPart => vec![t!(cases_which)],
        CaseFinding::NeedsSize => vec![t!(case_needs_size)],
        CaseFinding::CutShort => vec![t!(case_cut_short)],
        CaseFinding::OtherForm => vec![t!(case_other_form, n = n)],
        CaseFinding::NoAnswer => vec![t!(case_no_answer), size],
        CaseFinding::Right | CaseFinding::Wrong | CaseFinding::Unchecked => vec![size],
    }
}
