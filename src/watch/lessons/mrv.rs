//! Forward checking's lesson, with the counts that decide which row is next.

use leptos::prelude::*;
use nqueens_engine::{Event, Outlook, Walk};

use super::{Lesson, forward};
use crate::player::Snapshot;
use crate::watch::Session;
use crate::watch::listing::listings;
use crate::widgets::{Sentence, Tone};

pub const LESSON: Lesson = Lesson {
    listings: listings!("mrv": "solution" "py" "Python"),
    panel: |session| forward::panel(session, true),
    sentence,
    ..forward::LESSON
};

fn sentence(session: Session, snapshot: &Snapshot) -> Option<Sentence> {
    let (Event::Placed(square), Outlook::Choices { row, count }) =
        (snapshot.event, session.with_walk(snapshot, Walk::outlook)?)
    else {
        return forward::sentence(session, snapshot);
    };
    let names = session.names.get();
    Some(Sentence {
        tone: Tone::Here,
        text: t!(say_fewest, square = names.square(square), row = names.row(row), count = count),
    })
}
