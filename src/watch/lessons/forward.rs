//! The squares that each empty row has left.

use leptos::prelude::*;
use nqueens_engine::{Event, Outlook, Walk};

use super::Lesson;
use crate::player::{Pace, Snapshot};
use crate::text::capitalised;
use crate::watch::Session;
use crate::watch::listing::listings;
use crate::widgets::board::{Piece, Scene};
use crate::widgets::markup::{escape, put};
use crate::widgets::{Sentence, Tone, card, drawing};

pub const LESSON: Lesson = Lesson {
    listings: listings!("forward": "solution" "py" "Python"),
    panel: |session| panel(session, false),
    sentence,
    mark,
    decorate,
};

/// A row lists at most this many of its squares.
const LISTED: usize = 12;

/// The row that the queen just placed has emptied.
fn emptied(session: Session, snapshot: &Snapshot) -> Option<u8> {
    match (snapshot.event, session.with_walk(snapshot, Walk::outlook)?) {
        (Event::Placed(_), Outlook::DeadEnd { row }) => Some(row),
        _ => None,
    }
}

pub fn mark(session: Session, snapshot: &Snapshot) -> Option<&'static str> {
    emptied(session, snapshot).map(|_| "test")
}

pub fn decorate(session: Session, snapshot: &Snapshot, scene: &mut Scene) {
    emptied(session, snapshot).into_iter().for_each(|row| scene.light(nqueens_engine::Line::Row, row.into()));
}

pub fn sentence(session: Session, snapshot: &Snapshot) -> Option<Sentence> {
    let (Event::Placed(square), names) = (snapshot.event, session.names.get()) else { return None };
    let (tone, text) = match session.with_walk(snapshot, Walk::outlook)? {
        Outlook::DeadEnd { row } => {
            (Tone::Conflict, t!(say_emptied, square = names.square(square), row = names.row(row)))
        }
        Outlook::Choices { row, count } => {
            (Tone::Here, t!(say_struck, square = names.square(square), row = names.row(row), count = count))
        }
        Outlook::Solution => return None,
    };
    Some(Sentence { tone, text: capitalised(&text) })
}

pub fn panel(session: Session, with_counts: bool) -> AnyView {
    let snapshot = session.held_above(Pace::Brisk);
    let rows = drawing("domains", move || {
        let (snapshot, names, mut scene) = (snapshot.read(), session.names.get(), Scene::new(session.size));
        scene.put(Piece::Queen, &session.all_queens(&snapshot));
        scene.block(session.problem.read_value().blocked());
        scene.mark_attacks();
        let next = session
            .with_walk(&snapshot, |walk| walk.branches().get(snapshot.queens.len()).map(|branch| branch.row))
            .flatten();
        let mut markup = String::new();
        for (row, cells) in (0..)
            .zip(scene.cells.chunks(session.size.get()))
            .filter(|(_, cells)| !cells.iter().any(|cell| cell.has_queen()))
        {
            let left: Vec<_> = (0..)
                .zip(cells)
                .filter(|(_, cell)| !cell.attacked && !cell.blocked)
                .map(|(col, _)| names.col_label(col))
                .collect();
            let class = if left.is_empty() { "emptied" } else { ["", "next"][usize::from(next == Some(row))] };
            put!(
                markup,
                "<p class='{class}'><b>{}</b> {}",
                escape(&names.row_tag(row)),
                left[..left.len().min(LISTED)].join(" ")
            );
            markup += if left.is_empty() { "∅" } else { ["", " …"][usize::from(left.len() > LISTED)] };
            if with_counts {
                put!(markup, " <b>({})</b>", left.len());
            }
            markup += "</p>";
        }
        markup
    });
    card("full remaining", t!(domains_title), ().into_any(), rows)
}
