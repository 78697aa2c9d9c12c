use nqueens_engine::{Capabilities, Strategy};

use super::Choice;

/// A strategy as the page offers it, without its seed.
///
/// Only the engine can match on all of `Strategy`. The page matches on this, with no wildcard, so a
/// strategy that lacks a name or a lesson does not compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Algo {
    Permutations,
    Scan,
    Arrays,
    Bitmask,
    Forward,
    Ac3,
    Mrv,
    Lcv,
    MinConflicts,
    HillClimbing,
    Annealing,
    Genetic,
}

const _: () = assert!(Algo::ALL.len() == Strategy::COUNT, "every strategy of the engine needs an `Algo`");

/// The kind of algorithm. The strategy menu is grouped by it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Backtracking,
    Constraints,
    Local,
}

impl Family {
    pub const ALL: [Self; 3] = [Self::Backtracking, Self::Constraints, Self::Local];
}

impl Choice for Algo {
    const ALL: &[Self] = &[
        Self::Permutations,
        Self::Scan,
        Self::Arrays,
        Self::Bitmask,
        Self::Forward,
        Self::Ac3,
        Self::Mrv,
        Self::Lcv,
        Self::MinConflicts,
        Self::HillClimbing,
        Self::Annealing,
        Self::Genetic,
    ];

    fn word(self) -> &'static str {
        self.strategy(0).name()
    }
}

impl Algo {
    pub const USUAL: Self = Self::Arrays;

    pub fn strategy(self, seed: u64) -> Strategy {
        match self {
            Self::Permutations => Strategy::Permutations,
            Self::Scan => Strategy::Scan,
            Self::Arrays => Strategy::Arrays,
            Self::Bitmask => Strategy::Bitmask,
            Self::Forward => Strategy::Forward,
            Self::Ac3 => Strategy::Ac3,
            Self::Mrv => Strategy::Mrv,
            Self::Lcv => Strategy::Lcv,
            Self::MinConflicts => Strategy::MinConflicts(seed),
            Self::HillClimbing => Strategy::HillClimbing(seed),
            Self::Annealing => Strategy::Annealing(seed),
            Self::Genetic => Strategy::Genetic(seed),
        }
    }

    pub fn capabilities(self) -> Capabilities {
        self.strategy(0).capabilities()
    }

    pub fn family(self) -> Family {
        match self {
            Self::Permutations | Self::Scan | Self::Arrays | Self::Bitmask => Family::Backtracking,
            Self::Forward | Self::Ac3 | Self::Mrv | Self::Lcv => Family::Constraints,
            Self::MinConflicts | Self::HillClimbing | Self::Annealing | Self::Genetic => Family::Local,
        }
    }

    pub fn is_local(self) -> bool {
        self.family() == Family::Local
    }

    /// Whether each step places or removes exactly one queen. If not, an `Event` does not describe the whole step.
    pub fn has_steps_of_one_square(self) -> bool {
        !matches!(self, Self::HillClimbing | Self::Annealing | Self::Genetic)
    }

    /// Whether Debug can judge its listing. A local search's listing has its own seeded generator, so Debug sees only one
    /// run of it, and only min-conflicts solves every small board in that run.
    pub fn suits_debug(self) -> bool {
        !self.is_local() || self == Self::MinConflicts
    }

    /// The representative of the strategies that walk the same tree. For scan and bitmask it is the three arrays.
    pub fn tree(self) -> Self {
        match self {
            Self::Scan | Self::Bitmask => Self::Arrays,
            other => other,
        }
    }
}
