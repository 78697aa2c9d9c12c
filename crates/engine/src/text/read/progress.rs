//! Reports the progress of several passes over a text as one fraction, which never goes down.

use std::cell::Cell;

/// Progress is reported once for every this many bytes.
const STRIDE: usize = 1 << 17;

pub struct ReadProgress<'a> {
    report: &'a dyn Fn(f64),
    /// The fractions at which this pass starts and ends.
    start: Cell<f64>,
    end: Cell<f64>,
    /// Where in the text this pass last reported.
    reported: Cell<usize>,
}

impl<'a> ReadProgress<'a> {
    pub fn new(report: &'a dyn Fn(f64)) -> Self {
        Self { report, start: Cell::new(0.0), end: Cell::new(0.0), reported: Cell::new(0) }
    }

    /// Starts a pass that takes this share of the work that is left.
    pub fn start_pass(&self, share: f64) {
        let start = self.end.get();
        self.start.set(start);
        self.end.set(start + share * (1.0 - start));
        self.reported.set(0);
    }

    pub fn reach(&self, offset: usize, length: usize) {
        if offset >= self.reported.get() + STRIDE {
            self.reported.set(offset);
            let part = (offset as f64 / length as f64).min(1.0);
            (self.report)(self.start.get() + part * (self.end.get() - self.start.get()));
        }
    }
}
