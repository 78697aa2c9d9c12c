//! Models a program whose test for attacks has a gap, and counts the boards that it would print.

use crate::{BoardSize, Line, Square, bits};

/// Larger boards are not diagnosed, since nobody pastes even as many boards as they have solutions.
const MAX_SIZE: usize = 16;

/// What all the attacks in a list of boards have in common.
#[derive(Clone, Debug, Default)]
pub struct AttackPattern {
    /// The directions in which some queens attack each other.
    pub lines: Vec<Line>,
    /// Whether some attack involves no queen of the first row.
    pub any_off_first_row: bool,
    /// Whether some attack involves no queen of the first column.
    pub any_off_first_column: bool,
}

impl AttackPattern {
    /// Adds the [conflicts](crate::Board::conflicts) of one board.
    pub fn note(&mut self, conflicts: &[(Square, Square)]) {
        for &(one, other) in conflicts {
            if let Some(line) = one.line_to(other)
                && !self.lines.contains(&line)
            {
                self.lines.push(line);
            }
            self.any_off_first_row |= !Gap::FirstRow.hides(one, other);
            self.any_off_first_column |= !Gap::FirstColumn.hides(one, other);
        }
    }
}

/// Where a faulty test does not look.
#[derive(Clone, Copy)]
pub enum Gap {
    Everywhere,
    FirstRow,
    FirstColumn,
}

impl Gap {
    fn hides(self, one: Square, other: Square) -> bool {
        match self {
            Self::Everywhere => true,
            Self::FirstRow => one.row == 0 || other.row == 0,
            Self::FirstColumn => one.col == 0 || other.col == 0,
        }
    }
}

/// The rule of the puzzle, except that the tests along some lines have a gap.
pub struct WeakRule<'a> {
    pub lines: &'a [Line],
    pub gap: Gap,
}

impl WeakRule<'_> {
    /// Whether a program with this rule prints exactly this many boards. The search stops as soon as it
    /// has more, so its time is in proportion to `boards`.
    pub fn allows_exactly(&self, size: BoardSize, boards: usize) -> bool {
        // A program puts one queen in each row, or one in each column, whatever else it gets wrong.
        let by_columns = self.lines.contains(&Line::Row);
        if size.get() > MAX_SIZE || (by_columns && self.lines.contains(&Line::Column)) {
            return false;
        }
        let mut counter = BoardCounter { size, rejected: self.table(size, by_columns), found: 0, limit: boards };
        counter.fill(0, [0; MAX_SIZE]);
        counter.found == boards
    }

    fn rejects(&self, one: Square, other: Square) -> bool {
        match one.line_to(other) {
            Some(line) => !(self.lines.contains(&line) && self.gap.hides(one, other)),
            None => false,
        }
    }

    /// For a queen on each square, the squares that the rule rejects. For a program that goes by columns,
    /// rows and columns are swapped, so that the search can always go by rows.
    fn table(&self, size: BoardSize, by_columns: bool) -> Vec<SquareSet> {
        let turn = |square: Square| if by_columns { Square { row: square.col, col: square.row } } else { square };
        let mut table = Vec::new();
        for queen in Square::all(size) {
            let mut rejected = [0; MAX_SIZE];
            for square in Square::all(size) {
                if self.rejects(turn(queen), turn(square)) {
                    rejected[usize::from(square.row)] |= 1 << square.col;
                }
            }
            table.push(rejected);
        }
        table
    }
}

/// A set of squares. Each row has a mask, with a bit for each column.
type SquareSet = [u16; MAX_SIZE];

/// Backtracking that counts the boards which a rule allows.
struct BoardCounter {
    size: BoardSize,
    /// The [table](WeakRule::table) of the rule.
    rejected: Vec<SquareSet>,
    found: usize,
    /// The search stops once it has found more boards than this.
    limit: usize,
}

impl BoardCounter {
    fn fill(&mut self, row: u8, taken: SquareSet) {
        let n = self.size.get() as u8;
        if row == n {
            self.found += 1;
            return;
        }
        let open = bits::below(n) & !u128::from(taken[usize::from(row)]);
        for col in bits::each(open) {
            if self.found > self.limit {
                return;
            }
            let rejected = &self.rejected[Square { row, col }.offset(self.size)];
            self.fill(row + 1, std::array::from_fn(|r| taken[r] | rejected[r]));
        }
    }
}
