//! Counts the solutions on all workers. A long count is saved as it goes.

use std::ops::Range;

use leptos::prelude::*;
use nqueens_engine::{BoardSize, count};
use nqueens_worker::{CountPieces, CountSymmetric};

use super::save::{self, Save};
use crate::platform::browser::now;
use crate::platform::browser::storage::{self, Area};
use crate::platform::notices::{Notices, Topic};
use crate::platform::pool::{Failure, Pool};
use crate::platform::task::Task;

/// Up to this size the count starts automatically, and is too quick to be worth saving.
const AUTOMATIC_SIZE: usize = 16;
/// About how long one job takes.
const JOB_SECONDS: f64 = 0.1;

#[derive(Clone, Copy, PartialEq)]
pub enum CountStage {
    TooLarge,
    Offered,
    Running,
    Paused,
    Done,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Totals {
    pub all: u64,
    pub unique: u64,
}

/// How far a count has come, as the page shows it.
#[derive(Clone, Copy)]
pub struct Progress {
    pub solutions: u64,
    /// The fraction of the count that is done, from 0 to 1.
    pub done: f64,
    /// The speed of the count, which is known only while it runs.
    pub rate: Option<Rate>,
}

#[derive(Clone, Copy)]
pub struct Rate {
    pub solutions_per_second: f64,
    pub seconds_left: f64,
}

#[derive(Clone, Copy)]
pub struct Counter {
    pub size: BoardSize,
    pub totals: RwSignal<Option<Totals>>,
    /// The count's progress, or `None` until it has been started.
    pub progress: RwSignal<Option<Progress>>,
    pub can_resume: RwSignal<bool>,
    pub task: Task,
    pieces: usize,
    counted: StoredValue<Save>,
    notices: Notices,
}

impl Counter {
    pub fn start(size: BoardSize) -> Self {
        let counter = Self {
            size,
            totals: RwSignal::new(None),
            progress: RwSignal::new(None),
            can_resume: RwSignal::new(true),
            task: Task::new(),
            pieces: count::pieces(size).unwrap_or(0),
            counted: StoredValue::new(Save::default()),
            notices: Notices::from_context(),
        };
        let save = counter.load();
        counter.counted.set_value(save.unwrap_or_default());
        match save {
            Some(save) if save.paused => counter.show_progress(None),
            None if size.get() > AUTOMATIC_SIZE => {}
            _ => counter.run(),
        }
        counter
    }

    pub fn stage(self) -> CountStage {
        if self.size.get() > count::MAX_COUNTED {
            CountStage::TooLarge
        } else if self.totals.get().is_some() {
            CountStage::Done
        } else if self.task.is_running() {
            CountStage::Running
        } else if self.progress.get().is_some() {
            CountStage::Paused
        } else {
            CountStage::Offered
        }
    }

    pub fn run(self) {
        self.save(false);
        self.show_progress(None);
        self.task.start(async move |pool| {
            let symmetric = pool.run(&CountSymmetric(self.size));
            self.count_the_rest(&pool).await?;
            let all = self.counted.get_value().solutions;
            self.totals.set(Some(Totals { all, unique: symmetric.await?.unique(all) }));
            Ok(())
        });
    }

    pub fn pause(self) {
        self.task.cancel();
        self.save(true);
        self.show_progress(None);
    }

    pub fn cancel(self) {
        self.task.cancel();
        storage::remove(Area::Site, &save::key(self.size));
        self.counted.set_value(Save::default());
        self.progress.set(None);
    }

    async fn count_the_rest(self, pool: &Pool) -> Result<(), Failure> {
        let jobs_in_all = ((count::seconds(self.size) / JOB_SECONDS) as usize).max(1);
        let pieces_per_job = self.pieces.div_ceil(jobs_in_all);
        let began = now();
        let at_first = self.counted.get_value();
        while self.counted.get_value().pieces < self.pieces {
            let mut mine = self.counted.get_value();
            let ranges = share_out(mine.pieces..self.pieces, pieces_per_job, pool.size());
            let mut outputs = pool.run_all(ranges.iter().map(|range| CountPieces(self.size, range.clone())).collect());
            for range in ranges {
                let Some(solutions) = outputs.next().await? else { break };
                mine = Save { pieces: range.end, solutions: mine.solutions + solutions, paused: false };
                self.counted.set_value(mine);
                self.save(false);
                if self.task.report(self.done(mine)) {
                    self.show_progress(Some(self.rate_since(at_first, now() - began)));
                }
                // If another tab's count is further along, drop the queued jobs and go on from there.
                if self.counted.get_value() != mine {
                    break;
                }
            }
        }
        Ok(())
    }

    fn done(self, save: Save) -> f64 {
        save.pieces as f64 / self.pieces as f64
    }

    fn rate_since(self, earlier: Save, seconds: f64) -> Rate {
        let counted = self.counted.get_value();
        let done_per_second = (self.done(counted) - self.done(earlier)) / seconds;
        Rate {
            solutions_per_second: (counted.solutions - earlier.solutions) as f64 / seconds,
            seconds_left: (1.0 - self.done(counted)) / done_per_second,
        }
    }

    fn show_progress(self, rate: Option<Rate>) {
        let counted = self.counted.get_value();
        self.progress.set(Some(Progress { solutions: counted.solutions, done: self.done(counted), rate }));
    }

    fn is_saved(self) -> bool {
        (AUTOMATIC_SIZE + 1..=count::MAX_COUNTED).contains(&self.size.get())
    }

    fn load(self) -> Option<Save> {
        if !self.is_saved() {
            return None;
        }
        let key = save::key(self.size);
        let save = Save::parse(&storage::read(Area::Site, &key)?, self.size).filter(|save| save.pieces <= self.pieces);
        if save.is_none() {
            let n = self.size.get();
            self.notices.show(Topic::Storage, move || t!(save_damaged, n = n));
            storage::remove(Area::Site, &key);
        }
        save
    }

    /// Saves the count so far. If another tab has saved a count that is further along, adopts that one.
    fn save(self, paused: bool) {
        let mine = self.counted.get_value();
        let furthest = self.load().filter(|theirs| theirs.pieces > mine.pieces).unwrap_or(mine);
        let save = Save { paused, ..furthest };
        self.counted.set_value(save);
        if self.is_saved() {
            let is_stored = storage::write(Area::Site, &save::key(self.size), &save.to_text(self.size)).is_ok();
            self.can_resume.set(is_stored);
        }
    }
}

/// Cuts the pieces into jobs. For several workers the last jobs shrink, so that all finish together.
fn share_out(mut rest: Range<usize>, per_job: usize, workers: usize) -> Vec<Range<usize>> {
    let smallest = per_job.div_ceil(8);
    let mut jobs = Vec::new();
    while !rest.is_empty() {
        let share = if workers > 1 { rest.len() / (workers + 1) } else { per_job };
        let end = rest.end.min(rest.start + share.clamp(smallest, per_job));
        jobs.push(rest.start..end);
        rest.start = end;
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
