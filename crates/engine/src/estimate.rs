//! Knuth's estimate of the size of a search tree (The Art of Computer Programming, 7.2.2).
//!
//! A probe follows random choices down from the root. If it had 8, then 5, then 4 choices, it stands
//! for 8, 40 and 160 nodes on those levels. The mean over many probes is the true size.

use crate::random::SplitMix64;
use crate::{Search, Walk};

/// The steps down that one estimate may take, which keeps it to a few milliseconds.
const BUDGET: usize = 100_000;
/// A tree that these first probes show to be this small is sooner counted than estimated better.
const FIRST_PROBES: usize = 600;
const SMALL_TREE_NODES: f64 = 2e8;
/// A mean is reported only if its standard error is at most this part of it.
const MAX_RELATIVE_ERROR: f64 = 0.1;

/// What random probes say of a tree. A figure is `None` where they disagree too much.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// Nodes, with the root.
    pub nodes: Option<f64>,
    /// Solutions.
    pub solutions: Option<f64>,
    /// Roughly how many seconds one core needs to count the nodes, however much probes disagree.
    pub seconds: f64,
}

#[derive(Default)]
struct Samples {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Samples {
    /// Squares are taken in these units, since N=100 would overflow them otherwise.
    const UNIT: f64 = 1e50;

    fn add(&mut self, sample: f64) {
        self.count += 1.0;
        self.sum += sample;
        self.squares += (sample / Self::UNIT).powi(2);
    }

    fn mean(&self) -> f64 {
        self.sum / self.count
    }

    fn supported_mean(&self) -> Option<f64> {
        let relative_variance = self.squares / (self.sum / Self::UNIT).powi(2) - 1.0 / self.count;
        (relative_variance <= MAX_RELATIVE_ERROR.powi(2)).then(|| self.mean())
    }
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
        let (mut nodes, mut solutions) = (Samples::default(), Samples::default());
        let height = self.height().max(1);
        for probes in 0..(BUDGET / height).min(height.pow(3)) {
            if probes == FIRST_PROBES && nodes.mean() < SMALL_TREE_NODES && nodes.supported_mean().is_some() {
                break;
            }
            self.visit(&[]);
            let (mut level, mut total) = (1.0, 1.0);
            while let choices @ 1.. = self.branch().open.count_ones() {
                level *= f64::from(choices);
                total += level;
                let col = self.branch().columns().nth(random.below(choices as usize));
                self.push(col.unwrap_or_default());
            }
            nodes.add(total);
            solutions.add(if self.is_solved() { level } else { 0.0 });
        }
        self.restore(&home);
        Estimate {
            nodes: nodes.supported_mean(),
            solutions: solutions.supported_mean(),
            seconds: nodes.mean() * self.branching.nanos_per_node() / 1e9,
        }
    }
}
