//! Knuth's estimate of the size of a search tree (The Art of Computer Programming, 7.2.2).
//!
//! A probe follows random choices down from the root. If it had 8, then 5, then 4 choices, it stands
//! for 8, 40 and 160 nodes on those levels. The mean over many probes is the true size.

use crate::random::SplitMix64;
use crate::{Search, Walk, bits};

/// The queens that all probes of one estimate may place, which keeps it to a few milliseconds.
const MAX_PLACEMENTS: usize = 100_000;
const MAX_SLOW_PLACEMENTS: usize = 10_000;
/// Probing stops after `FIRST_PROBES` if they show fewer than `SMALL_TREE_NODES`: a tree that small is
/// soon counted exactly, so a better estimate is not worth waiting for.
const FIRST_PROBES: usize = 600;
const SMALL_TREE_NODES: f64 = 2e8;
/// A mean is reported only if its standard error is at most this part of it.
const MAX_RELATIVE_ERROR: f64 = 0.1;

/// The size of a tree, as estimated by random probes. A figure is `None` if the probes disagree too much.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The estimated number of nodes, including the root.
    pub nodes: Option<f64>,
    /// The estimated number of solutions.
    pub solutions: Option<f64>,
    /// Roughly how many seconds one core needs to count the nodes, however much probes disagree.
    pub seconds: f64,
}

/// Running sums, from which the mean of some numbers and its error follow.
#[derive(Default)]
struct Samples {
    count: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl Samples {
    /// Samples are divided by this before they are squared, or at N=100 their squares could overflow.
    const UNIT: f64 = 1e50;

    fn add(&mut self, sample: f64) {
        self.count += 1.0;
        self.sum += sample;
        self.sum_of_squares += (sample / Self::UNIT).powi(2);
    }

    fn mean(&self) -> f64 {
        self.sum / self.count
    }

    /// The mean, if its standard error is small enough.
    fn reliable_mean(&self) -> Option<f64> {
        let relative_variance = self.sum_of_squares / (self.sum / Self::UNIT).powi(2) - 1.0 / self.count;
        if relative_variance <= MAX_RELATIVE_ERROR.powi(2) { Some(self.mean()) } else { None }
    }
}

/// What the whole tree would hold, if every path were like the one that a probe took.
struct Probe {
    nodes: f64,
    solutions: f64,
}

impl Walk {
    /// Estimates the whole tree. The same tree always gives the same figures.
    ///
    /// ```
    /// # use nqueens_engine::{BoardSize, Problem, Strategy};
    /// let nodes = Strategy::Arrays.walk(&Problem::open(BoardSize::CHESS)).unwrap().estimate().nodes;
    /// assert!((nodes.unwrap() - 2057.0).abs() < 100.0);
    /// ```
    pub fn estimate(&mut self) -> Estimate {
        let home = self.position().clone();
        let mut random = SplitMix64(0);
        let mut nodes = Samples::default();
        let mut solutions = Samples::default();
        let height = self.height().max(1);
        let placements = if self.branching.is_slow_to_walk() { MAX_SLOW_PLACEMENTS } else { MAX_PLACEMENTS };
        // A low tree has few different paths, and needs few probes.
        let most_probes = (placements / height).min(height.pow(3));
        for probes in 0..most_probes {
            if probes == FIRST_PROBES && nodes.reliable_mean().is_some_and(|mean| mean < SMALL_TREE_NODES) {
                break;
            }
            let probe = self.probe(&mut random);
            nodes.add(probe.nodes);
            solutions.add(probe.solutions);
        }
        self.restore(&home);
        Estimate {
            nodes: nodes.reliable_mean(),
            solutions: solutions.reliable_mean(),
            seconds: nodes.mean() * self.branching.nanos_per_node() / 1e9,
        }
    }

    /// Follows random choices from the root to a solution or a dead end.
    fn probe(&mut self, random: &mut SplitMix64) -> Probe {
        self.visit(&[]);
        let mut nodes_on_level = 1.0;
        let mut nodes = 1.0;
        while self.branch().open != 0 {
            let open = self.branch().open;
            let choices = open.count_ones();
            nodes_on_level *= f64::from(choices);
            nodes += nodes_on_level;
            let passed_over = random.below(choices as usize);
            self.push(bits::without_lowest(open, passed_over).trailing_zeros() as u8);
        }
        let solutions = if self.is_solved() { nodes_on_level } else { 0.0 };
        Probe { nodes, solutions }
    }
}
