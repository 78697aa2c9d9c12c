//! Checkpoints for a search that has no index.

use nqueens_engine::{Position, Target};

const CAPACITY: usize = 2048;

/// Positions spread evenly from the start to the furthest step seen. When it is full, every other
/// one goes, so its memory is bounded however far the search runs.
pub struct Trail {
    checkpoints: Vec<Position>,
    spacing: u64,
    furthest: Position,
}

impl Trail {
    pub fn new(start: Position) -> Self {
        let mut checkpoints = Vec::with_capacity(CAPACITY);
        checkpoints.push(start.clone());
        Self { checkpoints, spacing: 1, furthest: start }
    }

    /// How many steps apart positions are worth recording.
    pub fn spacing(&self) -> u64 {
        self.spacing
    }

    pub fn furthest(&self) -> &Position {
        &self.furthest
    }

    pub fn record(&mut self, position: &Position) {
        let steps = position.counters.steps;
        if steps <= self.furthest.counters.steps {
            return;
        }
        self.furthest.clone_from(position);
        if self.checkpoints.last().is_some_and(|last| steps < last.counters.steps + self.spacing) {
            return;
        }
        if self.checkpoints.len() == CAPACITY {
            self.spacing = (2 * steps / CAPACITY as u64).max(2 * self.spacing);
            let mut next = 0;
            self.checkpoints.retain(|kept| {
                let keep = kept.counters.steps >= next;
                next = if keep { kept.counters.steps + self.spacing } else { next };
                keep
            });
        }
        self.checkpoints.push(position.clone());
    }

    /// In order, from the start to the furthest.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = &Position> {
        self.checkpoints.iter().chain([&self.furthest])
    }

    /// The best place from which to run to `target`.
    pub fn before(&self, target: &Target) -> &Position {
        self.positions().rfind(|position| !target.is_reached(position)).unwrap_or(&self.checkpoints[0])
    }
}
