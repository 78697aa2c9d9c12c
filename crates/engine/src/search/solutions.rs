use super::{Position, Run, Search, Target};
use crate::Square;

/// One solution, and where a search finds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The queens that the search placed, as [`Search::queens`] lists them. Fixed queens are not among them.
    pub queens: Vec<Square>,
    /// The position at which the board became a solution. Its counters give the solution's number.
    pub position: Position,
}

/// An iterator over the solutions of a search, in the order in which it finds them.
///
/// [`Strategy::solutions`](crate::Strategy::solutions) gives all those of a problem. Long work can be
/// done in parts, by limiting the steps and going on later from where they ran out:
///
/// ```
/// # use nqueens_engine::{BoardSize, Problem, Solutions, Strategy};
/// let problem = Problem::open(BoardSize::CHESS);
/// let mut first_part = Strategy::Arrays.solutions(&problem).within_steps(500);
/// assert_eq!(first_part.by_ref().count(), 4);
/// assert!(!first_part.has_ended());
///
/// let mut search = Strategy::Arrays.start(&problem);
/// search.restore(first_part.reached());
/// assert_eq!(Solutions::after(search).count(), 88);
/// ```
pub struct Solutions {
    search: Box<dyn Search>,
    /// Whether the search stands at a solution that is still to be given.
    is_one_waiting: bool,
    /// The step beyond which the search may not go.
    last_step: u64,
    has_ended: bool,
}

impl Solutions {
    /// The solutions after the position where `search` stands. If it stands at a solution, that one is left out.
    pub fn after(search: Box<dyn Search>) -> Self {
        Self { search, is_one_waiting: false, last_step: u64::MAX, has_ended: false }
    }

    /// The solutions from the position where `search` stands, including one that it stands at.
    pub(crate) fn starting_at(search: Box<dyn Search>) -> Self {
        Self { is_one_waiting: search.is_solved(), ..Self::after(search) }
    }

    /// Lets the search take at most `steps` more steps, in place of any earlier limit.
    #[must_use]
    pub fn within_steps(mut self, steps: u64) -> Self {
        self.last_step = self.reached().counters.steps.saturating_add(steps);
        self
    }

    /// Where the search stands: at the solution given last, or wherever it has stopped since.
    pub fn reached(&self) -> &Position {
        self.search.position()
    }

    /// Whether the search has run to its end. If the iterator stops before that, its steps ran out.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    fn current(&self) -> Solution {
        Solution { queens: self.search.queens().to_vec(), position: self.reached().clone() }
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        if self.is_one_waiting {
            self.is_one_waiting = false;
            return Some(self.current());
        }
        let so_far = self.reached().counters;
        let budget = self.last_step.saturating_sub(so_far.steps);
        match self.search.run_to(&Target::Solution(so_far.solutions + 1), budget) {
            Run::Arrived => Some(self.current()),
            Run::Unfinished => None,
            Run::Ended => {
                self.has_ended = true;
                None
            }
        }
    }
}
