//! The controls that choose which strategies are compared.

use leptos::prelude::*;
use nqueens_engine::local::Tuning;

use crate::i18n::names::algo_name;
use crate::model::{Algo, Choice, ComparePane};
use crate::route::Router;
use crate::route::link::{CompareLink, RACERS};
use crate::views::tuning_fields::{KnobFields, SeedControls};
use crate::widgets::{Button, Fold, Icon, IconButton, Keyed, Select, StrategySelect};

/// A ready-made comparison: a list of strategies, with their settings.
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
    let is_for_trials = router.select(|compare: &CompareLink| compare.pane == ComparePane::Trials);
    let menu = move || {
        let presets = if is_for_trials.get() { FOR_TRIALS } else { FOR_WORK };
        let chosen = router.select(move |compare: &CompareLink| {
            let is_on_screen =
                |preset: &&Preset| preset.algos == compare.algos && preset.tuning() == compare.search.tuning;
            presets.iter().find(is_on_screen).map_or("", |preset| preset.id).to_owned()
        });
        let choose = move |id: String| {
            let Some(preset) = presets.iter().find(|preset| preset.id == id) else { return };
            router.restart_with(|compare: &mut CompareLink| {
                compare.choose(preset.algos.to_vec());
                compare.search.tuning = preset.tuning();
            });
        };
        let options = presets.iter().map(|preset| (preset.id, Signal::derive(preset.name))).collect();
        view! { <Select label=label!(presets) options chosen on_choose=choose /> }
    };
    view! { <Keyed by=move || is_for_trials.get()>{menu()}</Keyed> }
}

/// Changes the list of strategies, and restarts the comparison.
fn change_lineup(router: Router, change: impl FnOnce(&mut Vec<Algo>)) {
    router.restart_with(|compare: &mut CompareLink| {
        let mut racers = compare.racers();
        change(&mut racers);
        compare.choose(racers);
    });
}

/// The folded form of the chosen strategies, each with its own settings. In a race, each board has its strategy's menu.
#[component]
pub fn Lineup(is_race: bool) -> impl IntoView {
    let algos = Router::from_context().select(CompareLink::racers);
    let entry = move |number: usize| {
        let algo = move || algos.read().get(number).copied();
        // A strategy that is chosen twice has its settings only once.
        let tuned = move || Vec::from_iter(algo().filter(|algo| !algos.read()[..number].contains(algo)));
        let name = match is_race {
            true => view! { <b>{move || algo().map(algo_name)}</b> }.into_any(),
            false => view! { <StrategyChoice number /> }.into_any(),
        };
        view! {
            <div class="actions" hidden=move || algo().is_none()>
                {name}
                <RemoveStrategy number />
                <KnobFields algos=Signal::derive(tuned) />
            </div>
        }
    };
    let title = label!(lineup);
    view! {
        <Fold title>
            {(0..*RACERS.end()).map(entry).collect_view()} <div class="actions">
                <AddStrategy label=if is_race { label!(add_board) } else { label!(add_strategy) } />
                <Show when=move || is_race && algos.read().iter().any(|algo| algo.is_local())>
                    <SeedControls />
                </Show>
            </div>
        </Fold>
    }
}

#[component]
fn AddStrategy(label: Signal<String>) -> impl IntoView {
    let router = Router::from_context();
    let has_room = router.select(|compare: &CompareLink| compare.racers().len() < *RACERS.end());
    let add = move || {
        change_lineup(router, |racers| {
            // Min-conflicts is offered first, because it differs most from the default strategies.
            let newcomer = [Algo::MinConflicts].iter().chain(Algo::ALL).find(|algo| !racers.contains(algo));
            racers.extend(newcomer);
        });
    };
    view! {
        <Show when=move || has_room.get()>
            <Button small=true label on_press=add />
        </Show>
    }
}

/// The menu for the strategy in one place of the list, which counts from 0.
#[component]
pub fn StrategyChoice(number: usize) -> impl IntoView {
    let router = Router::from_context();
    let choose = move |algo: Algo| change_lineup(router, |racers| racers[number] = algo);
    let chosen =
        router.select(move |compare: &CompareLink| compare.racers().get(number).copied().unwrap_or(Algo::USUAL));
    view! { <StrategySelect label=label!(strategy_of, number = number + 1) chosen on_choose=choose /> }
}

#[component]
fn RemoveStrategy(number: usize) -> impl IntoView {
    let router = Router::from_context();
    let remove = move || change_lineup(router, |racers| _ = racers.remove(number));
    let can_be_removed = router.select(|compare: &CompareLink| compare.racers().len() > *RACERS.start());
    view! {
        <Show when=move || can_be_removed.get()>
            <IconButton icon=Icon::Close label=label!(remove_board, number = number + 1) on_press=remove />
        </Show>
    }
}
