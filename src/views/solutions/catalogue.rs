//! The solutions in search order. With an index any can be looked up by number; without one, only those found so far.

use std::sync::Arc;

use leptos::prelude::*;
use nqueens_engine::index::IndexPlan;
use nqueens_engine::{BoardSize, Cursor, Index, Position, Problem, Search, Solutions, Strategy, Target};
use nqueens_worker::ListSolutions;

use crate::platform::task::Task;

const INDEXED_SIZE: usize = 16;
/// Without an index, solutions are kept as they are found, up to this many.
pub const MOST_FOUND: u64 = 100_000;
/// The search for more solutions pauses after this many jobs, because on a large board it might never find any.
const PATIENCE: usize = 300;
/// This many solutions are found before the user asks for any.
const FIRST_PAGES: u64 = 200;

#[derive(Clone, Copy)]
pub struct Catalogue {
    pub size: BoardSize,
    pub finding: Task,
    pub indexing: Task,
    index: RwSignal<Option<Arc<Index>>>,
    found: RwSignal<Vec<Position>>,
    /// The position from which the search for more solutions resumes, or `None` once it has ended.
    frontier: RwSignal<Option<Position>>,
}

impl Catalogue {
    pub fn start(size: BoardSize) -> Self {
        let catalogue = Self {
            size,
            finding: Task::new(),
            indexing: Task::new(),
            index: RwSignal::new(None),
            found: RwSignal::default(),
            frontier: RwSignal::new(Some(Position::default())),
        };
        catalogue.find_up_to(FIRST_PAGES);
        catalogue
    }

    /// Whether the board is small enough for an index, which puts every solution in reach.
    pub fn gets_index(self) -> bool {
        self.size.get() <= INDEXED_SIZE
    }

    pub fn build_index(self) {
        if !self.gets_index() {
            return;
        }
        self.indexing.start(async move |pool| {
            let problem = Problem::open(self.size);
            let seconds = Strategy::Arrays.walk(&problem).map_or(0.0, |mut walk| walk.estimate().seconds);
            if let Some(plan) = IndexPlan::new(&problem, Strategy::Arrays, seconds) {
                self.index.set(Some(Arc::new(pool.index(plan, &self.indexing.reporter()).await?)));
                self.finding.cancel();
            }
            Ok(())
        });
    }

    /// How many solutions are available without further searching.
    pub fn len(self) -> u64 {
        match self.index.get() {
            Some(index) => index.root().solutions,
            None => self.found.read().len() as u64,
        }
    }

    pub fn is_whole(self) -> bool {
        self.index.read().is_some() || self.frontier.read().is_none()
    }

    pub fn steps_searched(self) -> u64 {
        self.frontier.read().as_ref().map_or(0, |position| position.counters.steps)
    }

    /// The positions at up to `count` solutions, after the first `skipped`.
    pub fn get(self, skipped: u64, count: usize) -> Vec<Position> {
        match self.search_at(&Target::Solution(skipped)) {
            Some(search) => Solutions::after(search).take(count).map(|solution| solution.position).collect(),
            None => self.found.read().iter().skip(skipped as usize).take(count).cloned().collect(),
        }
    }

    /// The search's position at the solution with these columns, if it is indexed or has been found.
    pub fn locate(self, columns: &[u8]) -> Option<Position> {
        match self.search_at(&Target::Cursor(Cursor { columns: columns.to_vec(), tried: 0 })) {
            Some(search) => Some(search.position().clone()),
            None => self.found.read().iter().find(|position| position.cursor.columns == columns).cloned(),
        }
    }

    /// The furthest known position that has passed at most this many solutions.
    pub fn position_after(self, solutions: u64) -> Position {
        match solutions.min(self.len()) {
            0 => Position::default(),
            known => self.get(known - 1, 1).pop().unwrap_or_default(),
        }
    }

    /// A search that stands at `target`, if there is an index to take it there.
    fn search_at(self, target: &Target) -> Option<Box<dyn Search>> {
        let index = self.index.get()?;
        let mut walk = Strategy::Arrays.walk(&Problem::open(self.size))?;
        walk.seek(&index, target);
        Some(Box::new(walk))
    }

    pub fn find_up_to(self, number: u64) {
        let last = number.min(MOST_FOUND);
        if untrack(|| self.is_whole() || self.len() >= last) {
            return;
        }
        self.finding.start(async move |pool| {
            for _ in 0..PATIENCE {
                let Some(from) = self.frontier.get_untracked().filter(|from| from.counters.solutions < last) else {
                    break;
                };
                let (found, frontier) = pool.run(&ListSolutions { size: self.size, from, last }).await?;
                if !found.is_empty() {
                    self.found.write().extend(found);
                }
                self.frontier.set(frontier);
            }
            Ok(())
        });
    }
}
