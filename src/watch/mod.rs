//! The Watch view: what does the search do next, and why?

mod amounts;
mod breakpoints;
mod controls;
mod diagram;
mod export;
mod far_seek;
mod first_visit;
mod indexing;
mod inspector;
mod intro;
mod lessons;
mod moves;
mod panels;
mod playable;
mod pointing;
mod quiz;
mod scene;
mod score;
mod sentence;
mod timeline_marks;
mod whole_tree;
mod worksheet;

use breakpoints::{BreakpointControls, Breakpoints};
pub use controls::StrategyMenu;
use controls::{EveryTry, SearchCounters};
use export::Exports;
use far_seek::FarSeeks;
use first_visit::Welcome;
use indexing::{Indexing, LastIndex};
use inspector::{Highlights, Inspector};
use intro::{Intro, IntroControls};
use leptos::prelude::*;
use nqueens_engine::Square;
use nqueens_engine::plumbing::Recipe;
use panels::Panels;
use pointing::PointerNote;
use quiz::{Quiz, QuizControls};
use score::Score;
use sentence::Commentary;
use timeline_marks::{IndexStatus, SolutionMarks};
use worksheet::Worksheet;

use crate::app::{self, DataAttributes, Preferences, Router, ViewOutlets};
use crate::browser::screen;
use crate::lasting::Lasting;
use crate::link::{Link, Mode};
use crate::names::algo_name;
use crate::playback::{Playback, PlaybackControls};
use crate::player::{Command, Pace, SearchTimeline, Speed};
use crate::recorded::{ReadySearch, WhenRecorded};
use crate::widgets::board::Board;
use crate::widgets::{Button, Keyed, Show, Toggle};

type SearchPlayback = Playback<SearchTimeline>;

/// What Watch keeps from one search to the next, besides its link.
#[derive(Clone, Copy)]
pub struct WatchMemory {
    speed: Lasting<Speed>,
    score: Lasting<Score>,
    before_intro: StoredValue<Option<Link>>,
    last_index: StoredValue<Option<LastIndex>>,
}

impl WatchMemory {
    pub fn new() -> Self {
        Self {
            speed: Lasting::default(),
            score: Lasting::default(),
            before_intro: StoredValue::new(None),
            last_index: StoredValue::new(None),
        }
    }
}

#[component]
pub fn Watch(memory: WatchMemory) -> impl IntoView {
    let view = move |mut searches: Vec<ReadySearch>| {
        let search = searches.remove(0);
        if Router::from_context().link().is_worksheet() {
            view! { <Worksheet search /> }.into_any()
        } else {
            view! { <PlayedSearch search memory /> }.into_any()
        }
    };
    view! { <WhenRecorded recipes=vec![app::linked_recipe()] view /> }
}

#[component]
fn PlayedSearch(search: ReadySearch, memory: WatchMemory) -> impl IntoView {
    let recipe = search.recipe.clone();
    let algo = Router::from_context().link().algo();
    let lesson = lessons::of(algo);
    let playback = Playback::start(SearchTimeline::new(search.start()), memory.speed);
    let inspector = Inspector::new(playback, algo, search);
    let order = recipe.order;
    memory.score.update(|score| score.follow(Recipe { strategy: algo.tree().strategy(0), ..recipe.clone() }));
    let recipe = StoredValue::new(recipe);
    let indexing = Indexing::start(playback, recipe, algo.tree(), memory.last_index);
    let quiz = Quiz::new(playback, inspector, lesson, memory.score);
    let intro = Intro::new(playback, inspector, memory.before_intro);
    let breakpoints = Breakpoints::new(playback, inspector, lesson);
    let is_welcoming = first_visit::follow(inspector);
    let highlights = Highlights::provide(order);
    let preferences = Preferences::from_context();
    let scene = Memo::new(move |_| {
        let mut scene = intro.adapt(scene::of_search(inspector, lesson, highlights, quiz, preferences));
        if is_welcoming.get() {
            first_visit::show_goal(&mut scene, inspector);
        }
        for square in breakpoints.squares() {
            scene.cell(square).is_breakpoint = true;
        }
        scene.turned(order)
    });
    let mode = mode(quiz, intro);
    let choose = move |square: Square| match mode.get_untracked() {
        Some(Mode::Predict) => quiz.answer(Some(order.turn(square))),
        Some(_) => intro.choose(square),
        // A newcomer who clicks the board is not asking for a debugger.
        None if untrack(|| preferences.is_first_visit()) => {}
        None => breakpoints.toggle_square(square),
    };
    let narrow = screen::is_narrow();

    let outlets = ViewOutlets::from_context();
    outlets.show_attributes(move || attributes(inspector));
    outlets.add_to_share(move || view! { <Exports playback inspector lesson indexing recipe /> });

    let at_rest = inspector.snapshot_up_to(Pace::Calm);
    let above_timeline = move || {
        view! {
            <SolutionMarks playback inspector indexing />
            <IndexStatus playback indexing />
        }
    };
    view! {
        <div class="view watch" class:welcoming=is_welcoming class:introducing=move || intro.is_on()>
            <h2 class="handout-title">
                {label!(
                    handout_title, n = inspector.size.get(), strategy = algo_name(algo), step = at_rest.read().counters().steps
                )}
            </h2>
            <div class="stage">
                <Board
                    label=label!(board_label, n = inspector.size.get())
                    names=preferences.names(inspector.size)
                    scene
                    pointed=highlights.pointed_on_board
                    on_choose=choose
                />
                <PointerNote
                    inspector
                    highlights
                    scene
                    is_beginner=move || intro.is_on()
                    muted=move || playback.is_playing() || quiz.is_on()
                />
            </div>
            <div class="speech">
                <Commentary playback inspector lesson quiz intro is_welcoming />
                <Show when=move || is_welcoming.get()>
                    <Welcome intro />
                </Show>
                <ModeControls quiz intro />
                <BreakpointControls breakpoints />
            </div>
            <PlaybackControls playback above_timeline on_command=move |command: Command| intro.command(command)>
                {inspector.capabilities.has_tries.then(|| view! { <EveryTry playback /> })}
                <SearchCounters playback inspector estimate=indexing.estimate />
                <Show when=move || narrow.get()>
                    <div class="actions modes">
                        <StrategyMenu />
                        <ModeButtons quiz intro is_welcoming />
                    </div>
                </Show>
            </PlaybackControls>
            <Panels playback inspector lesson indexing breakpoints intro mode>
                <Show when=move || !narrow.get()>
                    <ModeButtons quiz intro is_welcoming />
                </Show>
            </Panels>
            <FarSeeks playback recipe indexing />
        </div>
    }
}

fn attributes(inspector: Inspector) -> DataAttributes {
    let so_far = inspector.snapshot.read().counters();
    let totals = inspector.extent.get().totals();
    DataAttributes {
        step: Some(so_far.steps),
        steps: totals.map(|totals| totals.steps),
        solutions: Some(so_far.solutions),
        total: totals.map(|totals| totals.solutions),
        tries: Some(so_far.tries),
        conflicts: inspector
            .local_run
            .read_value()
            .as_ref()
            .map(|run| run.steps[so_far.steps as usize].conflicts.into()),
        ..DataAttributes::default()
    }
}

/// The mode that is in force. A link may ask for one that its strategy cannot give.
fn mode(quiz: Quiz, intro: Intro) -> Signal<Option<Mode>> {
    Signal::derive(move || {
        if quiz.is_on() {
            Some(Mode::Predict)
        } else if intro.is_on() {
            Some(Mode::Intro)
        } else {
            None
        }
    })
}

/// The ways into the introduction and Predict.
#[component]
fn ModeButtons(quiz: Quiz, intro: Intro, is_welcoming: Memo<bool>) -> impl IntoView {
    let introduce = move || {
        intro.begin();
        screen::scroll_to_top();
    };
    let predict = move || {
        quiz.toggle();
        screen::scroll_to_top();
    };
    view! {
        <Show when=move || !is_welcoming.get() && !intro.is_on()>
            <Button small=true label=label!(introduction) on_press=introduce />
        </Show>
        <Show when=move || quiz.is_possible() && !intro.is_on()>
            <Toggle label=label!(predict) pressed=move || quiz.is_on() on_press=predict />
        </Show>
    }
}

/// The buttons of whichever of the two is running.
#[component]
fn ModeControls(quiz: Quiz, intro: Intro) -> impl IntoView {
    let mode = mode(quiz, intro);
    let controls = move |mode| match mode {
        Mode::Predict => view! { <QuizControls quiz /> }.into_any(),
        _ => view! { <IntroControls intro /> }.into_any(),
    };
    view! { <Keyed by=move || mode.get()>{mode.get().map(controls)}</Keyed> }
}
