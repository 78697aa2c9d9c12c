//! The Watch view: what does the search do next, and why?

mod animation;
mod counters;
mod indexing;
mod intro;
mod journey;
mod lane;
mod lessons;
mod listing;
mod moves;
mod panels;
mod quiz;
mod scene;
mod sentence;
mod session;
mod whole_tree;

use leptos::prelude::*;
use nqueens_engine::{Event, Grain};
use session::Session;

use crate::app::App;
use crate::browser::screen;
use crate::player::Pace;
use crate::settings::ATTACKS;
use crate::widgets::board::Board;
use crate::widgets::transport::{Playhead, Transport};
use crate::widgets::{button, checkbox, remount, toggle};

pub fn view(app: App) -> AnyView {
    intro::end_unless_its_board(app);
    let session = Session::start(app, app.linked_problem());
    app.sharing.set_value(Some(Callback::new(move |()| animation::view(session))));
    let scene = Memo::new(move |_| {
        // While the user predicts, the board gives nothing away.
        let helpful = !session.quiz.is_on();
        let options = scene::Options {
            attacks: helpful && session.strategy.is_complete() && app.is_on(ATTACKS),
            pace: session.pace.get(),
            pointed: session.pointed.get().filter(|_| helpful),
            lit: session.lit.get(),
            mistake: session.quiz.verdict(session).and_then(Result::err),
        };
        let snapshot = session.snapshot.read();
        let mut scene = scene::scene(&session.problem.read_value(), &snapshot, options);
        if !helpful && options.mistake.is_none() {
            scene.here = None;
        }
        if helpful && options.pace != Pace::Blur {
            (session.lesson.decorate)(session, &snapshot, &mut scene);
        }
        scene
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
            <Transport playhead speed=app.speed command=Callback::new(move |command| intro::command(session, command)) lane=lane::view(session)>
                {session.with_walk(&session.snapshot.get(), |walk| walk.rejects_squares()).is_some_and(|rejects| rejects).then(|| every_try(session))}
                {counters::view(session)}
            </Transport>
            {panels::view(session, ways_in(session))}
            {journey::view(session)}
        </div>
    }
    .into_any()
}

fn every_try(session: Session) -> AnyView {
    let set = move |on| {
        session.act(|session| session.update(|player| player.set_grain(if on { Grain::Try } else { Grain::Step })))
    };
    checkbox(t!(every_try), Signal::derive(move || session.grain.get() == Grain::Try), set)
}

/// The ways into Predict and the introduction.
fn ways_in(session: Session) -> AnyView {
    let quiz = session.quiz;
    let introduce = move || {
        quiz.switch(session, false);
        intro::begin(session.app);
        screen::scroll_to_top();
    };
    let predict = move |on| {
        quiz.switch(session, on);
        screen::scroll_to_top();
    };
    (
        button("small", t!(introduction), introduce),
        session.strategy.is_complete().then(|| toggle(t!(predict), Signal::derive(move || quiz.is_on()), predict)),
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
