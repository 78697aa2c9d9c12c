//! Where the solutions lie along the timeline.

use nqueens_engine::{Counters, Search, Target};

use super::Player;

/// Up to this many solutions get a tick each.
const MAX_TICKS: u64 = 200;
const BINS: usize = 160;

#[derive(Clone, Debug, PartialEq)]
pub enum Marks {
    /// The place of each solution, from 0 to 1.
    Ticks(Vec<f64>),
    /// The solutions in each of some equal stretches, as a part of the fullest.
    Density(Vec<f64>),
}

impl Player {
    pub fn marks(&mut self) -> Marks {
        let known = self.extent().counters;
        let length = known.steps.max(1) as f64;
        let spans = self.solution_spans(known.solutions);
        if known.solutions <= MAX_TICKS {
            return Marks::Ticks(spans.iter().map(|span| span.to as f64 / length).collect());
        }
        let mut bins = vec![0.0; BINS];
        for Span { from, to, solutions } in spans {
            let (from, to) = (from as f64 / length * BINS as f64, to as f64 / length * BINS as f64);
            for (i, bin) in bins.iter_mut().enumerate().take(to.ceil() as usize).skip(from as usize) {
                *bin += solutions as f64 * (to.min(i as f64 + 1.0) - from.max(i as f64)) / (to - from);
            }
        }
        let fullest = bins.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        Marks::Density(bins.into_iter().map(|bin| bin / fullest).collect())
    }

    /// The narrowest stretches known to hold solutions.
    fn solution_spans(&mut self, total: u64) -> Vec<Span> {
        let mut spans: Vec<_> = match (&self.index, self.search.as_walk()) {
            (Some(index), Some(walk)) if total <= MAX_TICKS => {
                let home = walk.position().clone();
                let exact = |number| {
                    walk.seek(index, &Target::Solution(number));
                    let step = walk.position().counters.steps;
                    Span { from: step, to: step, solutions: 1 }
                };
                let spans = (1..=total).map(exact).collect();
                walk.restore(&home);
                spans
            }
            (Some(index), _) => index
                .leaves()
                .map(|(from, leaf)| Span { from, to: from + 2 * leaf.nodes, solutions: leaf.solutions })
                .collect(),
            (None, _) => {
                let counters = || self.trail.positions().map(|position| position.counters);
                let between = |(a, b): (Counters, Counters)| Span {
                    from: a.steps,
                    to: b.steps,
                    solutions: b.solutions - a.solutions,
                };
                counters().zip(counters().skip(1)).map(between).collect()
            }
        };
        spans.retain(|span| span.solutions > 0);
        spans
    }
}

struct Span {
    from: u64,
    to: u64,
    solutions: u64,
}
