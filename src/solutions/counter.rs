//! Counts the solutions on all workers. A long count is saved as it goes.

use std::ops::Range;

use leptos::prelude::*;
use nqueens_engine::{BoardSize, count};
use nqueens_worker::{CountPieces, CountSymmetric};

use super::save::{self, Save};
use crate::app::{App, Facts, Topic};
use crate::browser::storage::{self, Area};
use crate::browser::{now, task::Slot};
use crate::pool::Failure;
use crate::widgets::Meter;

/// Up to this size the count starts unasked, and is too short to save.
const AUTOMATIC_SIZE: usize = 16;
/// About how long one job takes.
const JOB_SECONDS: f64 = 0.1;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    TooLarge,
    Offered,
    Running,
    Paused,
    Done,
}

/// How the running count is getting on.
#[derive(Clone, Copy)]
pub struct Rate {
    pub solutions_per_second: f64,
    pub seconds_left: f64,
}

#[derive(Clone, Copy)]
pub struct Counter {
    pub app: App,
    pub size: BoardSize,
    pub stage: RwSignal<Stage>,
    pub so_far: RwSignal<u64>,
    pub rate: RwSignal<Option<Rate>>,
    pub total: RwSignal<Option<u64>>,
    pub unique: RwSignal<Option<u64>>,
    pub can_resume: RwSignal<bool>,
    pub meter: Meter,
    /// About how long one core needs for all of it.
    pub seconds: f64,
    pieces: usize,
    progress: StoredValue<Save>,
    task: Slot,
}

impl Counter {
    pub fn start(app: App, size: BoardSize) -> Self {
        let pieces = count::pieces(size);
        let counter = Self {
            app,
            size,
            stage: RwSignal::new(if pieces.is_some() { Stage::Offered } else { Stage::TooLarge }),
            so_far: RwSignal::new(0),
            rate: RwSignal::new(None),
            total: RwSignal::new(None),
            unique: RwSignal::new(None),
            can_resume: RwSignal::new(true),
            meter: Meter::new(),
            seconds: count::seconds(size),
            pieces: pieces.unwrap_or(0),
            progress: StoredValue::new(Save::default()),
            task: Slot::new(),
        };
        match counter.load() {
            Some(save) => {
                counter.progress.set_value(save);
                if save.paused { counter.halt(Stage::Paused) } else { counter.run() }
            }
            None if size.get() <= AUTOMATIC_SIZE => counter.run(),
            None => {}
        }
        counter
    }

    fn is_saved(self) -> bool {
        (AUTOMATIC_SIZE + 1..=count::MAX_COUNTED).contains(&self.size.get())
    }

    fn load(self) -> Option<Save> {
        let text = self.is_saved().then(|| storage::read(Area::Site, &save::key(self.size)))??;
        let save = Save::parse(&text, self.size).filter(|save| save.pieces <= self.pieces);
        if save.is_none() {
            self.app.notices.show(Topic::Storage, t!(save_damaged, n = self.size.get()));
            storage::remove(Area::Site, &save::key(self.size));
        }
        save
    }

    /// Saves the progress, unless another tab has come further: then takes that tab's.
    fn keep(self, paused: bool) {
        let mine = self.progress.get_value();
        let best = Save { paused, ..self.load().filter(|theirs| theirs.pieces > mine.pieces).unwrap_or(mine) };
        self.progress.set_value(best);
        if self.is_saved() {
            let saved = storage::write(Area::Site, &save::key(self.size), &best.to_text(self.size)).is_ok();
            self.can_resume.maybe_update(|can| std::mem::replace(can, saved) != saved);
        }
    }

    fn done(self) -> f64 {
        self.progress.get_value().pieces as f64 / self.pieces.max(1) as f64
    }

    pub fn run(self) {
        self.keep(false);
        self.halt(Stage::Running);
        self.task.start(async move {
            if let Err(failure) = self.count().await {
                self.halt(Stage::Paused);
                self.app.notices.failure(failure, move || self.run());
            }
        });
    }

    async fn count(self) -> Result<(), Failure> {
        let pool = self.app.pool();
        let symmetric = pool.run(&CountSymmetric(self.size));
        let per_job = self.pieces.div_ceil(((self.seconds / JOB_SECONDS) as usize).max(1));
        let (began, at_first, done_at_first) = (now(), self.progress.get_value().solutions, self.done());
        while let mut mine = self.progress.get_value()
            && mine.pieces < self.pieces
        {
            let ranges = share_out(mine.pieces..self.pieces, per_job, pool.size());
            let mut outputs = pool.run_all(ranges.iter().map(|range| CountPieces(self.size, range.clone())).collect());
            let mut ends = ranges.iter().map(|range| range.end);
            // If another tab overtakes this one, the jobs in hand are dropped.
            while self.progress.get_value() == mine
                && let Some(solutions) = outputs.next().await?
                && let Some(pieces) = ends.next()
            {
                mine = Save { pieces, solutions: mine.solutions + solutions, paused: false };
                self.progress.set_value(mine);
                self.keep(false);
                if self.meter.show(self.done()) {
                    let (seconds, done) = (now() - began, self.done());
                    self.so_far.set(mine.solutions);
                    self.rate.set(Some(Rate {
                        solutions_per_second: (mine.solutions - at_first) as f64 / seconds,
                        seconds_left: seconds * (1.0 - done) / (done - done_at_first),
                    }));
                }
            }
        }
        let total = self.progress.get_value().solutions;
        let unique = Some(symmetric.await?.unique(total));
        self.app.facts.set(Facts { total: Some(total), unique, ..Facts::default() });
        self.total.set(Some(total));
        self.unique.set(unique);
        self.stage.set(Stage::Done);
        Ok(())
    }

    fn halt(self, stage: Stage) {
        self.task.cancel();
        self.stage.set(stage);
        self.rate.set(None);
        self.so_far.set(self.progress.get_value().solutions);
        self.meter.start();
        self.meter.done.set(Some(self.done()));
    }

    pub fn pause(self) {
        self.keep(true);
        self.halt(Stage::Paused);
    }

    pub fn cancel(self) {
        storage::remove(Area::Site, &save::key(self.size));
        self.progress.set_value(Save::default());
        self.halt(Stage::Offered);
    }
}

/// Cuts the pieces into jobs. For several workers the last jobs shrink, so that all finish together.
fn share_out(mut rest: Range<usize>, per_job: usize, workers: usize) -> Vec<Range<usize>> {
    let mut jobs = Vec::new();
    while !rest.is_empty() {
        let share = if workers > 1 { rest.len() / (workers + 1) } else { per_job };
        let end = rest.end.min(rest.start + share.clamp(per_job.div_ceil(8), per_job));
        jobs.push(std::mem::replace(&mut rest.start, end)..end);
    }
    jobs
}

#[cfg(test)]
mod tests {
    #[test]
    fn jobs_cover_every_piece_once() {
        for (pieces, per_job, workers) in [(0..1, 1, 16), (7..1000, 90, 1), (7..1000, 90, 2), (0..999, 999, 3)] {
            assert!(super::share_out(pieces.clone(), per_job, workers).into_iter().flatten().eq(pieces));
        }
    }
}
