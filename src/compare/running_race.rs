//! One race on screen. Workers run it ahead of its playhead, a board to each.

use leptos::prelude::*;
use nqueens_engine::recipe::Recipe;
use nqueens_worker::{Goal, Leg, RunLeg};

use super::race::{Destination, Moment, Race};
use crate::browser::{now, sleep};
use crate::lasting::Lasting;
use crate::playback::{FarSeekOf, Playback};
use crate::player::{Seek, Speed};
use crate::pool::{Failure, Pool};
use crate::recorded::ReadySearch;
use crate::task::Task;
use crate::text::duration;
use crate::widgets::{Keyed, RunningAhead};

/// Unasked, a race is run ahead for this many legs.
const LEGS_UNASKED: usize = 20;

#[derive(Clone, Copy)]
pub struct RunningRace {
    pub playback: Playback<Race>,
    /// One for each board.
    pub recipes: StoredValue<Vec<Recipe>>,
    pub goal: Goal,
}

impl RunningRace {
    pub fn start(searches: Vec<ReadySearch>, goal: Goal, speed: Lasting<Speed>) -> Self {
        let playback = Playback::start(Race::new(searches.iter().map(ReadySearch::start).collect(), goal, now), speed);
        let recipes = StoredValue::new(searches.into_iter().map(|search| search.recipe).collect());
        let race = Self { playback, recipes, goal };
        race.look_ahead();
        race
    }

    /// Learns how long the timeline is, if that is soon done.
    fn look_ahead(self) {
        let task = Task::new();
        task.start(async move |pool| {
            // A small race needs no worker.
            self.playback.update(Race::look_ahead);
            for _ in 0..LEGS_UNASKED {
                if self.playback.ask(|race| race.length()).is_some() {
                    break;
                }
                let from = self.playback.ask(|race| race.furthest().clone());
                let legs = self.run_legs(&pool, &from).await?;
                self.playback.ask(|race| race.learn(&from, &legs));
                if task.report(None) {
                    self.playback.publish();
                }
            }
            self.playback.publish();
            Ok(())
        });
    }

    async fn run_legs(self, pool: &Pool, from: &Moment) -> Result<Vec<Leg>, Failure> {
        let mut jobs = Vec::new();
        for (recipe, state) in self.recipes.get_value().into_iter().zip(&from.runners) {
            if recipe.strategy.is_random() {
                // A local search is recorded on the page already, and a worker would have to record it again.
                jobs.push(None);
            } else {
                let job = RunLeg { recipe, goal: self.goal, from: state.clone(), waypoints: from.waypoints() };
                jobs.push(Some(pool.run(&job)));
            }
        }
        let mut legs = Vec::new();
        for (number, job) in jobs.into_iter().enumerate() {
            if let Some(job) = job {
                legs.push(job.await?);
            } else {
                sleep(0.0).await;
                legs.push(self.playback.ask(|race| race.run_leg(number, from)));
            }
        }
        Ok(legs)
    }
}

/// Carries out each far seek of the race.
#[component]
pub fn FarSeeks(race: RunningRace) -> impl IntoView {
    let seek = move || race.playback.far_seek();
    let carry_out = move |seek| view! { <SeekInWorkers seek race /> };
    view! { <Keyed by=move || seek().map(|seek| seek.id)>{seek().map(carry_out)}</Keyed> }
}

#[component]
fn SeekInWorkers(seek: FarSeekOf<Race>, race: RunningRace) -> impl IntoView {
    let playback = race.playback;
    let reached = RwSignal::new(seek.from.work);
    let seconds_left = RwSignal::new(None);
    let last_work = match seek.target {
        Destination::Work(work) => Some(work as f64),
        Destination::End if race.goal == Goal::All => playback.ask(Race::work_to_list_all),
        _ => None,
    };
    let task = Task::new();
    task.start(async move |pool| {
        let began = now();
        let mut from = seek.from.clone();
        loop {
            let legs = race.run_legs(&pool, &from).await?;
            match playback.ask(|race| race.seek_along(&from, &legs, seek.target)) {
                Seek::Far(moment) => from = moment,
                outcome => {
                    playback.finish(&seek, |_| outcome);
                    return Ok(());
                }
            }
            if task.report(last_work.map(|last| from.work as f64 / last)) {
                let per_second = (from.work - seek.from.work) as f64 / (now() - began);
                reached.set(from.work);
                seconds_left.set(last_work.map(|last| (last - from.work as f64) / per_second));
            }
        }
    });
    let outlook = Signal::derive(move || match seconds_left.get() {
        Some(seconds) => t!(far_time_left, time = duration(seconds)),
        None => t!(far_unknown),
    });
    view! {
        <RunningAhead
            task
            reached=label!(racing_ahead, count = reached.get())
            outlook
            on_cancel=move || playback.pause()
        />
    }
}
