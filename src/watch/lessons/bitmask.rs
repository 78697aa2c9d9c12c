//! The three masks of the current row, as bits.

use leptos::prelude::*;
use nqueens_engine::{Event, Line, Outlook, Square, Walk};

use super::{Lesson, arrays, same_tree};
use crate::player::{Pace, Snapshot};
use crate::text::capitalised;
use crate::watch::Session;
use crate::watch::listing::listings;
use crate::widgets::markup::{escape, put};
use crate::widgets::{Sentence, Tone, card, drawing};

pub const LESSON: Lesson =
    Lesson { listings: listings!("bitmask"), panel, sentence, mark: |_, _| None, decorate: |_, _, _| {} };

fn sentence(session: Session, snapshot: &Snapshot) -> Option<Sentence> {
    let names = session.names.get();
    let (tone, text) = match (snapshot.event, session.with_walk(snapshot, Walk::outlook)?) {
        (Event::Rejected(square), _) => {
            (Tone::Conflict, t!(say_bit_closed, square = names.square(square), bit = square.col))
        }
        (Event::Placed(square), Outlook::Choices { row, count }) => (
            Tone::Here,
            t!(say_bit_taken, square = names.square(square), bit = square.col, row = names.row(row), count = count),
        ),
        _ => return None,
    };
    Some(Sentence { tone, text: capitalised(&text) })
}

fn panel(session: Session) -> AnyView {
    let snapshot = session.held_above(Pace::Brisk);
    let masks = drawing("arrays bits", move || {
        let snapshot = snapshot.read();
        let (depth, tried) = (snapshot.queens.len(), snapshot.position.cursor.tried);
        // At a solution no row is left, so the masks are those from which the last queen was taken.
        let branch = session.with_walk(&snapshot, |walk| walk.branches().last().copied()).flatten();
        let Some(branch) = branch else { return String::new() };
        let above = &snapshot.queens[..depth - usize::from(snapshot.solved)];
        let mut markup = String::new();
        for (name, line) in
            [("cols", Some(Line::Column)), ("rise", Some(Line::Rising)), ("fall", Some(Line::Falling)), ("free", None)]
        {
            put!(
                markup,
                "<code>{name} · {}</code><div class='entries'>",
                escape(&session.names.get().row_tag(branch.row))
            );
            for col in 0..session.size.get() as u8 {
                markup += match line {
                    Some(_) if above.iter().any(|queen| queen.line_to(Square { row: branch.row, col }) == line) => {
                        "<i class='entry taken'>1</i>"
                    }
                    None if branch.is_open(col) && col >= tried => "<i class='entry taken written'>1</i>",
                    _ => "<i class='entry'>0</i>",
                };
            }
            markup += "</div>";
        }
        markup
    });
    let legend = view! { <span class="legend">{t!(bits_order)}</span> };
    card(arrays::class(session), t!(bits_title), legend.into_any(), (masks, same_tree::view(session)).into_any())
}
