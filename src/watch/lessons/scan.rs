//! The squares that a scan reads.

use leptos::prelude::*;
use nqueens_engine::{Event, Line, Square};

use super::{Lesson, arrays, same_tree};
use crate::player::{Pace, Snapshot};
use crate::text::capitalised;
use crate::watch::Session;
use crate::watch::listing::listings;
use crate::widgets::board::Scene;
use crate::widgets::markup::{escape, put};
use crate::widgets::{Sentence, Tone, card, drawing};

pub const LESSON: Lesson = Lesson { listings: listings!("scan"), panel, sentence, mark: |_, _| None, decorate };

/// The squares that the last test read along each line, nearest first. A forbidden square needs none.
fn scanned(session: Session, snapshot: &Snapshot) -> Option<[Vec<Square>; 3]> {
    let (Event::Placed(from) | Event::Rejected(from)) = snapshot.event else { return None };
    let problem = session.problem.read_value();
    let is_forbidden = problem.blocked().contains(&from) || !from.attackers(problem.fixed()).is_empty();
    let along = |(line, count): (Line, u8)| {
        let col = |up| match line {
            Line::Falling => from.col - up,
            Line::Rising => from.col + up,
            _ => from.col,
        };
        (1..=count).map(|up| Square { row: from.row - up, col: col(up) }).collect()
    };
    (!is_forbidden).then(|| from.scan(session.size, &snapshot.queens).map(along))
}

fn decorate(session: Session, snapshot: &Snapshot, scene: &mut Scene) {
    scanned(session, snapshot).into_iter().flatten().flatten().for_each(|square| scene.cell(square).read = true);
}

fn sentence(session: Session, snapshot: &Snapshot) -> Option<Sentence> {
    let (Event::Rejected(square), read) = (snapshot.event, scanned(session, snapshot)?.concat()) else { return None };
    let names = session.names.get();
    let text = t!(say_scan_hit, square = names.square(square), count = read.len(), queen = names.square(*read.last()?));
    Some(Sentence { tone: Tone::Conflict, text: capitalised(&text) })
}

fn panel(session: Session) -> AnyView {
    let snapshot = session.held_above(Pace::Brisk);
    let rows = drawing("arrays", move || {
        let (snapshot, mut markup) = (snapshot.read(), String::new());
        for (name, squares) in
            [t!(scan_up), t!(scan_left), t!(scan_right)].iter().zip(scanned(session, &snapshot).unwrap_or_default())
        {
            put!(markup, "<span>{}</span><div class='entries'>", escape(name));
            for square in squares {
                markup += if snapshot.queens.contains(&square) {
                    "<i class='entry taken read'>Q</i>"
                } else {
                    "<i class='entry'>.</i>"
                };
            }
            markup += "</div>";
        }
        markup
    });
    card(arrays::class(session), t!(scan_title), ().into_any(), (rows, same_tree::view(session)).into_any())
}
