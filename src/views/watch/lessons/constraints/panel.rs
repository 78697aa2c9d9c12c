//! The domains as a grid, with what the last placement struck out, and why.

use leptos::prelude::*;
use maud::{Markup, html};
use nqueens_engine::Event;
use nqueens_engine::constraints::{FreeRow, Narrowing, Revision};
use nqueens_player::{Pace, Snapshot};

use super::{Candidate, Constraints};
use crate::i18n::names::Names;
use crate::i18n::{capitalised, list};
use crate::views::watch::Inspector;
use crate::views::watch::lessons::memory_class;
use crate::widgets::{Card, Drawing};

/// A large board shows this many domains, from the one that is next.
const MOST_DOMAINS: usize = 16;

#[component]
pub fn DomainsPanel(inspector: Inspector, lesson: Constraints) -> impl IntoView {
    let snapshot = inspector.snapshot_up_to(Pace::Brisk);
    let legend = move || {
        let picture = move || {
            html! {
                i.entry.open {} (t!(value_open))
                i.entry.struck {} (t!(value_struck))
                @if lesson.revises_arcs { i.entry.revised {} (t!(value_revised)) }
            }
        };
        view! { <Drawing class="legend" picture /> }
    };
    let title = label!(domains_title, order = inspector.names.get().order);
    view! {
        <Card class=memory_class(inspector.size) title tools=legend>
            <Drawing class="domains" picture=move || draw(inspector, lesson, &snapshot.read()) />
        </Card>
    }
}

fn draw(inspector: Inspector, lesson: Constraints, snapshot: &Snapshot) -> Markup {
    let names = inspector.names.get();
    let mut narrowing = lesson.narrowing(inspector, snapshot);
    if !matches!(snapshot.event, Event::Placed(_)) {
        // A removal strikes nothing out: the domains are as they were before the queen came.
        let after = narrowing.after;
        narrowing = Narrowing { before: after.clone(), checked: after.clone(), revisions: Vec::new(), after };
    }
    let next_row = inspector.next_branch(snapshot).map(|branch| branch.row);
    let rows = narrowing.after.len();
    let next = narrowing.after.iter().position(|free| Some(free.row) == next_row).unwrap_or(0);
    let first = next.min(rows.saturating_sub(MOST_DOMAINS));
    html! {
        .variables {
            @for i in (first..rows).take(MOST_DOMAINS) {
                (domain(&narrowing, i, i == next, names))
            }
            @if rows > MOST_DOMAINS { p.note { (t!(domains_more, count = rows - MOST_DOMAINS)) } }
            @if rows == 0 { p.note { (t!(domains_none)) } }
        }
        @if lesson.revises_arcs { (revisions(&narrowing.revisions, names)) }
        @if lesson.orders_values { (candidates(&lesson.candidates(inspector, snapshot), names)) }
    }
}

fn domain(narrowing: &Narrowing, i: usize, is_next: bool, names: Names) -> Markup {
    let (before, checked, after) = (narrowing.before[i], narrowing.checked[i], narrowing.after[i]);
    let class = |col: u8| match (before.has(col), checked.has(col), after.has(col)) {
        (_, _, true) => "open",
        (_, true, _) => "revised",
        (true, _, _) => "struck",
        _ => "gone",
    };
    let count = after.allowed.count_ones();
    let spoken = format!("{}: {}", names.row(after.row), values(after, names));
    html! {
        .variable.next[is_next].emptied[count == 0] role="img" aria-label=(spoken) {
            code { (names.row_tag(after.row)) }
            .entries {
                @for col in 0..names.size.get() as u8 {
                    i.entry.(class(col)) { @if before.has(col) { (names.col_label(col)) } }
                }
            }
            span { (t!(domain_left, count = count)) }
        }
    }
}

/// A domain as a set: `{2, 5}`.
fn values(free: FreeRow, names: Names) -> String {
    let labels: Vec<String> = free.columns().map(|col| names.col_label(col)).collect();
    format!("{{{}}}", labels.join(", "))
}

fn revisions(revisions: &[Revision], names: Names) -> Markup {
    let reason = |&Revision { lost, because }: &Revision| {
        let (row, other) = (names.row(lost.row), names.row(because.row));
        let count = lost.allowed.count_ones();
        let (lost, left) = (values(lost, names), values(because, names));
        capitalised(&t!(revision, row = row, lost = lost, count = count, other = other, left = left))
    };
    html! {
        .reasons tabindex="0" role="group" aria-label=(t!(revisions_title)) {
            h3 { (t!(revisions_title)) }
            @if revisions.is_empty() {
                p.note { (t!(revisions_none)) }
            } @else {
                ol { @for revision in revisions { li { (reason(revision)) } } }
            }
        }
    }
}

fn candidates(candidates: &[Candidate], names: Names) -> Markup {
    let next = candidates.iter().position(|candidate| !candidate.is_tried);
    let words = |candidate: &Candidate| {
        let leaves = t!(candidate, square = names.square(candidate.square), count = candidate.leaves);
        capitalised(&if candidate.is_tried { list([leaves, t!(candidate_tried)]) } else { leaves })
    };
    html! {
        @if !candidates.is_empty() {
            .reasons tabindex="0" role="group" aria-label=(t!(candidates_title, order = names.order)) {
                h3 { (t!(candidates_title, order = names.order)) }
                ol {
                    @for (i, candidate) in candidates.iter().enumerate() {
                        li.note[candidate.is_tried].next[Some(i) == next] { (words(candidate)) }
                    }
                }
            }
        }
    }
}
