//! The Compare view: which strategy is better, and by how much as N grows?

mod chart;
mod contest;
mod growth;
mod million;
mod race;
mod telescope;
mod track;

use leptos::prelude::*;
use nqueens_engine::Strategy;
use nqueens_worker::Goal;

use crate::app::App;
use crate::link::{Link, RACERS};
use crate::widgets::{button, remount, select, toggle};

#[derive(Clone, Copy, PartialEq)]
enum Pane {
    Race,
    Growth,
    Million,
}

pub fn view(app: App) -> AnyView {
    let pane = RwSignal::new(Pane::Race);
    let link = app.opened_here();
    let subject = move || (pane.get(), link.read().subject());
    let switch = move |wanted| {
        app.go(app.link.get_untracked());
        pane.set(wanted);
    };
    let tab = move |label, wanted| toggle(label, Signal::derive(move || pane.get() == wanted), move |_| switch(wanted));
    let goal = Signal::derive(move || if app.opened.read().goal == Goal::All { "all" } else { "first" }.to_owned());
    let set_goal = move |name: &str| {
        app.go(Link { goal: if name == "all" { Goal::All } else { Goal::First }, at: None, ..app.link.get_untracked() })
    };
    let add = move || {
        let mut names = Strategy::all(0).into_iter().rev().map(Strategy::name);
        track::change_racers(app, |racers| racers.extend(names.find(|name| !racers.contains(name))));
    };
    let content = move || match pane.get() {
        Pane::Race => track::view(app),
        Pane::Growth => growth::view(app),
        Pane::Million => million::view(app),
    };
    view! {
        <div class="compare">
            <div class="switches">
                <div>{tab(t!(race), Pane::Race)}{tab(t!(growth), Pane::Growth)}{tab(t!(million), Pane::Million)}</div>
                <div hidden=move || pane.get() == Pane::Million>
                    <span hidden=move || pane.get() != Pane::Race || app.opened.read().racers().len() == *RACERS.end()>{button("small", t!(add_board), add)}</span>
                    {select(t!(goal), vec![("first", t!(goal_first)), ("all", t!(goal_all))], goal, set_goal)}
                </div>
            </div>
            {remount(subject, content)}
        </div>
    }
    .into_any()
}
