//! One search as Watch plays it. A change of size starts another, under the same controls.

use leptos::prelude::*;
use nqueens_engine::Square;
use nqueens_engine::recipe::Recipe;

use super::breakpoints::Breakpoints;
use super::export::Exports;
use super::lessons::{self, Lesson};
use super::{Highlights, Indexing, Inspector, Intro, Quiz, SearchPlayback, WatchMemory, first_visit, scene};
use crate::app::{DataAttributes, Preferences, Router, ViewOutlets};
use crate::browser::{Slot, sleep};
use crate::link::Mode;
use crate::playback::Playback;
use crate::player::SearchTimeline;
use crate::recorded::ReadySearch;
use crate::widgets::board::Scene;

/// The panels cost as much to lay out as all the rest, so the board is drawn this long before them.
const PANELS_DELAY_SECONDS: f64 = 0.06;

#[derive(Clone, Copy)]
pub struct Watched {
    pub recipe: StoredValue<Recipe>,
    pub lesson: &'static dyn Lesson,
    pub playback: SearchPlayback,
    pub inspector: Inspector,
    pub indexing: Indexing,
    pub quiz: Quiz,
    pub intro: Intro,
    pub breakpoints: Breakpoints,
    pub highlights: Highlights,
    pub is_welcoming: Memo<bool>,
    pub is_time_for_panels: RwSignal<bool>,
    preferences: Preferences,
}

impl Watched {
    pub fn start(search: ReadySearch, memory: WatchMemory) -> Self {
        let recipe = search.recipe.clone();
        let algo = Router::from_context().link().algo();
        let lesson = lessons::of(algo);
        let playback = Playback::start(SearchTimeline::new(search.start()), memory.speed);
        let inspector = Inspector::new(playback, algo, search);
        let highlights = Highlights::new(recipe.order);
        memory.score.update(|score| score.follow(Recipe { strategy: algo.tree().strategy(0), ..recipe.clone() }));
        let recipe = StoredValue::new(recipe);
        let indexing = Indexing::start(playback, recipe, algo.tree(), memory.last_index);

        let outlets = ViewOutlets::from_context();
        outlets.show_attributes(move || attributes(inspector));
        outlets.add_to_share(move || view! { <Exports playback inspector lesson indexing recipe /> });

        let is_time_for_panels = RwSignal::new(false);
        Slot::new().start(async move {
            sleep(PANELS_DELAY_SECONDS).await;
            is_time_for_panels.set(true);
        });
        Self {
            recipe,
            lesson,
            playback,
            inspector,
            indexing,
            quiz: Quiz::new(playback, inspector, lesson, memory.score),
            intro: Intro::new(playback, inspector, memory.before_intro),
            breakpoints: Breakpoints::new(playback, inspector, lesson),
            highlights,
            is_welcoming: first_visit::follow(inspector),
            is_time_for_panels,
            preferences: Preferences::from_context(),
        }
    }

    /// The mode that is in force. A link may ask for one that its strategy cannot give.
    pub fn mode(self) -> Option<Mode> {
        if self.quiz.is_on() {
            Some(Mode::Predict)
        } else if self.intro.is_on() {
            Some(Mode::Intro)
        } else {
            None
        }
    }

    /// What the user's board shows.
    pub fn scene(self) -> Scene {
        let of_search = scene::of_search(self.inspector, self.lesson, self.highlights, self.quiz, self.preferences);
        let mut scene = self.intro.adapt(of_search);
        if self.is_welcoming.get() {
            first_visit::show_goal(&mut scene, self.inspector);
        }
        for square in self.breakpoints.squares() {
            scene.cell(square).is_breakpoint = true;
        }
        scene.turned(self.recipe.read_value().order)
    }

    /// Takes a click on the user's board.
    pub fn choose(self, square: Square) {
        let order = self.recipe.read_value().order;
        match untrack(|| self.mode()) {
            Some(Mode::Predict) => self.quiz.answer(Some(order.turn(square))),
            Some(_) => self.intro.choose(square),
            // A newcomer who clicks the board is not asking for a debugger.
            None if untrack(|| self.preferences.is_first_visit()) => {}
            None => self.breakpoints.toggle_square(square),
        }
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
