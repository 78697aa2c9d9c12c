//! What the user's language and settings call squares, strategies and views.

use nqueens_engine::local::StartError;
use nqueens_engine::recipe::Order;
use nqueens_engine::{BoardSize, Line, ProblemError, Square};

use crate::model::listing::Conventions;
use crate::model::{Algo, Family, Knob, Labels, View};

/// Names squares in the way that the user has chosen.
///
/// Its methods take the search's own squares, rows and columns, and name them as they lie on the user's board. So for a
/// search by columns, the search's row 2 is called column 2.
#[derive(Clone, Copy, PartialEq)]
pub struct Names {
    pub size: BoardSize,
    pub labels: Labels,
    pub order: Order,
}

impl Names {
    /// Names for squares that are already on the user's board, and so need no turning.
    pub fn new(size: BoardSize, labels: Labels) -> Self {
        Self { size, labels, order: Order::Rows }
    }

    /// The same names, for the squares of a search that fills the board in `order`.
    pub fn by(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// A square's full name: `row 4, column 1` or `b4`.
    pub fn square(self, square: Square) -> String {
        let square = self.order.turn(square);
        match self.labels {
            Labels::Chess => square.name(self.size),
            _ => t!(square_indices, row = self.in_code(square.row), col = self.in_code(square.col)),
        }
    }

    /// A square's short name: `4, 1` or `b4`.
    pub fn short(self, square: Square) -> String {
        let square = self.order.turn(square);
        match self.labels {
            Labels::Chess => square.name(self.size),
            _ => format!("{}, {}", self.in_code(square.row), self.in_code(square.col)),
        }
    }

    /// A row's coordinate, such as `4`. Indices count from the top, and chess ranks from the bottom.
    pub fn row_label(self, row: u8) -> String {
        self.label(row, self.order == Order::Rows)
    }

    /// A column's coordinate: `1` or `b`.
    pub fn col_label(self, col: u8) -> String {
        self.label(col, self.order == Order::Columns)
    }

    fn label(self, line: u8, is_row_of_board: bool) -> String {
        let square = Square { row: line, col: line };
        match self.labels {
            Labels::Chess if is_row_of_board => square.rank(self.size).to_string(),
            Labels::Chess => square.file(),
            _ => self.in_code(line).to_string(),
        }
    }

    /// A row's short name: `r4`, or with chess names the rank alone.
    pub fn row_tag(self, row: u8) -> String {
        match self.labels {
            Labels::Chess => self.row_label(row),
            _ => t!(row_tag, name = self.row_label(row), order = self.order),
        }
    }

    /// A row's full name: `row 4` or `rank 4`.
    pub fn row(self, row: u8) -> String {
        match self.labels {
            Labels::Chess => t!(rank_named, name = self.row_label(row), order = self.order),
            _ => t!(row_named, name = self.row_label(row), order = self.order),
        }
    }

    /// The conventions in which the listing is written. With chess names it counts from 0.
    pub fn conventions(self) -> Conventions {
        Conventions { is_from_one: self.labels == Labels::OneBased, order: self.order }
    }

    /// The number that the listing has for a row or a column.
    pub fn in_code(self, line: u8) -> u8 {
        line + u8::from(self.labels == Labels::OneBased)
    }

    /// The number that the listing has for an entry of one of the three arrays.
    pub fn entry(self, line: Line, index: usize) -> usize {
        let first = usize::from(self.in_code(0));
        // A rising diagonal's number is the sum of a row's and a column's.
        if line == Line::Rising { index + 2 * first } else { index + first }
    }

    pub fn problem_error(self, error: ProblemError) -> String {
        match error {
            ProblemError::OffBoard(square) => t!(off_board, square = square.to_string(), n = self.size.get()),
            ProblemError::Attack(a, b) => t!(fixed_queens_attack, a = self.square(a), b = self.square(b)),
            ProblemError::QueenOnBlocked(square) => t!(fixed_queen_blocked, square = self.square(square)),
        }
    }

    pub fn start_error(self, error: StartError) -> String {
        // These squares came from the link, which uses chess names, so the message does too.
        let name = |square| Self { labels: Labels::Chess, ..self }.square(square);
        match error {
            StartError::SameRow(a, b) => t!(start_same_row, a = name(a), b = name(b), order = self.order),
            StartError::OnBlocked(square) => t!(start_blocked, square = name(square)),
        }
    }
}

pub fn algo_name(algo: Algo) -> String {
    match algo {
        Algo::Permutations => t!(strategy_permutations),
        Algo::Scan => t!(strategy_scan),
        Algo::Arrays => t!(strategy_arrays),
        Algo::Bitmask => t!(strategy_bitmask),
        Algo::Forward => t!(strategy_forward),
        Algo::Ac3 => t!(strategy_ac3),
        Algo::Mrv => t!(strategy_mrv),
        Algo::Lcv => t!(strategy_lcv),
        Algo::MinConflicts => t!(strategy_min_conflicts),
        Algo::HillClimbing => t!(strategy_hill_climbing),
        Algo::Annealing => t!(strategy_annealing),
        Algo::Genetic => t!(strategy_genetic),
    }
}

pub fn family_name(family: Family) -> String {
    match family {
        Family::Backtracking => t!(family_backtracking),
        Family::Constraints => t!(family_constraints),
        Family::Local => t!(family_local),
    }
}

pub fn knob_name(knob: Knob) -> String {
    match knob {
        Knob::Sideways => t!(sideways),
        Knob::Restarts => t!(restarts),
        Knob::Temperature => t!(first_temperature),
        Knob::Cooling => t!(cooling),
        Knob::Population => t!(population),
        Knob::Mutation => t!(mutation),
        Knob::Generations => t!(generations),
    }
}

pub fn view_name(view: View) -> String {
    match view {
        View::Watch => t!(view_watch),
        View::Compare => t!(view_compare),
        View::Solve => t!(view_solve),
        View::Solutions => t!(view_solutions),
        View::Debug => t!(view_debug),
    }
}
