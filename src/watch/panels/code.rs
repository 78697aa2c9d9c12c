//! The listing with its current line, the call stack, and a debugger's moves.

use gloo_timers::future::TimeoutFuture;
use leptos::html::Div;
use leptos::prelude::*;
use nqueens_engine::{Event, Square, Target, Walk};

use crate::browser::task::Slot;
use crate::player::{Pace, Snapshot};
use crate::watch::listing::{Listing, mark};
use crate::watch::{Session, moves};
use crate::widgets::markup::{escape, put, reveal};
use crate::widgets::{button, card, copy_button, drawing, select};

const LANGUAGE: &str = "listing";
const SCROLL_DELAY_MILLIS: u32 = 60;
const KEYWORDS: &str = " def fn function void private if else for in while return continue break let const int bool not or and mut true false True False None ";

pub fn view(session: Session) -> AnyView {
    let (app, snapshot) = (session.app, session.held_above(Pace::Calm));
    let all = session.lesson.listings;
    let listing =
        move || *all.iter().find(|listing| listing.id == app.settings.read().get(LANGUAGE)).unwrap_or(&all[0]);
    // Between the lines that can be read, no line is marked.
    let current = Memo::new(move |_| {
        (session.pace.get() == Pace::Calm)
            .then(|| snapshot.with(|at| (session.lesson.mark)(session, at).unwrap_or(mark(at.event, at.solved))))
    });
    let lines = NodeRef::<Div>::new();
    // Scrolling needs a layout, so it waits until the position rests.
    let scrolling = Slot::new();
    Effect::new(move || {
        current.track();
        scrolling.start(async move {
            TimeoutFuture::new(SCROLL_DELAY_MILLIS).await;
            _ = lines.get_untracked().and_then(|lines| reveal(&lines, "[aria-current]"));
        });
    });

    let options = all.iter().map(|listing| (listing.id, listing.language.to_owned())).collect();
    let tools = view! {
        {select(t!(programming_language), options, Signal::derive(move || listing().id.to_owned()), move |id| app.choose(LANGUAGE, id))}
        {copy_button("small", t!(copy), move || Some(untrack(listing).answer()))}
    };
    let action = move |label, choose: fn(&mut Walk) -> Target| {
        let go = move |session: Session| {
            session.with_walk(&session.snapshot.get(), choose).into_iter().for_each(|target| session.seek(target, None))
        };
        button("small", label, move || session.act(go))
    };
    let body = view! {
        <div class="listing" tabindex="0" role="group" aria-label=t!(listing) node_ref=lines>{drawing("", move || markup(listing(), current.get()))}</div>
        {session.strategy.is_complete().then(|| drawing("stack", move || stack_markup(&stack(&snapshot.read()))))}
        <div class="actions" hidden=!session.strategy.is_complete()>
            {action(t!(step_over), moves::step_over)}
            {action(t!(step_out), moves::step_out)}
            {action(t!(next_dead_end), moves::next_dead_end)}
        </div>
    };
    card("code", t!(code), tools.into_any(), body.into_any())
}

/// The row and column of each call, outermost first.
pub fn stack(snapshot: &Snapshot) -> Vec<Square> {
    let mut calls = snapshot.queens.clone();
    calls.extend(snapshot.event.square().filter(|_| !matches!(snapshot.event, Event::Placed(_))));
    calls
}

fn stack_markup(calls: &[Square]) -> String {
    let mut markup = format!("<span>{}</span><code><span>", escape(&t!(call_stack)));
    for (depth, Square { row, col }) in calls.iter().enumerate() {
        if depth + 1 < calls.len() {
            put!(markup, "r{row} c{col} › ");
        } else {
            put!(markup, "<b>r{row} c{col}</b>");
        }
    }
    markup + if calls.is_empty() { "—" } else { "" } + "</span></code>"
}

fn markup(listing: Listing, current: Option<&str>) -> String {
    let lines = listing.shown();
    let indent = |text: &str| text.len() - text.trim_start().len();
    let mut markup = String::new();
    for line in &lines {
        match current.filter(|mark| line.marks.contains(mark)) {
            Some(mark) => put!(markup, "<code class='{mark}' aria-current='step'>"),
            None => markup += "<code>",
        }
        markup += "<span>";
        markup += &" ".repeat(indent(line.text).saturating_sub(indent(lines[0].text)) / 2);
        markup += "</span><span>";
        for piece in line.text.trim_start().split_inclusive(|c: char| !c.is_alphanumeric() && c != '_') {
            let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
            match KEYWORDS.contains(&format!(" {word} ")) {
                true => put!(markup, "<b>{word}</b>{}", escape(&piece[word.len()..])),
                false => markup += &escape(piece),
            }
        }
        markup += "</span></code>";
    }
    markup
}
