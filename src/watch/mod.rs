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
mod watched;
mod whole_tree;
mod worksheet;

use breakpoints::BreakpointControls;
pub use controls::StrategyMenu;
use controls::{EveryTry, SearchCounters};
use far_seek::FarSeeks;
use first_visit::Welcome;
use indexing::{Indexing, LastIndex};
use inspector::{Highlights, Inspector};
use intro::{Intro, IntroControls};
use leptos::prelude::*;
use nqueens_engine::Square;
use nqueens_engine::recipe::Recipe;
use panels::Panels;
use pointing::PointerNote;
use quiz::{Quiz, QuizControls};
use score::Score;
use sentence::Commentary;
use timeline_marks::{IndexStatus, SolutionMarks};
use watched::Watched;
use worksheet::Worksheet;

use crate::app::{self, Preferences, Router};
use crate::browser::screen;
use crate::lasting::Lasting;
use crate::link::{Link, Mode};
use crate::names::algo_name;
use crate::playback::{Playback, PlaybackControls};
use crate::player::{Command, Pace, SearchTimeline, Speed};
use crate::recorded::{ReadySearch, WhenRecorded};
use crate::widgets::board::Board;
use crate::widgets::{Button, Current, Keyed, Show, Toggle};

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
pub fn Watch(memory: WatchMemory) -> AnyView {
    let recipes = || vec![app::linked_recipe()];
    if Router::from_context().link().is_worksheet() {
        let start = |mut searches: Vec<ReadySearch>| StoredValue::new(searches.remove(0));
        let view = |search: Current<StoredValue<ReadySearch>>| {
            view! { <Worksheet search=search.get().get_value() /> }.into_any()
        };
        view! { <WhenRecorded recipes start view /> }.into_any()
    } else {
        let start = move |mut searches: Vec<ReadySearch>| Watched::start(searches.remove(0), memory);
        let view = |watched| view! { <PlayedSearch watched /> }.into_any();
        view! { <WhenRecorded recipes start view /> }.into_any()
    }
}

/// The strategy stays the same from one search to the next.
#[component]
fn PlayedSearch(watched: Current<Watched>) -> impl IntoView {
    let has_tries = watched.get_untracked().inspector.capabilities.has_tries;
    let is_welcoming = move || watched.get().is_welcoming.get();
    let narrow = screen::is_narrow();
    let playback = Signal::derive(move || watched.get().playback);
    let on_command = move |command: Command| watched.get_untracked().intro.command(command);
    let above_timeline = move || {
        watched.part(|Watched { playback, inspector, indexing, .. }| {
            view! {
                <SolutionMarks playback inspector indexing />
                <IndexStatus playback indexing />
            }
            .into_any()
        })
    };
    let stage = watched.part(|watched| view! { <Stage watched /> }.into_any());
    let title = watched.part(|watched| view! { <HandoutTitle inspector=watched.inspector /> }.into_any());
    let run_controls = watched.part(|watched| view! { <RunControls watched /> }.into_any());
    let far_seeks = watched.part(|watched| {
        let Watched { playback, recipe, indexing, .. } = watched;
        view! { <FarSeeks playback recipe indexing /> }.into_any()
    });
    view! {
        <div class="view watch" class:welcoming=is_welcoming class:introducing=move || watched.get().intro.is_on()>
            <h2 class="handout-title">{title}</h2>
            <div class="stage">{stage}</div>
            <div class="speech">
                <Commentary watched />
                <Show when=is_welcoming>
                    <Welcome on_begin=move || watched.get_untracked().intro.begin() />
                </Show>
                {run_controls}
            </div>
            <PlaybackControls playback above_timeline on_command>
                {has_tries.then(|| view! { <EveryTry playback /> })}
                <SearchCounters watched />
                <Show when=move || narrow.get()>
                    <div class="actions modes">
                        <StrategyMenu />
                        <ModeButtons watched />
                    </div>
                </Show>
            </PlaybackControls>
            <Panels watched>
                <Show when=move || !narrow.get()>
                    <ModeButtons watched />
                </Show>
            </Panels>
            {far_seeks}
        </div>
    }
}

#[component]
fn HandoutTitle(inspector: Inspector) -> impl IntoView {
    let at_rest = inspector.snapshot_up_to(Pace::Calm);
    let step = move || at_rest.read().counters().steps;
    label!(handout_title, n = inspector.size.get(), strategy = algo_name(inspector.algo), step = step())
}

/// The board, and the note on the square that is pointed at.
#[component]
fn Stage(watched: Watched) -> impl IntoView {
    let Watched { playback, inspector, highlights, quiz, intro, .. } = watched;
    let scene = Memo::new(move |_| watched.scene());
    view! {
        <Board
            label=label!(board_label, n = inspector.size.get())
            names=Preferences::from_context().names(inspector.size)
            scene
            pointed=highlights.pointed_on_board
            on_choose=move |square: Square| watched.choose(square)
        />
        <PointerNote
            inspector
            highlights
            scene
            is_beginner=move || intro.is_on()
            muted=move || playback.is_playing() || quiz.is_on()
        />
    }
}

/// The ways into the introduction and Predict.
#[component]
fn ModeButtons(watched: Current<Watched>) -> impl IntoView {
    let introduce = move || {
        watched.get_untracked().intro.begin();
        screen::scroll_to_top();
    };
    let predict = move || {
        watched.get_untracked().quiz.toggle();
        screen::scroll_to_top();
    };
    let is_introducing = move || watched.get().intro.is_on();
    view! {
        <Show when=move || !watched.get().is_welcoming.get() && !is_introducing()>
            <Button small=true label=label!(introduction) on_press=introduce />
        </Show>
        <Show when=move || watched.get().quiz.is_possible() && !is_introducing()>
            <Toggle label=label!(predict) pressed=move || watched.get().quiz.is_on() on_press=predict />
        </Show>
    }
}

/// The buttons of Predict, of the introduction, or of the breakpoints.
#[component]
fn RunControls(watched: Watched) -> impl IntoView {
    let controls = move |mode| match mode {
        Mode::Predict => view! { <QuizControls quiz=watched.quiz /> }.into_any(),
        _ => view! { <IntroControls intro=watched.intro /> }.into_any(),
    };
    view! {
        <Keyed by=move || watched.mode()>{watched.mode().map(controls)}</Keyed>
        <BreakpointControls breakpoints=watched.breakpoints />
    }
}
