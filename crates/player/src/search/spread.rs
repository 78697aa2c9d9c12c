//! Where the solutions lie along the timeline.

use nqueens_engine::{Counters, Target};

use super::{NEAR_STEPS, SearchTimeline};
use crate::Spread;

const BINS: usize = 160;

/// Some steps, and the solutions that lie somewhere among them.
struct Span {
    from: u64,
    to: u64,
    solutions: u64,
}

impl SearchTimeline {
    pub fn spread(&mut self) -> Spread {
        let known = self.extent().counters;
        let length = known.steps.max(1) as f64;
        let mut spans = self.narrowest_spans(known);
        spans.retain(|span| span.solutions > 0);
        if known.solutions <= Spread::MAX_TICKS {
            Spread::Ticks(spans.iter().map(|span| span.to as f64 / length).collect())
        } else {
            Spread::Density(density(&spans, length))
        }
    }

    fn narrowest_spans(&mut self, known: Counters) -> Vec<Span> {
        let are_seeks_quick = self.index.is_some() || known.steps <= NEAR_STEPS;
        if are_seeks_quick && known.solutions <= Spread::MAX_TICKS {
            return (1..=known.solutions).map(|number| self.exact_span(number)).collect();
        }
        match &self.index {
            Some(index) => index
                .leaves()
                .map(|(from, leaf)| Span { from, to: from + 2 * leaf.nodes, solutions: leaf.solutions })
                .collect(),
            None => self.spans_between_checkpoints(),
        }
    }

    fn exact_span(&mut self, solution: u64) -> Span {
        let (_, position) = self.look_for(&Target::Solution(solution));
        let step = position.counters.steps;
        Span { from: step, to: step, solutions: 1 }
    }

    fn spans_between_checkpoints(&self) -> Vec<Span> {
        let counters: Vec<_> = self.checkpoints.iter().map(|position| position.counters).collect();
        counters
            .windows(2)
            .map(|pair| Span {
                from: pair[0].steps,
                to: pair[1].steps,
                solutions: pair[1].solutions - pair[0].solutions,
            })
            .collect()
    }
}

/// Spreads each span's solutions evenly over the bins that it covers.
fn density(spans: &[Span], length: f64) -> Vec<f64> {
    let in_bins = |step: u64| step as f64 / length * BINS as f64;
    let mut bins = vec![0.0; BINS];
    for span in spans {
        let (from, to) = (in_bins(span.from), in_bins(span.to));
        for (i, bin) in bins.iter_mut().enumerate().take(to.ceil() as usize).skip(from as usize) {
            let overlap = to.min(i as f64 + 1.0) - from.max(i as f64);
            *bin += span.solutions as f64 * overlap / (to - from);
        }
    }
    let fullest = bins.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    bins.into_iter().map(|bin| bin / fullest).collect()
}
