//! The latest entries of the history, and how the last one decodes.

use leptos::prelude::*;
use nqueens_engine::{Event, Grain, Search};

use crate::player::Pace;
use crate::watch::Session;
use crate::widgets::drawing;
use crate::widgets::markup::{escape, put};

const SHOWN: usize = 6;

/// The latest steps, newest first. It moves the search.
pub fn latest(search: &mut dyn Search) -> Vec<Event> {
    let mut events = Vec::new();
    while events.len() < SHOWN && search.event() != Event::Start {
        events.extend(Some(search.event()).filter(|event| !matches!(event, Event::Rejected(_))));
        search.backward(Grain::Step);
    }
    events
}

pub fn view(session: Session) -> AnyView {
    let snapshot = session.held_above(Pace::Calm);
    drawing("history", move || {
        let events = session.with_search(&snapshot.read(), latest);
        let mut markup = format!("<span>{}</span><span class='codes'>", escape(&t!(history)));
        for event in events.iter().rev() {
            let tag = if matches!(event, Event::Removed(_)) { "s" } else { "b" };
            put!(markup, "<{tag}>{}</{tag}> ", event.square().map_or(0, |square| square.code()));
        }
        let meaning = match events.first().and_then(|event| event.square()) {
            Some(square) => t!(history_decoded, code = square.code().to_string(), row = square.row, col = square.col),
            None => t!(history_empty),
        };
        markup + "</span><span class='note'>" + &escape(&meaning) + "</span>"
    })
}
