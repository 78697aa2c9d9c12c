//! The side panels. Each is derived from the current position alone, so it is the same however that
//! position was reached.

mod code;
mod figures;
mod nearby;
mod prune;
#[cfg(test)]
mod tests;
mod tree;

use gloo_timers::future::TimeoutFuture;
use leptos::html::Div;
use leptos::prelude::*;

use super::{Session, intro};
use crate::app::strategy_menu;
use crate::browser::{screen, task::Slot};
use crate::player::Pace;
use crate::settings::Switch;
use crate::widgets::markup::reveal;
use crate::widgets::{remount, toggle};

#[derive(Clone, Copy)]
struct Panel {
    switch: Switch,
    tab: fn() -> String,
    view: fn(Session) -> AnyView,
}

const DELAY_MILLIS: u32 = 60;
const TREE: &str = "panel-tree";
const PRUNE: &str = "panel-prune";
const PANELS: [Panel; 5] = [
    Panel {
        switch: Switch { name: "panel-memory", default: true },
        tab: || t!(tab_memory),
        view: |session| (session.lesson.panel)(session),
    },
    Panel { switch: Switch { name: "panel-code", default: true }, tab: || t!(code), view: code::view },
    Panel { switch: Switch { name: TREE, default: true }, tab: || t!(tab_tree), view: tree::view },
    Panel { switch: Switch { name: "panel-figures", default: false }, tab: || t!(figures), view: figures::view },
    Panel { switch: Switch { name: PRUNE, default: false }, tab: || t!(why_prune), view: prune::view },
];

/// A strip of switches, and the panels that are on. On a narrow screen the switches act as tabs.
pub fn view(session: Session, extras: AnyView) -> impl IntoView {
    let (app, narrow, tab) = (session.app, screen::is_narrow(), RwSignal::new(PANELS[0].switch.name));
    let is_open = move |Panel { switch, .. }| if narrow.get() { tab.get() == switch.name } else { app.is_on(switch) };
    // The panels cost as much to lay out as all the rest, so the board is drawn without waiting for them.
    let ready = RwSignal::new(false);
    Slot::new().start(async move {
        TimeoutFuture::new(DELAY_MILLIS).await;
        ready.set(true);
    });
    // In Predict the tree would give the answer away. A beginner's introduction has room for nothing else.
    let is_wanted =
        move |panel: Panel| if panel.switch.name == TREE { !session.quiz.is_on() } else { !intro::is_on(session) };
    let frame = NodeRef::<Div>::new();
    let switch = move |panel: Panel| {
        let flip = move |on| {
            if narrow.get_untracked() {
                return tab.set(panel.switch.name);
            }
            app.switch(panel.switch, on);
            // The new card may lie below the others, out of view.
            let frame = frame.get_untracked().filter(|_| on);
            request_animation_frame(move || {
                _ = frame.map(|frame| reveal(&frame, &format!(".{} > *", panel.switch.name)))
            });
        };
        view! { <span hidden=move || !is_wanted(panel)>{toggle((panel.tab)(), Signal::derive(move || is_open(panel)), flip)}</span> }
    };
    let card = move |panel: Panel| {
        let shown = move || ready.get() && is_open(panel) && is_wanted(panel);
        let card = remount(shown, move || if shown() { (panel.view)(session) } else { ().into_any() });
        view! { <div class=panel.switch.name>{card}</div> }
    };
    // Local search has no tree to draw or to prune.
    let panels = || {
        PANELS.into_iter().filter(|panel| session.strategy.is_complete() || ![TREE, PRUNE].contains(&panel.switch.name))
    };
    view! {
        <div class="side">
            <div class="switches">
                <div role="group" aria-label=t!(panels)>{panels().map(switch).collect::<Vec<_>>()}</div>
                <div>{move || narrow.get().then(|| strategy_menu(app))}{extras}</div>
            </div>
            <div node_ref=frame class=move || if session.pace.get() == Pace::Blur { "panels held" } else { "panels" }>
                {panels().map(card).collect::<Vec<_>>()}
            </div>
        </div>
    }
}
