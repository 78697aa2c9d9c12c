//! The strategies, one to a file.

pub(crate) mod ac3;
pub(crate) mod annealing;
mod arrays;
mod bitmask;
mod forward;
pub(crate) mod genetic;
pub(crate) mod hill_climbing;
mod lcv;
mod min_conflicts;
mod mrv;
mod permutations;
mod row_by_row;
mod scan;

use std::fmt;
use std::str::FromStr;

pub use min_conflicts::{Phase, Repair, RepairStep};

use crate::recipe::Recipe;
use crate::{Capabilities, Problem, Search, Solutions, Walk};

/// A way to search for solutions.
///
/// The work of strategies is compared in *checks*. A check is one read of a square, an array entry, a counter or a
/// mask.
///
/// As text a strategy is its [name](Self::name). A random one is followed by a colon and its seed, and
/// gets seed 0 if it is read without them.
///
/// ```
/// # use nqueens_engine::Strategy;
/// assert_eq!("mrv".parse(), Ok(Strategy::Mrv));
/// assert_eq!(Strategy::MinConflicts(7).to_string(), "min-conflicts:7");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Strategy {
    /// Tests a square by scanning the board above it.
    Scan,
    /// The three-array search of [`plain`](crate::plain).
    #[default]
    Arrays,
    /// The same search on three shifting masks.
    Bitmask,
    /// Forward checking: it gives up on a queen who leaves any later row no square.
    Forward,
    /// Forward checking that takes the row with the fewest squares next.
    Mrv,
    /// Local search from this seed. It ends at one solution, or gives up.
    MinConflicts(u64),
    /// Generate and test: it tries every permutation of the columns, and tests only full boards.
    Permutations,
    /// Forward checking, and then arc consistency among the empty rows.
    Ac3,
    /// Like [`Mrv`](Self::Mrv), but it first tries the square that leaves the other rows the most squares.
    Lcv,
    /// Steepest descent from a random board, with no sideways move and no restart. It often gets stuck.
    HillClimbing(u64),
    /// Simulated annealing. A step is a move that is drawn, whether or not it is made.
    Annealing(u64),
    /// A genetic algorithm. A step is a generation, and the board is its fittest.
    Genetic(u64),
}

impl Strategy {
    /// How many strategies [`all`](Self::all) lists.
    pub const COUNT: usize = 12;

    /// Every strategy. Those that are random get `seed`.
    pub fn all(seed: u64) -> Vec<Self> {
        let all: [Self; Self::COUNT] = [
            Self::Scan,
            Self::Arrays,
            Self::Bitmask,
            Self::Forward,
            Self::Mrv,
            Self::MinConflicts(seed),
            Self::Permutations,
            Self::Ac3,
            Self::Lcv,
            Self::HillClimbing(seed),
            Self::Annealing(seed),
            Self::Genetic(seed),
        ];
        all.to_vec()
    }

    /// The name that links use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Scan => "scan",
            Self::Arrays => "arrays",
            Self::Bitmask => "bitmask",
            Self::Forward => "forward",
            Self::Mrv => "mrv",
            Self::MinConflicts(_) => "min-conflicts",
            Self::Permutations => "permutations",
            Self::Ac3 => "ac3",
            Self::Lcv => "lcv",
            Self::HillClimbing(_) => "hill-climbing",
            Self::Annealing(_) => "annealing",
            Self::Genetic(_) => "genetic",
        }
    }

    /// What its searches can do, whatever the problem.
    pub fn capabilities(self) -> Capabilities {
        match self {
            Self::Scan | Self::Arrays | Self::Bitmask => Capabilities::of_backtracking(true),
            Self::Forward | Self::Mrv | Self::Permutations | Self::Ac3 | Self::Lcv => {
                Capabilities::of_backtracking(false)
            }
            Self::MinConflicts(_) | Self::HillClimbing(_) | Self::Annealing(_) | Self::Genetic(_) => {
                Capabilities::default()
            }
        }
    }

    /// Whether it finds every solution. [`capabilities`](Self::capabilities) tells this and more.
    pub fn is_complete(self) -> bool {
        self.capabilities().lists_every_solution
    }

    /// Whether its run depends on a seed.
    pub fn is_random(self) -> bool {
        self.seed().is_some()
    }

    pub(crate) fn seed(self) -> Option<u64> {
        match self {
            Self::Scan | Self::Arrays | Self::Bitmask | Self::Forward | Self::Mrv => None,
            Self::Permutations | Self::Ac3 | Self::Lcv => None,
            Self::MinConflicts(seed) | Self::HillClimbing(seed) | Self::Annealing(seed) | Self::Genetic(seed) => {
                Some(seed)
            }
        }
    }

    /// A search of `problem`, at step 0.
    ///
    /// ```
    /// # use nqueens_engine::{BoardSize, Problem, Strategy, Target};
    /// let mut search = Strategy::Forward.start(&Problem::open(BoardSize::CHESS));
    /// search.run_to(&Target::End, u64::MAX);
    /// assert_eq!(search.position().counters.steps, 3448);
    /// ```
    pub fn start(self, problem: &Problem) -> Box<dyn Search> {
        match (self.walk(problem), self) {
            (Some(walk), _) => Box::new(walk),
            (None, Self::MinConflicts(seed)) => Box::new(Repair::new(problem, seed)),
            (None, _) => Recipe::new(problem.clone(), self).search(),
        }
    }

    /// A search of `problem` as a [`Walk`], at step 0, if this strategy backtracks.
    pub fn walk(self, problem: &Problem) -> Option<Walk> {
        match self {
            Self::Scan => Some(scan::walk(problem)),
            Self::Arrays => Some(arrays::walk(problem)),
            Self::Bitmask => Some(bitmask::walk(problem)),
            Self::Forward => Some(forward::walk(problem)),
            Self::Mrv => Some(mrv::walk(problem)),
            Self::Permutations => Some(permutations::walk(problem)),
            Self::Ac3 => Some(ac3::walk(problem)),
            Self::Lcv => Some(lcv::walk(problem)),
            Self::MinConflicts(_) | Self::HillClimbing(_) | Self::Annealing(_) | Self::Genetic(_) => None,
        }
    }

    /// The solutions of `problem` that this strategy finds. If the fixed queens are a solution by
    /// themselves, that is the only one, and it has no queens of its own.
    ///
    /// ```
    /// # use nqueens_engine::{BoardSize, Problem, Strategy};
    /// let mut solutions = Strategy::Arrays.solutions(&Problem::open(BoardSize::CHESS));
    /// let first = solutions.next().unwrap();
    /// let columns: Vec<u8> = first.queens.iter().map(|queen| queen.col).collect();
    /// assert_eq!(columns, [0, 4, 7, 5, 2, 6, 1, 3]);
    /// assert_eq!(solutions.count(), 91);
    /// ```
    pub fn solutions(self, problem: &Problem) -> Solutions {
        Solutions::starting_at(self.start(problem))
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.seed() {
            Some(seed) => f.pad(&format!("{}:{seed}", self.name())),
            None => f.pad(self.name()),
        }
    }
}

impl FromStr for Strategy {
    type Err = ParseStrategyError;

    fn from_str(text: &str) -> Result<Self, ParseStrategyError> {
        let named = |name: &str, seed| Self::all(seed).into_iter().find(|strategy| strategy.name() == name);
        let strategy = match text.split_once(':') {
            None => named(text, 0),
            Some((name, seed)) => match seed.parse() {
                Ok(seed) => named(name, seed).filter(|strategy| strategy.is_random()),
                Err(_) => None,
            },
        };
        strategy.ok_or_else(|| ParseStrategyError { text: text.to_string() })
    }
}

/// A text that names no [`Strategy`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseStrategyError {
    /// The text.
    pub text: String,
}

impl fmt::Display for ParseStrategyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not a strategy", self.text)
    }
}

impl std::error::Error for ParseStrategyError {}
