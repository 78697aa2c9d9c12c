//! The controls that choose which strategies are compared.

use leptos::prelude::*;
use nqueens_engine::local::Tuning;

use crate::app::Router;
use crate::link::{Algo, Choice, ComparePane, Link, RACERS};
use crate::widgets::{Button, Icon, IconButton, Select, StrategySelect};

/// A ready comparison.
struct Preset {
    id: &'static str,
    name: fn() -> String,
    algos: &'static [Algo],
    sideways: u32,
    restarts: u32,
}

const PLAIN: Preset = Preset { id: "", name: || t!(presets), algos: &[], sideways: 0, restarts: 0 };
const LOCAL: Preset = Preset {
    id: "local",
    name: || t!(family_local),
    algos: &[Algo::MinConflicts, Algo::HillClimbing, Algo::Annealing, Algo::Genetic],
    sideways: 100,
    restarts: 50,
};

const FOR_WORK: &[Preset] = &[
    PLAIN,
    Preset { id: "tree", name: || t!(preset_same_tree), algos: &[Algo::Scan, Algo::Arrays, Algo::Bitmask], ..PLAIN },
    Preset {
        id: "prune",
        name: || t!(preset_pruning),
        algos: &[Algo::Permutations, Algo::Arrays, Algo::Forward],
        ..PLAIN
    },
    Preset {
        id: "constraints",
        name: || t!(family_constraints),
        algos: &[Algo::Forward, Algo::Ac3, Algo::Mrv, Algo::Lcv],
        ..PLAIN
    },
    LOCAL,
];

const FOR_TRIALS: &[Preset] = &[
    PLAIN,
    Preset { id: "hill", name: || t!(preset_hill), algos: &[Algo::HillClimbing], ..PLAIN },
    Preset { id: "sideways", name: || t!(preset_sideways), algos: &[Algo::HillClimbing], sideways: 100, ..PLAIN },
    Preset { id: "restarts", name: || t!(preset_restarts), algos: &[Algo::HillClimbing], restarts: 1000, ..PLAIN },
    LOCAL,
];

impl Preset {
    fn tuning(&self) -> Tuning {
        Tuning { sideways: self.sideways, restarts: self.restarts, ..Tuning::default() }
    }
}

#[component]
pub fn PresetMenu() -> impl IntoView {
    let router = Router::from_context();
    let link = router.link();
    let presets = if link.compare_pane == ComparePane::Trials { FOR_TRIALS } else { FOR_WORK };
    let current = presets.iter().find(|preset| preset.algos == link.algos && preset.tuning() == link.tuning);
    let choose = move |id: String| {
        if let Some(preset) = presets.iter().find(|preset| preset.id == id) {
            router.open(Link { algos: preset.algos.to_vec(), tuning: preset.tuning(), place: None, ..router.link() });
        }
    };
    let options = presets.iter().map(|preset| (preset.id, Signal::derive(preset.name))).collect();
    view! { <Select label=label!(presets) options chosen=current.map_or("", |preset| preset.id) on_choose=choose /> }
}

/// Starts afresh, with the list of strategies changed.
fn change_lineup(router: Router, change: impl FnOnce(&mut Vec<Algo>)) {
    let link = router.link();
    let mut algos = link.racers();
    change(&mut algos);
    router.open(Link { algos, place: None, ..link });
}

#[component]
pub fn AddStrategy(label: Signal<String>) -> impl IntoView {
    let router = Router::from_context();
    let racers = router.link().racers();
    // The first to be offered is the most unlike the usual ones.
    let mut candidates = [Algo::MinConflicts].iter().chain(Algo::ALL).copied();
    let newcomer = candidates.find(|algo| !racers.contains(algo)).filter(|_| racers.len() < *RACERS.end());
    newcomer.map(|algo| {
        let add = move || change_lineup(router, |racers| racers.push(algo));
        view! { <Button small=true label on_press=add /> }
    })
}

/// The menu for the strategy in one place of the list, which counts from 0.
#[component]
pub fn StrategyChoice(number: usize) -> impl IntoView {
    let router = Router::from_context();
    let choose = move |algo: Algo| change_lineup(router, |racers| racers[number] = algo);
    let chosen = router.link().racers()[number];
    view! { <StrategySelect label=label!(strategy_of, number = number + 1) chosen on_choose=choose /> }
}

#[component]
pub fn RemoveStrategy(number: usize) -> impl IntoView {
    let router = Router::from_context();
    let remove = move || change_lineup(router, |racers| _ = racers.remove(number));
    let can_be_removed = router.link().racers().len() > *RACERS.start();
    can_be_removed.then(
        || view! { <IconButton icon=Icon::Close label=label!(remove_board, number = number + 1) on_press=remove /> },
    )
}
