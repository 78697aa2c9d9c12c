//! The lesson for the board scan, which shows the squares that each test reads.

use leptos::prelude::*;
use nqueens_engine::{Event, Line, Square};
use nqueens_player::{Mark, Pace, Snapshot};

use super::allowed::{self, Allowed};
use super::{Lesson, memory_class};
use crate::views::watch::Inspector;
use crate::widgets::board::Scene;
use crate::widgets::{Card, Sentence, Tone};

pub struct Scan;

impl Lesson for Scan {
    fn panel(&self, inspector: Inspector) -> AnyView {
        view! { <ScanPanel inspector /> }.into_any()
    }

    fn sentence(&self, inspector: Inspector, snapshot: &Snapshot) -> Option<Sentence> {
        let (Event::Rejected(square), false) = (snapshot.event, snapshot.at_end) else { return None };
        let read = squares_read(inspector, snapshot).concat();
        let names = inspector.names.get();
        let queen = names.square(*read.last()?);
        Some(Sentence::new(
            Tone::Conflict,
            t!(say_scan_hit, square = names.square(square), count = read.len(), queen = queen),
        ))
    }

    fn decorate(&self, inspector: Inspector, snapshot: &Snapshot, scene: &mut Scene) {
        for square in squares_read(inspector, snapshot).concat() {
            scene.cell(square).read = true;
        }
    }
}

/// The squares that the last test read: up the column, to the upper left, and to the upper right. A
/// square that the problem rules out needs none.
fn squares_read(inspector: Inspector, snapshot: &Snapshot) -> [Vec<Square>; 3] {
    let event = snapshot.passed.map_or(snapshot.event, Event::Placed);
    let (Event::Placed(from) | Event::Rejected(from)) = event else { return Default::default() };
    if inspector.rules_out(from) || snapshot.line == Some(Mark::Allowed) {
        return Default::default();
    }
    let along = |(line, count): (Line, u8)| {
        let col = |rows_up| match line {
            Line::Falling => from.col - rows_up,
            Line::Rising => from.col + rows_up,
            Line::Row | Line::Column => from.col,
        };
        (1..=count).map(|rows_up| Square { row: from.row - rows_up, col: col(rows_up) }).collect()
    };
    from.scan(inspector.size, &snapshot.queens).map(along)
}

#[component]
fn ScanPanel(inspector: Inspector) -> impl IntoView {
    let snapshot = inspector.snapshot_up_to(Pace::Brisk);
    let lines = move || {
        let snapshot = snapshot.read();
        let entry = |square: Square| {
            let (class, symbol) =
                if snapshot.queens.contains(&square) { ("entry taken read", "Q") } else { ("entry", ".") };
            view! { <i class=class>{symbol}</i> }
        };
        let line = |(name, squares): (String, Vec<Square>)| {
            view! {
                <span>{name}</span>
                <div class="entries">{squares.into_iter().map(entry).collect_view()}</div>
            }
        };
        let order = inspector.names.get().order;
        let names = [t!(scan_up, order = order), t!(scan_left), t!(scan_right, order = order)];
        names.into_iter().zip(squares_read(inspector, &snapshot)).map(line).collect_view()
    };
    view! {
        <Card class=memory_class(inspector.size) title=label!(scan_title)>
            <div class="arrays">
                <Allowed inspector row=allowed::row_of_event />
                {lines}
            </div>
        </Card>
    }
}
