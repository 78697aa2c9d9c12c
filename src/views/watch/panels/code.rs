//! The listing with its current line.

use leptos::ev::KeyboardEvent;
use leptos::html::Div;
use leptos::prelude::*;
use nqueens_player::{DebuggerMove, Mark, Pace, SearchTimeline};

use super::stack::CallStack;
use crate::i18n::names::Names;
use crate::model::listing::{self, CodeLine, Listing};
use crate::model::{Algo, Choice};
use crate::platform::browser::screen;
use crate::playback::MoveButtons;
use crate::route::link::{Link, SearchLink, WatchLink};
use crate::route::{Handover, Preferences, Router, Subject};
use crate::views::watch::{SearchPlayback, Watched, breakpoints, lessons};
use crate::widgets::{Button, Card, CopyButton, Keyed, Select};

#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "def", "fn", "function", "void", "private", "let", "const", "mut", "int", "bool",
    "if", "else", "for", "in", "while", "return", "continue", "break", "not", "or", "and",
    "true", "false", "True", "False", "None",
];

#[component]
pub fn CodePanel(algo: Algo, playback: SearchPlayback, watched: Subject<Watched>) -> impl IntoView {
    let (router, preferences) = (Router::from_context(), Preferences::from_context());
    let listings = listing::of(algo);
    let listing = Memo::new(move |_| {
        *listings.iter().find(|listing| Some(listing.id) == preferences.chosen_listing()).unwrap_or(&listings[0])
    });
    let (size, search) = (router.select(|link: &Link| link.size), router.select(SearchLink::clone));
    let conventions =
        Memo::new(move |_| Names::new(size.get(), preferences.labels()).by(search.read().order).conventions());
    let has_givens = move || !search.read().is_open();
    let lines = Memo::new(move |_| listing.get().shown(conventions.get(), has_givens()));
    // When the lines go by too fast to read, none is marked.
    let current_mark = Memo::new(move |_| {
        let Watched { inspector, .. } = watched.get()?;
        let line = (inspector.pace.get() == Pace::Calm).then(|| inspector.snapshot.read().line)??;
        Some(line.word())
    });
    // A test's line is drawn as a conflict, unless a breakpoint has stopped there and the test passes.
    let is_passing = move || playback.with_frame(|snapshot| snapshot.passed.is_some()).unwrap_or(false);
    let handover = Handover::from_context();
    // A listing in a language that Debug does not run falls back to the first, in Python.
    let runnable = move || Some(listing.get_untracked()).filter(Listing::has_runtime).unwrap_or(listings[0]);
    let edit = move || handover.open_in_debug(runnable().answer(conventions.get_untracked()), size.get_untracked());
    let tools = move || {
        view! {
            <Select
                label=label!(programming_language)
                options=listings.iter().map(|listing| (listing.id, listing.language.into())).collect()
                chosen=move || listing.get().id
                on_choose=move |id: String| preferences.choose_listing(&id)
            />
            <CopyButton small=true text=move || listing.get().answer(conventions.get()) />
            {algo.suits_debug().then(|| view! { <Button small=true label=label!(edit_and_run) on_press=edit /> })}
        }
    };
    let next_dead_end = move || {
        if let Some(target) = playback.ask(SearchTimeline::next_dead_end) {
            playback.go_to(target);
        }
    };
    let debugger = move || {
        view! {
            {watched.part(move |watched| view! { <CallStack playback inspector=watched.inspector /> })}
            <div class="actions moves">
                <MoveButtons playback kind=DebuggerMove::Over />
                <MoveButtons playback kind=DebuggerMove::Out />
                <Button small=true label=label!(next_dead_end) on_press=next_dead_end />
            </div>
        }
    };
    view! {
        <Card class="code" title=label!(code) tools>
            <Lines lines current_mark is_passing>
                <Show when=has_givens>
                    <p class="note">{move || lessons::of(algo).given_note(conventions.get().order)}</p>
                </Show>
            </Lines>
            {algo.capabilities().has_tree.then(debugger)}
        </Card>
    }
}

#[component]
fn Lines(
    lines: Memo<Vec<CodeLine>>,
    current_mark: Memo<Option<&'static str>>,
    #[prop(into)] is_passing: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let frame = NodeRef::<Div>::new();
    screen::keep_in_view(frame, "[aria-current]", Memo::new(move |_| (lines.get(), current_mark.get())));
    let line_views = move || {
        let lines = lines.get();
        let margin = lines[0].indent();
        lines.into_iter().map(|line| view! { <ListingLine line margin current_mark /> }).collect_view()
    };
    view! {
        <div
            class="listing"
            class:passing=is_passing
            tabindex="0"
            role="group"
            aria-label=label!(listing)
            node_ref=frame
        >
            <Keyed by=move || lines.get()>{line_views()}</Keyed>
            {children()}
        </div>
    }
}

#[component]
fn ListingLine(line: CodeLine, margin: usize, current_mark: Memo<Option<&'static str>>) -> impl IntoView {
    // The panel is narrow, so indents are halved.
    let indent = " ".repeat(line.indent().saturating_sub(margin) / 2);
    let pieces = split_at_keywords(line.text.trim_start());
    let router = Router::from_context();
    let own_mark = Mark::ALL.iter().copied().find(|&mark| mark != Mark::Start && line.has_mark(mark.word()));
    let can_have_breakpoint = router.select(breakpoints::are_possible);
    let own_mark = move || own_mark.filter(|_| can_have_breakpoint.get());
    let break_lines = router.select(|watch: &WatchLink| watch.break_lines.clone());
    let is_set = move || own_mark().is_some_and(|mark| break_lines.read().contains(&mark));
    let toggle = move || {
        if let Some(mark) = untrack(own_mark) {
            breakpoints::toggle_line(router, mark);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            toggle();
        }
    };
    let is_given = line.is_given;
    let mark = Signal::derive(move || current_mark.get().filter(|mark| line.has_mark(mark)));
    let piece = |(plain, keyword): (String, Option<&'static str>)| (plain, keyword.map(|word| view! { <b>{word}</b> }));
    view! {
        <code
            class=move || mark.get().unwrap_or_default()
            data-given=is_given
            role=move || own_mark().map(|_| "switch")
            tabindex=move || own_mark().map(|_| "0")
            aria-checked=move || own_mark().map(|_| is_set().to_string())
            title=move || own_mark().map(|_| t!(line_breakpoint))
            on:click=move |_| toggle()
            on:keydown=on_key
            aria-current=move || mark.get().map(|_| "step")
        >
            <span>{indent}</span>
            <span>{pieces.into_iter().map(piece).collect_view()}</span>
        </code>
    }
}

/// Each run of plain text, with the keyword that follows it.
fn split_at_keywords(text: &str) -> Vec<(String, Option<&'static str>)> {
    let is_separator = |c: char| !c.is_alphanumeric() && c != '_';
    let mut pieces = Vec::new();
    let mut plain = String::new();
    for word_and_separator in text.split_inclusive(is_separator) {
        let word = word_and_separator.trim_end_matches(is_separator);
        if let Some(&keyword) = KEYWORDS.iter().find(|&&keyword| keyword == word) {
            pieces.push((plain, Some(keyword)));
            plain = word_and_separator[word.len()..].to_owned();
        } else {
            plain += word_and_separator;
        }
    }
    pieces.push((plain, None));
    pieces
}
