//! What a board shows, as plain data.

use nqueens_engine::recipe::Order;
use nqueens_engine::{Board, BoardSize, Line, Problem, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Piece {
    #[default]
    None,
    Queen,
    /// A queen that is given by the problem, and never moves.
    Fixed,
    /// A queen that is being tried, or suggested.
    Ghost,
    /// Where a queen has just been removed.
    Lifted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Accent {
    #[default]
    None,
    Here,
    Conflict,
}

/// A count that a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub count: u64,
    /// From 0 for the least count on the board to 9 for the greatest.
    pub heat: u8,
    pub meaning: Meaning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Count,
    /// The number of conflicts that a move to this square would leave.
    Score,
    /// A `Score` that is the lowest on the board.
    BestScore,
}

/// The value of one cell's signal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub piece: Piece,
    pub accent: Accent,
    pub attacked: bool,
    pub blocked: bool,
    /// Whether the square is in a row that has no safe square left.
    pub is_dead_end: bool,
    pub is_breakpoint: bool,
    /// Whether the square has been removed from its row's domain, for a reason that no cross shows.
    pub excluded: bool,
    /// Whether the last safety test read this square.
    pub read: bool,
    pub number: Option<Number>,
}

impl Cell {
    pub fn has_queen(self) -> bool {
        matches!(self.piece, Piece::Queen | Piece::Fixed)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    size: BoardSize,
    pub cells: Vec<Cell>,
    /// Attacks, each drawn as a line between two squares.
    pub rays: Vec<(Square, Square)>,
    /// The two ends of a highlighted column or diagonal.
    pub beam: Option<(Square, Square)>,
    /// The square of the last move.
    pub here: Option<Square>,
    /// The row to outline, if it is not the row of `here`.
    pub row_to_fill: Option<u8>,
    /// Whether playback is slow enough to highlight the row and the coordinates of the last move, and to animate the queens.
    pub calm: bool,
    pub solved: bool,
    /// Whether the counts on the squares are conflicts, so that high is bad. Otherwise they are solutions.
    pub heat_is_bad: bool,
    pub order: Order,
}

impl Scene {
    pub fn new(size: BoardSize) -> Self {
        let cells = vec![Cell::default(); size.get() * size.get()];
        Self {
            size,
            cells,
            rays: Vec::new(),
            here: None,
            row_to_fill: None,
            calm: true,
            beam: None,
            solved: false,
            heat_is_bad: false,
            order: Order::Rows,
        }
    }

    /// A problem's forbidden squares and fixed queens, with the queens that a search has placed.
    pub fn of_search(problem: &Problem, queens: &[Square]) -> Self {
        let mut scene = Self::new(problem.size());
        scene.block(problem.blocked());
        scene.put(Piece::Fixed, problem.fixed());
        scene.put(Piece::Queen, queens);
        scene
    }

    /// Turns the scene from the search's own squares onto the user's board. A search by columns is transposed.
    pub fn turned(self, order: Order) -> Self {
        if order == Order::Rows {
            return self;
        }
        let turn_ends = |(from, to): (Square, Square)| (order.turn(from), order.turn(to));
        Self {
            cells: Square::all(self.size).map(|square| self.cells[order.turn(square).offset(self.size)]).collect(),
            rays: self.rays.into_iter().map(turn_ends).collect(),
            beam: self.beam.map(turn_ends),
            here: self.here.map(|square| order.turn(square)),
            order,
            ..self
        }
    }

    pub fn size(&self) -> BoardSize {
        self.size
    }

    pub fn cell(&mut self, square: Square) -> &mut Cell {
        &mut self.cells[square.offset(self.size)]
    }

    pub fn put(&mut self, piece: Piece, squares: &[Square]) {
        for &square in squares {
            self.cell(square).piece = piece;
        }
    }

    pub fn block(&mut self, squares: &[Square]) {
        for &square in squares {
            self.cell(square).blocked = true;
        }
    }

    /// Marks the attacked squares of the rows that have no queen. A row with one is plainly taken.
    pub fn mark_attacks(&mut self) {
        self.mark_all_attacks();
        for row in self.cells.chunks_mut(self.size.get()) {
            if row.iter().any(|cell| cell.has_queen()) {
                for cell in row {
                    cell.attacked = false;
                }
            }
        }
    }

    pub fn mark_dead_end(&mut self, row: u8) {
        for col in 0..self.size.get() as u8 {
            self.cell(Square { row, col }).is_dead_end = true;
        }
    }

    /// Marks every square that shares a line with a queen.
    pub fn mark_all_attacks(&mut self) {
        let n = self.size.get();
        let (mut rows, mut cols) = (vec![false; n], vec![false; n]);
        let (mut rise, mut fall) = (vec![false; 2 * n], vec![false; 2 * n]);
        for (r, cells) in self.cells.chunks(n).enumerate() {
            for (c, cell) in cells.iter().enumerate() {
                if cell.has_queen() {
                    (rows[r], cols[c], rise[r + c], fall[n - 1 - r + c]) = (true, true, true, true);
                }
            }
        }
        for (r, cells) in self.cells.chunks_mut(n).enumerate() {
            for (c, cell) in cells.iter_mut().enumerate() {
                cell.attacked = rows[r] || cols[c] || rise[r + c] || fall[n - 1 - r + c];
            }
        }
    }

    /// Writes a count on each square that has one, and shades it by its size among the others.
    pub fn show_heat(&mut self, meaning: Meaning, count: &dyn Fn(Square) -> Option<u64>) {
        let counts: Vec<Option<u64>> = Square::all(self.size).map(count).collect();
        let least = counts.iter().flatten().copied().min().unwrap_or(0);
        let most = counts.iter().flatten().copied().max().unwrap_or(0);
        for (count, cell) in counts.into_iter().zip(&mut self.cells) {
            if let Some(count) = count.filter(|_| !cell.has_queen()) {
                let heat = if most == least { 4 } else { 9 * (count - least) / (most - least) };
                let meaning = if meaning == Meaning::Score && count == least { Meaning::BestScore } else { meaning };
                cell.number = Some(Number { count, heat: heat as u8, meaning });
            }
        }
    }

    pub fn light(&mut self, line: Line, index: usize) {
        let on_line: Vec<_> = Square::all(self.size).filter(|&square| line.index(square, self.size) == index).collect();
        self.beam = on_line.first().copied().zip(on_line.last().copied());
    }

    /// Shows a queen being tried on `square`, and all of `queens` that attack her.
    pub fn reject(&mut self, square: Square, queens: &[Square]) {
        let cell = self.cell(square);
        if !cell.has_queen() {
            cell.piece = Piece::Ghost;
        }
        cell.accent = Accent::Conflict;
        self.show_attackers(square, queens);
    }

    /// Shows that the queen on `to` has just come from `from`.
    pub fn show_move(&mut self, from: Square, to: Square) {
        self.cell(from).piece = Piece::Lifted;
        self.cell(to).accent = Accent::Here;
        self.here = Some(to);
    }

    pub fn suggest(&mut self, square: Square) {
        *self.cell(square) = Cell { piece: Piece::Ghost, accent: Accent::Here, ..Cell::default() };
    }

    /// Joins and rings the queens that attack each other.
    pub fn show_conflicts(&mut self, board: &Board) {
        self.rays = board.conflicts();
        for queen in self.rays.iter().flat_map(|&(a, b)| [a, b]) {
            self.cells[queen.offset(self.size)].accent = Accent::Conflict;
        }
    }

    /// Draws a line to `square` from each of `queens` that attacks it, and rings her.
    pub fn show_attackers(&mut self, square: Square, queens: &[Square]) {
        for attack in square.attackers(queens) {
            self.cell(attack.by).accent = Accent::Conflict;
            self.rays.push((attack.by, square));
        }
    }
}
