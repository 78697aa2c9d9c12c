//! The three arrays, with the entries that the last event read or wrote.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use nqueens_engine::{BoardSize, Event, Line, Square};

use super::{Lesson, history, same_tree};
use crate::player::Pace;
use crate::watch::Session;
use crate::watch::listing::listings;
use crate::widgets::markup::{number_at, put};
use crate::widgets::{card, drawing};

pub const LESSON: Lesson =
    Lesson { listings: listings!("arrays"), panel, sentence: |_, _| None, mark: |_, _| None, decorate: |_, _, _| {} };

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Entry {
    pub taken: bool,
    pub read: bool,
    pub written: bool,
}

pub fn entries(line: Line, size: BoardSize, queens: &[Square], event: Event) -> Vec<Entry> {
    let mut entries = vec![Entry::default(); line.count(size)];
    queens.iter().for_each(|&queen| entries[line.index(queen, size)].taken = true);
    match event {
        Event::Start => {}
        Event::Rejected(square) => {
            // The test stops at the first entry that is taken.
            let first_taken = square.attackers(queens).first().map_or(Line::Column, |attack| attack.line);
            entries[line.index(square, size)].read = line as u8 <= first_taken as u8;
        }
        Event::Placed(square) | Event::Removed(square) => entries[line.index(square, size)].written = true,
    }
    entries
}

/// The class of a card of entries, which get smaller as the board grows.
pub fn class(session: Session) -> &'static str {
    match session.size.get() {
        ..=9 => "full",
        10..=32 => "full snug-memory",
        _ => "full dense-memory",
    }
}

fn panel(session: Session) -> AnyView {
    let arrays = [
        (Line::Column, "cols[c]".into()),
        (Line::Rising, "rise[r + c]".into()),
        (Line::Falling, format!("fall[{} − r + c]", session.size.get() - 1)),
    ];
    let rows = Vec::from(arrays.map(|(line, name)| array(session, line, name)));
    let legend = view! { <span class="legend"><i class="entry taken"></i>{t!(entry_taken)}<i class="entry"></i>{t!(entry_free)}</span> };
    card(
        class(session),
        t!(memory_title),
        legend.into_any(),
        view! { <div class="arrays">{rows}</div>{history::view(session)}{same_tree::view(session)} }.into_any(),
    )
}

fn array(session: Session, line: Line, name: String) -> AnyView {
    let (size, snapshot) = (session.size, session.held_above(Pace::Brisk));
    let entries = Memo::new(move |_| {
        snapshot.with(|snapshot| entries(line, size, &session.all_queens(snapshot), snapshot.event))
    });
    let lit = Memo::new(move |_| match session.lit.get() {
        Some((lit, index)) => (lit == line).then_some(index),
        None => session.pointed.get().map(|square| line.index(square, size)),
    });
    let markup = move || {
        let mut markup = String::new();
        for (i, entry) in entries.read().iter().enumerate() {
            let states = [
                (entry.taken, " taken"),
                (entry.read, " read"),
                (entry.written, " written"),
                (lit.get() == Some(i), " lit"),
            ];
            let class: String = states.iter().filter(|state| state.0).map(|state| state.1).collect();
            put!(markup, "<i class='entry{class}' data-entry='{i}'>{i}</i>");
        }
        markup
    };
    let light = move |index: Option<usize>| _ = session.lit.try_set(index.map(|index| (line, index)));
    let on_key = move |event: KeyboardEvent| {
        let (at, last) = (lit.get_untracked().unwrap_or(0), line.count(size) - 1);
        match event.key().as_str() {
            "ArrowLeft" => light(Some(at.saturating_sub(1))),
            "ArrowRight" => light(Some(last.min(at + 1))),
            _ => return,
        }
        event.prevent_default();
    };
    let spoken = name.clone();
    let label = move || {
        let taken: Vec<_> =
            entries.read().iter().enumerate().filter(|entry| entry.1.taken).map(|entry| entry.0.to_string()).collect();
        if taken.is_empty() {
            t!(array_empty, name = spoken)
        } else {
            t!(array_spoken, name = spoken, taken = taken.join(", "))
        }
    };
    view! {
        <code aria-hidden="true">{name}</code>
        <div
            role="img"
            tabindex="0"
            aria-label=label
            on:pointermove=move |event: PointerEvent| light(number_at(&event, "data-entry"))
            on:pointerleave=move |_| light(None)
            on:focus=move |_| light(Some(lit.get_untracked().unwrap_or(0)))
            on:blur=move |_| light(None)
            on:keydown=on_key
        >
            {drawing("entries", markup)}
        </div>
    }
    .into_any()
}
