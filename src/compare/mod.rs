//! The Compare view: which strategy is better, and by how much as N grows?

mod chart;
mod growth;
mod large_board;
mod lineup;
mod measurement;
mod million;
mod race;
mod race_pane;
mod racer;
mod running_race;
mod statistics;
mod trials;
mod trials_table;
mod viewport;

use growth::GrowthPane;
use leptos::prelude::*;
use lineup::{AddStrategy, PresetMenu};
use measurement::Measurements;
use million::{LargeResult, MillionPane};
use nqueens_worker::Goal;
use race_pane::RacePane;
use trials::TrialsPane;

use crate::app::Router;
use crate::lasting::Lasting;
use crate::link::{Choice, ComparePane, Link};
use crate::player::Speed;
use crate::tuning_fields::{KnobFields, SeedControls};
use crate::widgets::{Select, Toggle};

/// What Compare keeps from one pane to the next, besides its link.
#[derive(Clone, Copy)]
pub struct CompareMemory {
    race_speed: Lasting<Speed>,
    growth_to_first: Lasting<Measurements>,
    growth_through_all: Lasting<Measurements>,
    large_result: Lasting<Option<LargeResult>>,
}

impl CompareMemory {
    pub fn new() -> Self {
        Self {
            race_speed: Lasting::new(Speed::USUAL_IN_RACE),
            growth_to_first: Lasting::default(),
            growth_through_all: Lasting::default(),
            large_result: Lasting::default(),
        }
    }
}

#[component]
pub fn Compare(memory: CompareMemory) -> impl IntoView {
    let link = Router::from_context().link();
    let Link { compare_pane: pane, goal, .. } = link;
    let measurements = match goal {
        Goal::First => memory.growth_to_first,
        Goal::All => memory.growth_through_all,
    };
    let content = match pane {
        ComparePane::Race => view! { <RacePane speed=memory.race_speed /> }.into_any(),
        ComparePane::Growth => view! { <GrowthPane measurements /> }.into_any(),
        ComparePane::Trials => view! { <TrialsPane /> }.into_any(),
        ComparePane::Million => view! { <MillionPane result=memory.large_result /> }.into_any(),
    };
    let measures_work = matches!(pane, ComparePane::Race | ComparePane::Growth);
    let add = if pane == ComparePane::Race { label!(add_board) } else { label!(add_strategy) };
    let algos = match pane {
        ComparePane::Race | ComparePane::Growth => link.racers(),
        ComparePane::Trials => link.tried(),
        ComparePane::Million => Vec::new(),
    };
    let has_seed = pane == ComparePane::Race && algos.iter().any(|algo| algo.is_local());
    view! {
        <div class="compare" class:racing=pane == ComparePane::Race>
            <div class="switches">
                <div>
                    <PaneSwitch label=label!(race) pane=ComparePane::Race current=pane />
                    <PaneSwitch label=label!(growth) pane=ComparePane::Growth current=pane />
                    <PaneSwitch label=label!(trials) pane=ComparePane::Trials current=pane />
                    <PaneSwitch label=label!(million) pane=ComparePane::Million current=pane />
                </div>
                <div class="options">
                    {measures_work.then(|| view! { <AddStrategy label=add /> })}
                    {(pane != ComparePane::Million).then(|| view! { <PresetMenu /> })}
                    {measures_work.then(|| view! { <GoalMenu goal /> })}
                </div>
            </div>
            <div class="actions tuning">
                <KnobFields algos />
                {has_seed.then(|| view! { <SeedControls /> })}
            </div>
            {content}
        </div>
    }
}

#[component]
fn PaneSwitch(label: Signal<String>, pane: ComparePane, current: ComparePane) -> impl IntoView {
    let router = Router::from_context();
    view! { <Toggle label pressed=pane == current on_press=move || router.change(|link| link.compare_pane = pane) /> }
}

#[component]
fn GoalMenu(goal: Goal) -> impl IntoView {
    let router = Router::from_context();
    let options = vec![(Goal::First.word(), label!(goal_first)), (Goal::All.word(), label!(goal_all))];
    let choose = move |word: String| {
        if let Some(goal) = Goal::from_word(&word) {
            router.open(Link { goal, place: None, ..router.link() });
        }
    };
    view! { <Select label=label!(goal) options chosen=goal.word() on_choose=choose /> }
}
