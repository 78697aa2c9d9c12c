//! The lesson for the bitmask search, which shows the current row's three masks as bits.

use leptos::prelude::*;
use nqueens_engine::{Branch, Event, Line, Outlook, Square};
use nqueens_player::{Pace, Snapshot};

use super::allowed::{self, Allowed};
use super::{Lesson, memory_class};
use crate::views::watch::Inspector;
use crate::widgets::{Card, Sentence, Tone};

pub struct Bitmask;

impl Lesson for Bitmask {
    fn panel(&self, inspector: Inspector) -> AnyView {
        view! { <MasksPanel inspector /> }.into_any()
    }

    fn sentence(&self, inspector: Inspector, snapshot: &Snapshot) -> Option<Sentence> {
        let names = inspector.names.get();
        match (snapshot.event, inspector.outlook(snapshot)?) {
            (Event::Rejected(square), _) if !snapshot.at_end && !allowed::refused(inspector, snapshot) => {
                Some(Sentence::new(Tone::Conflict, t!(say_bit_closed, square = names.square(square), bit = square.col)))
            }
            (Event::Placed(square), Outlook::Choices { row, count }) => {
                let text = t!(
                    say_bit_taken,
                    square = names.square(square),
                    bit = square.col,
                    row = names.row(row),
                    count = count
                );
                Some(Sentence::new(Tone::Here, text))
            }
            _ => None,
        }
    }
}

/// The row whose masks are shown.
fn last_branch(inspector: Inspector, snapshot: &Snapshot) -> Option<Branch> {
    inspector.with_tree(snapshot, |tree| tree.branches().last().copied())?
}

/// The squares of the row that are attacked along `line`, or with `None` those that are still free.
fn mask(line: Option<Line>, branch: Branch, snapshot: &Snapshot, n: usize) -> Vec<bool> {
    // At a solution there is no next row, so show the last row's masks as they were before its queen was placed.
    let above = &snapshot.queens[..snapshot.queens.len() - usize::from(snapshot.solved)];
    let bit = |col: u8| match line {
        Some(_) => above.iter().any(|queen| queen.line_to(Square { row: branch.row, col }) == line),
        None => branch.is_open(col) && col >= snapshot.position.cursor.tried,
    };
    (0..n as u8).map(bit).collect()
}

#[component]
fn MasksPanel(inspector: Inspector) -> impl IntoView {
    let snapshot = inspector.snapshot_up_to(Pace::Brisk);
    let legend = || view! { <span class="legend">{label!(bits_order)}</span> };
    view! {
        <Card class=memory_class(inspector.size) title=label!(bits_title) tools=legend>
            <div class="arrays bits">
                <Mask inspector snapshot name="cols" line=Line::Column />
                <Mask inspector snapshot name="rise" line=Line::Rising />
                <Mask inspector snapshot name="fall" line=Line::Falling />
                <Allowed inspector row=|inspector, snapshot| Some(last_branch(inspector, snapshot)?.row) />
                <Mask inspector snapshot name="free" />
            </div>
        </Card>
    }
}

#[component]
fn Mask(
    inspector: Inspector,
    snapshot: Memo<Snapshot>,
    name: &'static str,
    #[prop(optional)] line: Option<Line>,
) -> impl IntoView {
    let set_class = if line.is_some() { "entry taken" } else { "entry taken written" };
    let bit = move |is_set: bool| view! { <i class=if is_set { set_class } else { "entry" }>{u8::from(is_set)}</i> };
    move || {
        let snapshot = snapshot.read();
        let branch = last_branch(inspector, &snapshot)?;
        let bits = mask(line, branch, &snapshot, inspector.size.get());
        Some(view! {
            <code>
                {format!(
                    "{} · {}",
                    inspector.names.get().conventions().apply(name),
                    inspector.names.get().row_tag(branch.row),
                )}
            </code>
            <div class="entries">{bits.into_iter().map(bit).collect_view()}</div>
        })
    }
}
