//! Places from which a seek can start, for a timeline that has no index.

const CAPACITY: usize = 2048;

pub trait Checkpoint: Clone {
    /// How far it is from the start.
    fn distance(&self) -> u64;
}

/// Checkpoints spread evenly from the start to the furthest point seen. When the list is full, every
/// other one goes, so its memory is bounded however far the timeline runs.
pub struct Checkpoints<C> {
    kept: Vec<C>,
    spacing: u64,
    furthest: C,
}

impl<C: Checkpoint> Checkpoints<C> {
    pub fn new(start: C) -> Self {
        let mut kept = Vec::with_capacity(CAPACITY);
        kept.push(start.clone());
        Self { kept, spacing: 1, furthest: start }
    }

    /// How far apart checkpoints are worth recording.
    pub fn spacing(&self) -> u64 {
        self.spacing
    }

    pub fn furthest(&self) -> &C {
        &self.furthest
    }

    pub fn record(&mut self, checkpoint: &C) {
        let distance = checkpoint.distance();
        if distance <= self.furthest.distance() {
            return;
        }
        self.furthest.clone_from(checkpoint);
        let last_kept = self.kept.last().map_or(0, C::distance);
        if distance >= last_kept + self.spacing {
            if self.kept.len() == CAPACITY {
                self.thin_out();
            }
            self.kept.push(checkpoint.clone());
        }
    }

    fn thin_out(&mut self) {
        let spacing_for_half = 2 * self.furthest.distance() / CAPACITY as u64;
        self.spacing = spacing_for_half.max(2 * self.spacing);
        let mut next_wanted = 0;
        self.kept.retain(|checkpoint| {
            let is_wanted = checkpoint.distance() >= next_wanted;
            if is_wanted {
                next_wanted = checkpoint.distance() + self.spacing;
            }
            is_wanted
        });
    }

    /// In order, from the start to the furthest.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &C> {
        self.kept.iter().chain([&self.furthest])
    }

    /// The best one from which to run to a target: the last that has not reached it.
    pub fn before(&self, has_reached_target: impl Fn(&C) -> bool) -> &C {
        self.iter().rfind(|checkpoint| !has_reached_target(checkpoint)).unwrap_or(&self.kept[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Checkpoint for u64 {
        fn distance(&self) -> u64 {
            *self
        }
    }

    #[test]
    fn their_number_is_bounded_however_far_the_timeline_runs() {
        let mut checkpoints = Checkpoints::new(0);
        (0..1_000_000).for_each(|distance| checkpoints.record(&distance));
        assert!(checkpoints.iter().count() <= CAPACITY + 1);
    }
}
