//! Three strategies walk one tree. This line sets their work for the last step side by side.

use leptos::prelude::*;
use nqueens_engine::{Grain, Strategy};

use crate::app::strategy_name;
use crate::player::Pace;
use crate::watch::Session;
use crate::widgets::drawing;
use crate::widgets::markup::{escape, put};

pub fn view(session: Session) -> AnyView {
    let snapshot = session.held_above(Pace::Calm);
    drawing("same-tree note", move || {
        if snapshot.read().position.counters.steps == 0 {
            return String::new();
        }
        let mut markup = format!("<span>{}</span>", escape(&t!(same_tree)));
        for strategy in [Strategy::Scan, Strategy::Arrays, Strategy::Bitmask] {
            let mut search = strategy.start(&session.problem.read_value());
            search.restore(&snapshot.read().position);
            let checks = if search.backward(Grain::Step) { search.checks_ahead() } else { 0 };
            let tag = if strategy == session.strategy { "b" } else { "span" };
            put!(
                markup,
                "<{tag}>{}</{tag}>",
                escape(&t!(checks_of, strategy = strategy_name(strategy), count = checks))
            );
        }
        markup
    })
}
