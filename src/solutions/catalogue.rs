//! The solutions in search order: by rank through the index, or else as far as they have been found.

use std::sync::Arc;

use leptos::prelude::*;
use nqueens_engine::{BoardSize, Cursor, Index, IndexPlan, Position, Problem, Run, Search, Strategy, Target};
use nqueens_worker::ListSolutions;

use crate::app::App;
use crate::browser::task::Slot;
use crate::widgets::Meter;

const INDEXED_SIZE: usize = 16;
/// Without an index, solutions are kept as they are found, up to this many.
pub const MOST_FOUND: u64 = 100_000;
/// The search for more rests after this many jobs: on a large board it might never find any.
const PATIENCE: usize = 300;
const FIRST_PAGES: u64 = 200;

#[derive(Clone, Copy)]
pub struct Catalogue {
    pub app: App,
    pub size: BoardSize,
    pub index: RwSignal<Option<Arc<Index>>>,
    pub searching: RwSignal<bool>,
    pub meter: Meter,
    found: RwSignal<Vec<Position>>,
    /// Where the search for more goes on, until it has ended.
    frontier: RwSignal<Option<Position>>,
    finding: Slot,
    indexing: Slot,
}

impl Catalogue {
    pub fn start(app: App, size: BoardSize) -> Self {
        let catalogue = Self {
            app,
            size,
            index: RwSignal::new(None),
            searching: RwSignal::new(false),
            meter: Meter::new(),
            found: RwSignal::default(),
            frontier: RwSignal::new(Some(Position::default())),
            finding: Slot::new(),
            indexing: Slot::new(),
        };
        catalogue.find_up_to(FIRST_PAGES);
        catalogue
    }

    pub fn build_index(self) {
        let problem = Problem::open(self.size);
        let seconds = Strategy::Arrays
            .walk(&problem)
            .filter(|_| self.size.get() <= INDEXED_SIZE)
            .map(|mut walk| walk.estimate().seconds);
        let Some(plan) = seconds.and_then(|seconds| IndexPlan::new(&problem, Strategy::Arrays, seconds)) else {
            return;
        };
        self.indexing.start(async move {
            match self.app.pool().index(plan, self.meter).await {
                Ok(index) => {
                    self.stop();
                    self.index.set(Some(Arc::new(index)));
                }
                Err(failure) => self.app.notices.failure(failure, move || self.build_index()),
            }
        });
    }

    /// How many can be had at once.
    pub fn len(self) -> u64 {
        self.index.read().as_ref().map_or_else(|| self.found.read().len() as u64, |index| index.root().solutions)
    }

    pub fn is_whole(self) -> bool {
        self.index.read().is_some() || self.frontier.read().is_none()
    }

    pub fn steps_searched(self) -> u64 {
        self.frontier.read().as_ref().map_or(0, |position| position.counters.steps)
    }

    /// The positions at up to `count` solutions, after the first `skipped`.
    pub fn get(self, skipped: u64, count: usize) -> Vec<Position> {
        let (Some(index), Some(mut walk)) = (self.index.get(), Strategy::Arrays.walk(&Problem::open(self.size))) else {
            return self.found.read().iter().skip(skipped as usize).take(count).cloned().collect();
        };
        walk.seek(&index, &Target::Solution(skipped + 1));
        let mut at = |number| {
            (walk.run_to(&Target::Solution(number), u64::MAX) == Run::Arrived).then(|| walk.position().clone())
        };
        (skipped + 1..).take(count).map_while(&mut at).collect()
    }

    /// The position at the solution with these columns, if it can be told.
    pub fn locate(self, columns: &[u8]) -> Option<Position> {
        let (Some(index), Some(mut walk)) = (self.index.get(), Strategy::Arrays.walk(&Problem::open(self.size))) else {
            return self.found.read().iter().find(|position| position.cursor.columns == columns).cloned();
        };
        walk.seek(&index, &Target::Cursor(Cursor { columns: columns.to_vec(), tried: 0 }));
        Some(walk.position().clone())
    }

    pub fn find_up_to(self, number: u64) {
        let last = number.min(MOST_FOUND);
        if untrack(|| self.is_whole() || self.len() >= last) {
            return;
        }
        self.searching.set(true);
        self.finding.start(async move {
            for _ in 0..PATIENCE {
                let Some(from) = self.frontier.get_untracked().filter(|from| from.counters.solutions < last) else {
                    break;
                };
                match self.app.pool().run(&ListSolutions { size: self.size, from, last }).await {
                    Ok((found, frontier)) => {
                        if !found.is_empty() {
                            self.found.write().extend(found);
                        }
                        self.frontier.set(frontier);
                    }
                    Err(failure) => {
                        self.app.notices.failure(failure, move || self.find_up_to(number));
                        break;
                    }
                }
            }
            self.searching.set(false);
        });
    }

    pub fn stop(self) {
        self.finding.cancel();
        self.searching.set(false);
    }
}
