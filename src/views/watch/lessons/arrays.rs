//! The lesson for the three arrays, which marks the entries that the last event read or wrote.

use leptos::ev::KeyboardEvent;
use leptos::html::Div;
use leptos::prelude::*;
use nqueens_engine::{BoardSize, Event, Line, Square};
use nqueens_player::{Mark, Pace};

use super::Lesson;
use super::allowed::{self, Allowed};
use crate::i18n::names::Names;
use crate::platform::browser::screen;
use crate::views::watch::{Highlights, Inspector};
use crate::widgets::{Card, class_list, number_at};

pub struct Arrays;

impl Lesson for Arrays {
    fn panel(&self, inspector: Inspector) -> AnyView {
        view! { <ArraysPanel inspector /> }.into_any()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ArrayEntry {
    pub taken: bool,
    pub read: bool,
    pub written: bool,
}

pub fn entries(line: Line, size: BoardSize, queens: &[Square], event: Event) -> Vec<ArrayEntry> {
    let mut entries = vec![ArrayEntry::default(); line.count(size)];
    for &queen in queens {
        entries[line.index(queen, size)].taken = true;
    }
    match event {
        Event::Start => {}
        Event::Rejected(square) => {
            // The test reads the arrays in the order of `Line`, and stops at the first entry that is taken.
            let first_taken = square.attackers(queens).first().map(|attack| attack.line);
            entries[line.index(square, size)].read = first_taken.is_none_or(|taken| line as u8 <= taken as u8);
        }
        Event::Placed(square) | Event::Removed(square) => entries[line.index(square, size)].written = true,
    }
    entries
}

/// How many entries of an array fit this width. A longer array shows those around the one in use, between two ellipses.
fn most_entries(length: usize, width: usize) -> usize {
    const ELLIPSES: usize = 32;
    let (tight, easy) = if length < 100 { (21, 25) } else { (29, 32) };
    if length * tight <= width { length } else { (width.saturating_sub(ELLIPSES) / easy).max(1) }
}

#[component]
fn ArraysPanel(inspector: Inspector) -> impl IntoView {
    let legend = || {
        view! {
            <span class="legend">
                <i class="entry taken"></i>
                {label!(entry_taken)}
                <i class="entry"></i>
                {label!(entry_free)}
                <i class="entry read"></i>
                {label!(entry_read)}
                <i class="entry refused"></i>
                {label!(entry_conflict)}
                <i class="entry written"></i>
                {label!(entry_written)}
            </span>
        }
    };
    view! {
        <Card class="full" title=label!(memory_title) tools=legend>
            <div class="arrays">
                <Allowed inspector row=allowed::row_of_event />
                <Array inspector line=Line::Column />
                <Array inspector line=Line::Rising />
                <Array inspector line=Line::Falling />
            </div>
        </Card>
    }
}

#[component]
fn Array(inspector: Inspector, line: Line) -> impl IntoView {
    let size = inspector.size;
    let strip = NodeRef::<Div>::new();
    let room = screen::room_in(strip);
    let most_entries = move || most_entries(line.count(size), room.get().map_or(0, |(width, _)| width as usize));
    let highlights = Highlights::from_context();
    let snapshot = inspector.snapshot_up_to(Pace::Brisk);
    let entries = Memo::new(move |_| {
        let snapshot = snapshot.read();
        let event = match snapshot.tested() {
            // The listing's `allowed` line comes before the safety test, and reads no array.
            Some(_) if snapshot.line == Some(Mark::Allowed) => Event::Start,
            // A test reads the arrays in the same way, whether the square passes or not.
            Some(square) => Event::Rejected(square),
            None => snapshot.event,
        };
        entries(line, size, &snapshot.queens, event)
    });
    let lit = Memo::new(move |_| match highlights.entry.get() {
        Some((lit_line, index)) => (lit_line == line).then_some(index),
        None => highlights.pointed().map(|square| line.index(square, size)),
    });
    let first_shown = Memo::new(move |last: Option<&usize>| {
        let in_use = lit.get().or(snapshot.read().square().map(|square| line.index(square, size))).unwrap_or(0);
        let most_entries = most_entries();
        // The array does not scroll while the pointer is on one of its entries.
        let is_pointed_at =
            |&&first: &&usize| highlights.entry.get().is_some() && (first..first + most_entries).contains(&in_use);
        let centred = in_use.saturating_sub(most_entries / 2).min(line.count(size).saturating_sub(most_entries));
        last.filter(is_pointed_at).copied().unwrap_or(centred)
    });
    let cells = move || {
        let lit = lit.get();
        let cell = |(index, entry): (usize, &ArrayEntry)| {
            let class = class_list(&[
                ("entry", true),
                ("taken", entry.taken),
                ("read", entry.read),
                ("written", entry.written),
                ("lit", lit == Some(index)),
            ]);
            view! {
                <i class=class data-entry=index>
                    {inspector.names.get().entry(line, index)}
                </i>
            }
        };
        entries.read().iter().enumerate().skip(first_shown.get()).take(most_entries()).map(cell).collect_view()
    };
    let note_on_lit_entry = move || {
        let index = lit.get()?;
        let number = inspector.names.get().entry(line, index);
        let is_taken = entries.read()[index].taken;
        Some(if is_taken { t!(entry_taken_note, number = number) } else { t!(entry_free_note, number = number) })
    };

    // The pointer and the focus also leave an array that is being removed, whose signals may be disposed.
    let light = move |index: Option<usize>| _ = highlights.entry.try_set(index.map(|index| (line, index)));
    let lit_or_first = move || lit.get_untracked().unwrap_or(0);
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "ArrowLeft" => light(Some(lit_or_first().saturating_sub(1))),
            "ArrowRight" => light(Some((lit_or_first() + 1).min(line.count(size) - 1))),
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <code aria-hidden="true">{move || name(line, inspector.names.get())}</code>
        <div
            class="entries strip"
            class:cut-left=move || first_shown.get() != 0
            class:cut-right=move || first_shown.get() + most_entries() < line.count(size)
            class:long={line.count(size) >= 100}
            node_ref=strip
            role="img"
            tabindex="0"
            aria-label=move || describe(line, inspector.names.get(), &entries.read())
            title=note_on_lit_entry
            on:pointermove=move |event| light(number_at(&event, "data-entry"))
            on:pointerleave=move |_| light(None)
            on:focus=move |_| light(Some(lit_or_first()))
            on:blur=move |_| light(None)
            on:keydown=on_key
        >
            {cells}
        </div>
    }
}

/// The array with its index, as the listing has them.
fn name(line: Line, names: Names) -> String {
    let by_rows = match line {
        Line::Rising => "rise[r + c]".into(),
        Line::Falling => format!("fall[{} − r + c]", names.in_code(names.size.get() as u8 - 1)),
        Line::Row | Line::Column => "cols[c]".into(),
    };
    names.conventions().apply(&by_rows)
}

fn describe(line: Line, names: Names, entries: &[ArrayEntry]) -> String {
    let name = name(line, names);
    let taken: Vec<String> =
        (0..entries.len()).filter(|&i| entries[i].taken).map(|i| names.entry(line, i).to_string()).collect();
    if taken.is_empty() {
        t!(array_empty, name = name)
    } else {
        t!(array_spoken, name = name, taken = taken.join(", "))
    }
}
