//! The Watch view: what does the search do next, and why?

mod counters;
mod indexing;
mod journey;
mod lane;
mod scene;
mod sentence;
mod session;

use leptos::prelude::*;
use nqueens_engine::{Event, Problem};
use session::Session;

use crate::app::{App, Topic};
use crate::settings::ATTACKS;
use crate::widgets::board::Board;
use crate::widgets::transport::{Playhead, Transport};

#[component]
pub fn Watch() -> impl IntoView {
    let app = App::get();
    let session = Session::start(app, linked_problem(app));
    let scene = Memo::new(move |_| {
        let options = scene::Options { attacks: app.is_on(ATTACKS), pace: session.pace.get() };
        scene::scene(&session.problem.read_value(), &session.snapshot.read(), options)
    });
    let playhead = Signal::derive(move || {
        let snapshot = session.snapshot.read();
        Playhead {
            playing: session.playing.get(),
            at_start: snapshot.event == Event::Start,
            at_end: snapshot.at_end,
            position: snapshot.position.counters.steps,
            length: session.extent.get().counters.steps,
        }
    });
    view! {
        <div class="view watch">
            <div class="stage">
                <Board label=t!(board_label, n = session.size.get()) names=session.names scene=scene.into() />
            </div>
            {sentence::view(session)}
            <Transport playhead command=Callback::new(move |command| session.command(command)) lane=lane::view(session)>
                {counters::view(session)}
            </Transport>
            {journey::view(session)}
        </div>
    }
}

/// The problem in the link. One that is refused gives way to the open board.
fn linked_problem(app: App) -> Problem {
    let link = app.opened.get_untracked();
    Problem::new(link.size, &link.queens, &link.blocked).unwrap_or_else(|error| {
        app.notices.show(Topic::Link, app.names(link.size).problem_error(error));
        app.link.set(link.resized(link.size));
        Problem::open(link.size)
    })
}
