//! The Watch view: what does the search do next, and why?

mod counters;
mod indexing;
mod intro;
mod journey;
mod lane;
mod listing;
mod moves;
mod panels;
mod quiz;
mod scene;
mod sentence;
mod session;
mod whole_tree;

use leptos::prelude::*;
use nqueens_engine::{Event, Grain, Problem};
use session::Session;

use crate::app::{App, Topic};
use crate::settings::ATTACKS;
use crate::widgets::board::Board;
use crate::widgets::transport::{Playhead, Transport};
use crate::widgets::{button, checkbox, remount, toggle};

#[component]
pub fn Watch() -> impl IntoView {
    let app = App::get();
    intro::end_unless_its_board(app);
    let session = Session::start(app, linked_problem(app));
    let scene = Memo::new(move |_| {
        // While the user predicts, the board gives nothing away.
        let helpful = !session.quiz.is_on();
        let options = scene::Options {
            attacks: helpful && app.is_on(ATTACKS),
            pace: session.pace.get(),
            pointed: session.pointed.get().filter(|_| helpful),
            lit: session.lit.get(),
            mistake: session.quiz.verdict(session).and_then(Result::err),
        };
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
                <Board label=t!(board_label, n = session.size.get()) names=session.names scene=scene.into() pointed=session.pointed choose=Callback::new(move |square| session.quiz.answer(session, Some(square))) />
            </div>
            <div class="speech">{sentence::view(session)}{coach(session)}</div>
            <Transport playhead command=Callback::new(move |command| session.command(command)) lane=lane::view(session)>
                {every_try(session)}
                {counters::view(session)}
            </Transport>
            {panels::view(session, lessons(session))}
            {journey::view(session)}
        </div>
    }
}

fn every_try(session: Session) -> AnyView {
    let set = move |on| {
        session.act(|session| session.update(|player| player.set_grain(if on { Grain::Try } else { Grain::Step })))
    };
    checkbox(t!(every_try), Signal::derive(move || session.grain.get() == Grain::Try), set)
}

/// The ways into Predict and the introduction.
fn lessons(session: Session) -> AnyView {
    let quiz = session.quiz;
    let introduce = move || {
        quiz.switch(session, false);
        intro::begin(session.app);
    };
    (
        button("small", t!(introduction), introduce),
        toggle(t!(predict), Signal::derive(move || quiz.is_on()), move |on| quiz.switch(session, on)),
    )
        .into_any()
}

/// The buttons of whichever of the two is running.
fn coach(session: Session) -> AnyView {
    let mode = move || (session.quiz.is_on(), intro::is_on(session));
    remount(mode, move || {
        let controls = match mode() {
            (true, _) => session.quiz.controls(session),
            (_, true) => intro::controls(session),
            _ => return ().into_any(),
        };
        view! { <div class="actions">{controls}</div> }.into_any()
    })
}

/// The problem in the link. One that is refused gives way to the open board.
fn linked_problem(app: App) -> Problem {
    let link = app.opened.get_untracked();
    Problem::new(link.size, &link.queens, &link.blocked).unwrap_or_else(|error| {
        app.notices.show(Topic::Link, app.names(link.size).problem_error(error));
        app.link.set(link.fresh(link.view, link.size));
        Problem::open(link.size)
    })
}
