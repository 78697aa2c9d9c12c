//! The parameters of the local searches: the strategy that each belongs to, and its allowed range.

use std::ops::RangeInclusive;

use nqueens_engine::local::Tuning;

use super::{Algo, Knob};

impl Knob {
    pub fn algo(self) -> Algo {
        match self {
            Self::Sideways | Self::Restarts => Algo::HillClimbing,
            Self::Temperature | Self::Cooling => Algo::Annealing,
            Self::Population | Self::Mutation | Self::Generations => Algo::Genetic,
        }
    }

    pub fn range(self) -> RangeInclusive<f64> {
        match self {
            Self::Sideways | Self::Restarts => 0.0..=1e6,
            Self::Temperature => 0.1..=1000.0,
            Self::Cooling => 0.5..=1.0,
            Self::Population => 2.0..=1000.0,
            Self::Mutation => 0.0..=1.0,
            Self::Generations => 1.0..=10_000.0,
        }
    }

    pub fn is_whole(self) -> bool {
        !matches!(self, Self::Temperature | Self::Cooling | Self::Mutation)
    }

    pub fn get(self, tuning: Tuning) -> f64 {
        match self {
            Self::Sideways => tuning.sideways.into(),
            Self::Restarts => tuning.restarts.into(),
            Self::Temperature => tuning.temperature,
            Self::Cooling => tuning.cooling,
            Self::Population => tuning.population.into(),
            Self::Mutation => tuning.mutation,
            Self::Generations => tuning.generations.into(),
        }
    }

    /// The value must lie in its [`range`](Self::range).
    pub fn set(self, tuning: &mut Tuning, value: f64) {
        match self {
            Self::Sideways => tuning.sideways = value as u32,
            Self::Restarts => tuning.restarts = value as u32,
            Self::Temperature => tuning.temperature = value,
            Self::Cooling => tuning.cooling = value,
            Self::Population => tuning.population = value as u32,
            Self::Mutation => tuning.mutation = value,
            Self::Generations => tuning.generations = value as u32,
        }
    }
}
