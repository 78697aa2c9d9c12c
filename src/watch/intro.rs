//! A handful of captions over the live search of four queens.

use leptos::prelude::*;
use nqueens_engine::{BoardSize, Grain, Target};

use super::Session;
use crate::app::App;
use crate::link::Link;
use crate::widgets::transport::Command;
use crate::widgets::{Sentence, Tone, button};

struct Page {
    at: Target,
    tone: Tone,
    caption: fn() -> String,
}

const PAGES: [Page; 8] = [
    Page { at: Target::Step(0), tone: Tone::Here, caption: || t!(intro_rules) },
    Page { at: Target::Step(1), tone: Tone::Here, caption: || t!(intro_rows) },
    Page { at: Target::Try(2), tone: Tone::Conflict, caption: || t!(intro_column) },
    Page { at: Target::Try(3), tone: Tone::Conflict, caption: || t!(intro_falling) },
    Page { at: Target::Try(6), tone: Tone::Conflict, caption: || t!(intro_rising) },
    Page { at: Target::Step(3), tone: Tone::Here, caption: || t!(intro_backtrack) },
    Page { at: Target::Step(8), tone: Tone::Here, caption: || t!(intro_further_back) },
    Page { at: Target::Solution(1), tone: Tone::Solution, caption: || t!(intro_solution) },
];

fn link() -> Link {
    Link { size: BoardSize::new(4).unwrap_or(BoardSize::MIN), ..Link::default() }
}

pub fn begin(app: App) {
    if app.detour.read_untracked().is_none() {
        app.detour.set(Some(app.link.get_untracked()));
        app.go(link().with_options_of(&app.link.get_untracked()));
    }
}

/// The captions follow the position, so every way of moving turns the pages.
fn page(session: Session) -> usize {
    PAGES.iter().rposition(|page| page.at.is_reached(&session.snapshot.read().position)).unwrap_or(0)
}

pub fn is_on(session: Session) -> bool {
    session.app.detour.read().is_some()
}

/// Opening another board ends the introduction.
pub fn end_unless_its_board(app: App) {
    if app.opened.read_untracked().subject() != link() {
        app.detour.set(None);
    }
}

pub fn sentence(session: Session) -> Option<Sentence> {
    let page = is_on(session).then(|| &PAGES[page(session)])?;
    let on_page = session.with_search(&session.snapshot.read(), |search| {
        !search.backward(Grain::Try) || !page.at.is_reached(search.position())
    });
    on_page.then(|| Sentence { tone: page.tone, text: (page.caption)() })
}

/// Turns `by` pages, if there is such a page.
fn turn(session: Session, by: isize) -> Option<()> {
    let page = PAGES.get(untrack(|| page(session)).saturating_add_signed(by))?;
    session.act(|session| session.seek(page.at.clone(), None));
    Some(())
}

/// Does what the transport asks. In the introduction a step is a page, so that a clicker skips none.
pub fn command(session: Session, command: Command) {
    let turned = match command {
        _ if !untrack(|| is_on(session)) => None,
        Command::Next => turn(session, 1),
        Command::Previous => turn(session, -1),
        _ => None,
    };
    turned.unwrap_or_else(|| session.command(command));
}

pub fn controls(session: Session) -> AnyView {
    let app = session.app;
    let leave = move || app.detour.try_update(Option::take).flatten().into_iter().for_each(|link| app.go(link));
    let turn = move |by| turn(session, by).unwrap_or_else(leave);
    let onward = Signal::derive(move || if page(session) + 1 == PAGES.len() { t!(intro_done) } else { t!(intro_on) });
    view! {
        {button("", t!(intro_back), move || turn(-1))}
        {button("primary", onward, move || turn(1))}
        <span class="note">{move || t!(position_of, position = page(session) + 1, length = PAGES.len())}</span>
        {button("small", t!(intro_leave), leave)}
    }
    .into_any()
}
