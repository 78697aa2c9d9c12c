//! A depth-first walk that keeps no history.
//!
//! The recursive search is fully described by its call stack: the column chosen on each level, and
//! how far the loop of the deepest call has come. From those the next event and the previous one
//! can both be worked out, so the walk runs either way in memory proportional to N.

use std::ops::Range;

use super::{Capabilities, Event, Grain, Position, Search};
use crate::{Problem, Square, Subtree, bits};

/// The choice at one node of the tree: a row, and the columns worth a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The row to fill.
    pub row: u8,
    /// Bit `c` is set if the search will place a queen in column `c`. For a search that does not go from the left,
    /// bit `c` stands for the [column](super::Tree::column) that it tries in place `c` of its own order.
    pub open: u128,
}

impl Branch {
    /// Stands for the choice on a full board, where no row is left.
    pub(crate) const NONE: Self = Self { row: u8::MAX, open: 0 };

    /// Whether the search places a queen in this column.
    pub fn is_open(self, col: u8) -> bool {
        (self.open >> col) & 1 == 1
    }

    /// The open columns, from the left.
    pub fn columns(self) -> impl Iterator<Item = u8> {
        bits::each(self.open)
    }
}

/// The shape of a search tree. A backtracking strategy implements only this, and [`Walk`] does the rest.
pub(crate) trait Branching {
    /// The choice after `queens`, which leave at least one row empty.
    ///
    /// The latest call at each smaller depth was about the first queens of this same list. So a strategy
    /// can keep its state for each depth, work it out from the depth above, and never undo anything.
    fn branch(&mut self, queens: &[Square]) -> Branch;

    /// Whether the strategy tries each row's squares from the left. Then a choice is a column, and the tree of an
    /// open board is its own mirror image.
    fn goes_from_the_left(&self) -> bool {
        true
    }

    /// The column that a choice stands for, at a depth of the current path.
    fn column(&self, _depth: usize, choice: u8) -> u8 {
        choice
    }

    /// The first of `queens` who is attacked by an earlier or a fixed one. A search that prunes has none.
    fn first_attacked(&self, _queens: &[Square]) -> Option<Square> {
        None
    }

    /// Whether each square of a row counts as a try, or only the open ones.
    fn tests_every_square(&self) -> bool;

    /// How many checks the strategy makes, below `queens`, to go through the `tried` columns and then either to place
    /// a queen on `placed` or to find that there is no square for one.
    fn checks(&self, queens: &[Square], tried: Range<u8>, placed: Option<Square>) -> u64;

    /// Fills `levels` with the number of nodes on each level below `queens`, and returns how many are solutions. A
    /// strategy that has no faster way than walking returns `None`.
    fn count_below(&mut self, _queens: &[Square], _levels: &mut [u64]) -> Option<u64> {
        None
    }

    /// Roughly how many nanoseconds it takes to count one node.
    fn nanos_per_node(&self) -> f64;

    /// Whether a step takes many times as long as one of forward checking.
    fn is_slow_to_walk(&self) -> bool {
        false
    }
}

/// A backtracking [`Search`], with access to its tree.
pub struct Walk {
    pub(crate) branching: Box<dyn Branching>,
    position: Position,
    queens: Vec<Square>,
    /// The choice on each level of the path, and the one below it.
    branches: Vec<Branch>,
    /// The number of columns.
    width: u8,
    /// The number of queens to place.
    height: usize,
    tests_every_square: bool,
    goes_from_the_left: bool,
    is_solved: bool,
}

impl Walk {
    pub(crate) fn new(problem: &Problem, branching: impl Branching + 'static) -> Self {
        let mut walk = Self {
            tests_every_square: branching.tests_every_square(),
            goes_from_the_left: branching.goes_from_the_left(),
            is_solved: false,
            branching: Box::new(branching),
            position: Position::default(),
            queens: Vec::new(),
            branches: Vec::new(),
            width: problem.size().get() as u8,
            height: problem.size().get() - problem.fixed().len(),
        };
        walk.open_branch();
        walk.position.counters.solutions = u64::from(walk.is_solved());
        walk
    }

    /// The choice on each level of the current path and, unless the board is full, the next one.
    pub fn branches(&self) -> &[Branch] {
        &self.branches[..self.branches.len().min(self.height)]
    }

    /// Whether the search tests squares that turn out unsafe, or only ever looks at safe ones.
    pub fn rejects_squares(&self) -> bool {
        self.tests_every_square
    }

    /// The number of queens to place.
    pub(crate) fn height(&self) -> usize {
        self.height
    }

    /// The choice below the current path.
    pub(crate) fn branch(&self) -> Branch {
        self.branches[self.queens.len()]
    }

    /// Whether every row has its queen.
    pub(crate) fn is_full(&self) -> bool {
        self.queens.len() == self.height
    }

    /// The column that a choice stands for, at a depth of the current path.
    pub(crate) fn column(&self, depth: usize, choice: u8) -> u8 {
        if self.goes_from_the_left { choice } else { self.branching.column(depth, choice) }
    }

    /// The square that a choice below the current path stands for.
    fn square(&self, choice: u8) -> Square {
        Square { row: self.branch().row, col: self.column(self.queens.len(), choice) }
    }

    /// The choice that the next step takes, unless it is a removal.
    pub(crate) fn next_open(&self) -> Option<u8> {
        bits::lowest(self.branch().open & !bits::below(self.position.cursor.tried))
    }

    /// Asks the strategy for the choice below a path that has just grown.
    fn open_branch(&mut self) {
        self.is_solved = self.is_full() && self.branching.first_attacked(&self.queens).is_none();
        let branch = if self.is_full() { Branch::NONE } else { self.branching.branch(&self.queens) };
        self.branches.push(branch);
    }

    /// Adds a queen to the path, and leaves the counters alone.
    pub(crate) fn push(&mut self, choice: u8) {
        self.queens.push(self.square(choice));
        self.position.cursor.columns.push(choice);
        self.position.cursor.tried = 0;
        self.open_branch();
    }

    /// Takes the last queen off the path, and leaves the counters alone.
    pub(crate) fn pop(&mut self) {
        if let Some(choice) = self.position.cursor.columns.pop() {
            self.branches.pop();
            self.queens.pop();
            self.position.cursor.tried = choice + 1;
            self.is_solved = false;
        }
    }

    /// Moves the loop of the deepest call, and counts the tries that this makes or takes back.
    fn set_tried(&mut self, tried: u8) {
        let open = self.branch().open;
        let tests_every_square = self.tests_every_square;
        let tries_before = |col: u8| {
            if tests_every_square { u64::from(col) } else { u64::from((open & bits::below(col)).count_ones()) }
        };
        let Position { counters, cursor } = &mut self.position;
        counters.tries = counters.tries + tries_before(tried) - tries_before(cursor.tried);
        cursor.tried = tried;
    }

    /// Where the loop of the deepest call ends.
    fn loop_end(&self) -> u8 {
        if self.is_full() { 0 } else { self.width }
    }

    /// Where the loop of the deepest call stood at the last placement or removal. That is just past the last open
    /// column that it has tried.
    fn tried_at_last_step(&self) -> u8 {
        bits::highest(self.branch().open & bits::below(self.position.cursor.tried)).map_or(0, |col| col + 1)
    }

    /// Whether the next event at this grain is a rejected square.
    fn rejects_next(&self, grain: Grain) -> bool {
        let tried = self.position.cursor.tried;
        grain == Grain::Try && self.tests_every_square && tried < self.loop_end() && !self.branch().is_open(tried)
    }

    /// Passes over the subtree of the next open column, as if it had been walked.
    pub(crate) fn skip(&mut self, col: u8, subtree: Subtree) {
        self.set_tried(col + 1);
        let counters = &mut self.position.counters;
        counters.steps += 2 * subtree.nodes;
        counters.solutions += subtree.solutions;
        if self.tests_every_square {
            // Every node but a solution tests a whole row.
            counters.tries += u64::from(self.width) * (subtree.nodes - subtree.solutions);
        } else {
            // Every try places a queen, and that of the subtree's root is already counted.
            counters.tries += subtree.nodes - 1;
        }
    }
}

impl Search for Walk {
    fn forward(&mut self, grain: Grain) -> bool {
        if self.rejects_next(grain) {
            self.set_tried(self.position.cursor.tried + 1);
            return true;
        }
        if let Some(col) = self.next_open() {
            // The loop comes to a safe square: place a queen, and recurse.
            self.set_tried(col + 1);
            self.push(col);
            self.position.counters.solutions += u64::from(self.is_solved());
        } else if self.queens.is_empty() {
            return false;
        } else {
            // The loop runs out: return to the caller, which removes its queen.
            self.set_tried(self.loop_end());
            self.pop();
        }
        self.position.counters.steps += 1;
        true
    }

    fn backward(&mut self, grain: Grain) -> bool {
        // Undo the last event.
        match self.event() {
            Event::Start => return false,
            Event::Rejected(_) => self.set_tried(self.position.cursor.tried - 1),
            Event::Placed(_) => {
                self.position.counters.solutions -= u64::from(self.is_solved());
                self.position.counters.steps -= 1;
                self.pop();
                self.set_tried(self.position.cursor.tried - 1);
            }
            Event::Removed(_) => {
                self.position.counters.steps -= 1;
                self.push(self.position.cursor.tried - 1);
                self.position.cursor.tried = self.loop_end();
            }
        }
        // Unless rejected squares are events, go back over those that came before it too.
        if grain == Grain::Step || !self.tests_every_square {
            self.set_tried(self.tried_at_last_step());
        }
        true
    }

    fn is_at_end(&self, grain: Grain) -> bool {
        self.queens.is_empty() && self.next_open().is_none() && !self.rejects_next(grain)
    }

    fn position(&self) -> &Position {
        &self.position
    }

    fn restore(&mut self, position: &Position) {
        // Go up to where the two paths part, and down the other one.
        let columns = &position.cursor.columns;
        while !columns.starts_with(&self.position.cursor.columns) {
            self.pop();
        }
        for &col in &columns[self.queens.len()..] {
            self.push(col);
        }
        self.position.cursor.tried = position.cursor.tried;
        self.position.counters = position.counters;
    }

    fn event(&self) -> Event {
        // If the deepest loop has not begun, the last event was a placement. Otherwise the last column that it tried
        // tells what happened. An open column had a queen, who has now been removed. Any other column was rejected.
        match self.position.cursor.tried.checked_sub(1) {
            None => self.queens.last().map_or(Event::Start, |&queen| Event::Placed(queen)),
            Some(choice) if self.branch().is_open(choice) => Event::Removed(self.square(choice)),
            Some(choice) => Event::Rejected(self.square(choice)),
        }
    }

    fn queens(&self) -> &[Square] {
        &self.queens
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn checks_ahead(&self) -> u64 {
        if self.is_full() {
            return 0;
        }
        let next = self.next_open();
        let tried = self.position.cursor.tried..next.map_or(self.width, |choice| choice + 1);
        self.branching.checks(&self.queens, tried, next.map(|choice| self.square(choice)))
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities::of_backtracking(self.tests_every_square)
    }

    fn as_walk(&mut self) -> Option<&mut Walk> {
        Some(self)
    }
}
