//! Finds one solution of each class under rotation and reflection, for "Unique only" and the heat map.

use leptos::prelude::*;
use nqueens_engine::count::{self, Classes, MAX_CLASSIFIED};
use nqueens_engine::{BoardSize, Square};
use nqueens_worker::Classify;

use crate::platform::task::Task;
use crate::widgets::{Busy, Button};

const BORDERS_PER_JOB: usize = 40;
/// Solutions are put into buckets by their top three rows, which take four bits each.
const BUCKET_BITS: u32 = 12;

/// The first solution of each class, packed as [`Classes`] packs them. Sorting two million at once
/// would stall the page, so each bucket is sorted when it is looked at.
#[derive(Default)]
struct Found {
    buckets: Vec<Vec<u64>>,
    /// For each square, how many solutions use it.
    uses: Vec<u64>,
}

impl Found {
    fn add(&mut self, classes: Classes) {
        self.buckets.resize(1 << BUCKET_BITS, Vec::new());
        for first in classes.firsts {
            self.buckets[(first >> (u64::BITS - BUCKET_BITS)) as usize].push(first);
        }
        self.uses.resize(classes.uses.len(), 0);
        for (total, uses) in self.uses.iter_mut().zip(classes.uses) {
            *total += uses;
        }
    }

    fn len(&self) -> usize {
        self.buckets.iter().map(Vec::len).sum()
    }

    /// Up to `count` unique solutions in search order, after the first `skipped`.
    fn get(&mut self, mut skipped: usize, count: usize) -> Vec<u64> {
        let mut firsts = Vec::new();
        for bucket in &mut self.buckets {
            if skipped < bucket.len() && firsts.len() < count {
                bucket.sort_unstable();
                firsts.extend(bucket[skipped..].iter().take(count - firsts.len()));
            }
            skipped = skipped.saturating_sub(bucket.len());
        }
        firsts
    }
}

#[derive(Clone, Copy)]
pub struct UniqueSolutions {
    pub size: BoardSize,
    /// How many classes there are, once the pass has ended.
    len: RwSignal<Option<u64>>,
    found: StoredValue<Found>,
    task: Task,
}

impl UniqueSolutions {
    pub fn new(size: BoardSize) -> Self {
        Self { size, len: RwSignal::new(None), found: StoredValue::default(), task: Task::new() }
    }

    pub fn is_possible(self) -> bool {
        self.size.get() <= MAX_CLASSIFIED
    }

    pub fn len(self) -> Option<u64> {
        self.len.get()
    }

    /// Starts the pass, unless it has been started or the board is too large.
    pub fn find(self) {
        if !self.is_possible() || untrack(|| self.task.is_running() || self.len().is_some()) {
            return;
        }
        self.task.start(async move |pool| {
            let borders = count::borders(self.size).unwrap_or_default();
            let jobs: Vec<_> = borders.chunks(BORDERS_PER_JOB).map(|some| Classify(self.size, some.to_vec())).collect();
            let total = jobs.len() as f64;
            let mut done = 0.0;
            let mut found = Found::default();
            let mut outputs = pool.run_all(jobs);
            while let Some(classes) = outputs.next().await? {
                found.add(classes);
                done += 1.0;
                self.task.report(done / total);
            }
            self.len.set(Some(found.len() as u64));
            self.found.set_value(found);
            Ok(())
        });
    }

    /// The columns of up to `count` unique solutions, after the first `skipped`.
    pub fn get(self, skipped: u64, count: usize) -> Vec<Vec<u8>> {
        self.len.track();
        let firsts = self.found.write_value().get(skipped as usize, count);
        firsts.into_iter().map(|first| Classes::columns(first, self.size)).collect()
    }

    /// How many of all the solutions have a queen on `square`, once the pass has ended.
    pub fn uses(self, square: Square) -> Option<u64> {
        self.len.track();
        self.found.read_value().uses.get(square.offset(self.size)).copied()
    }
}

/// Shows the progress of the search for unique solutions, or why it is not running.
#[component]
pub fn PassStatus(unique: UniqueSolutions) -> impl IntoView {
    view! {
        <Show when=move || !unique.is_possible()>
            <p class="note">{label!(classes_too_large, max = MAX_CLASSIFIED)}</p>
        </Show>
        <Busy task=unique.task label=label!(searching)>
            <Show when=move || unique.is_possible() && unique.len().is_none()>
                <Button small=true label=label!(search_again) on_press=move || unique.find() />
            </Show>
        </Busy>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_stretch_of_the_buckets_is_that_of_the_sorted_list() {
        let size = BoardSize::new(11).unwrap();
        let mut found = Found::default();
        let mut sorted = Vec::new();
        for classes in count::borders(size).unwrap().chunks(7).map(|some| Classes::find(size, some)) {
            sorted.extend_from_slice(&classes.firsts);
            found.add(classes);
        }
        sorted.sort_unstable();
        for skipped in 0..=sorted.len() {
            assert_eq!(found.get(skipped, 28), sorted[skipped..sorted.len().min(skipped + 28)]);
        }
    }
}
