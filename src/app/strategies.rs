//! The names of the strategies, and the menu of them in Watch.

use leptos::prelude::*;
use nqueens_engine::Strategy;

use super::App;
use crate::link::Link;
use crate::widgets::select;

pub fn strategy_name(strategy: Strategy) -> String {
    match strategy {
        Strategy::Scan => t!(strategy_scan),
        Strategy::Arrays => t!(strategy_arrays),
        Strategy::Bitmask => t!(strategy_bitmask),
        Strategy::Forward => t!(strategy_forward),
        Strategy::Mrv => t!(strategy_mrv),
        Strategy::MinConflicts(_) => t!(strategy_min_conflicts),
        _ => strategy.name().into(),
    }
}

/// For a menu of all strategies.
pub fn strategy_options() -> Vec<(&'static str, String)> {
    Strategy::all(0).into_iter().map(|strategy| (strategy.name(), strategy_name(strategy))).collect()
}

pub fn strategy_menu(app: App) -> AnyView {
    let chosen = Signal::derive(move || app.opened.read().strategy().name().to_owned());
    select(t!(strategy), strategy_options(), chosen, move |name| {
        let algos = Link::algo(name).filter(|&name| name != Strategy::default().name()).into_iter().collect();
        app.go(Link { algos, at: None, ..app.link.get_untracked() });
    })
}
