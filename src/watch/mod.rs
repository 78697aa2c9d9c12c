//! The Watch view: what does the search do next, and why?

mod amounts;
mod animation;
mod controls;
mod far_seek;
mod history_export;
mod indexing;
mod inspector;
mod intro;
mod lessons;
mod moves;
mod panels;
mod playable;
mod quiz;
mod scene;
mod score;
mod sentence;
mod timeline_marks;
mod whole_tree;

use animation::AnimationExport;
pub use controls::StrategyMenu;
use controls::{EveryTry, SearchCounters};
use far_seek::FarSeeks;
use history_export::HistoryExport;
use indexing::{Indexing, LastIndex};
use inspector::{Highlights, Inspector};
use intro::{Intro, IntroControls};
use leptos::prelude::*;
use nqueens_engine::plumbing::Recipe;
use nqueens_engine::{Search, Square};
use panels::Panels;
use quiz::{Quiz, QuizControls};
use score::Score;
use sentence::Commentary;
use timeline_marks::{IndexStatus, SolutionMarks};

use crate::app::{self, DataAttributes, Preferences, Router, ViewOutlets};
use crate::browser::screen;
use crate::lasting::Lasting;
use crate::link::{Link, Mode};
use crate::playback::{Playback, PlaybackControls};
use crate::player::{Command, SearchTimeline, Speed};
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
    let recipe = app::linked_recipe();
    let algo = Router::from_context().link().algo();
    let lesson = lessons::of(algo);
    // A local search is recorded once, for the player and the panels.
    let local_run = recipe.local_run();
    let search = || -> Box<dyn Search> {
        match &local_run {
            Some(run) => Box::new(run.replay.clone()),
            None => recipe.search(),
        }
    };
    let playback = Playback::start(SearchTimeline::new(search()), memory.speed);
    let inspector = Inspector::new(playback, algo, &recipe, search(), local_run);
    let order = recipe.order;
    memory.score.update(|score| score.follow(Recipe { strategy: algo.tree().strategy(0), ..recipe.clone() }));
    let recipe = StoredValue::new(recipe);
    let indexing = Indexing::start(playback, recipe, algo.tree(), memory.last_index);
    let quiz = Quiz::new(playback, inspector, lesson, memory.score);
    let intro = Intro::new(playback, inspector, memory.before_intro);
    let highlights = Highlights::provide(order);
    let scene = scene::follow(inspector, lesson, highlights, quiz, Preferences::from_context());

    let outlets = ViewOutlets::from_context();
    outlets.show_attributes(move || attributes(inspector));
    outlets.add_to_share(move || {
        view! {
            <AnimationExport playback recipe />
            <HistoryExport recipe />
        }
    });

    let above_timeline = move || {
        view! {
            <SolutionMarks playback inspector indexing />
            <IndexStatus playback indexing />
        }
    };
    view! {
        <div class="view watch">
            <div class="stage">
                <Board
                    label=label!(board_label, n = inspector.size.get())
                    names=Preferences::from_context().names(inspector.size)
                    scene
                    pointed=highlights.pointed_on_board
                    on_choose=move |square: Square| quiz.answer(Some(order.turn(square)))
                />
            </div>
            <div class="speech">
                <Commentary playback inspector lesson quiz intro highlights />
                <ModeControls quiz intro />
            </div>
            <PlaybackControls playback above_timeline on_command=move |command: Command| intro.command(command)>
                {inspector.capabilities.has_tries.then(|| view! { <EveryTry playback /> })}
                <SearchCounters playback inspector estimate=indexing.estimate />
            </PlaybackControls>
            <Panels playback inspector lesson indexing mode=mode(quiz, intro)>
                <ModeButtons quiz intro />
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
fn ModeButtons(quiz: Quiz, intro: Intro) -> impl IntoView {
    let introduce = move || {
        intro.begin();
        screen::scroll_to_top();
    };
    let predict = move || {
        quiz.toggle();
        screen::scroll_to_top();
    };
    view! {
        <Button small=true label=label!(introduction) on_press=introduce />
        <Show when=move || quiz.is_possible()>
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
        Mode::Intro => view! { <IntroControls intro /> }.into_any(),
    };
    view! { <Keyed by=move || mode.get()>{mode.get().map(controls)}</Keyed> }
}
