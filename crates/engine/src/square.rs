use std::fmt;

use crate::BoardSize;

/// A square, counted from the top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Square {
    /// 0 is the top row.
    pub row: u8,
    /// 0 is the left column.
    pub col: u8,
}

impl Square {
    /// The square in `row` and `col`, both below 100.
    pub const fn new(row: usize, col: usize) -> Self {
        debug_assert!(row < BoardSize::MAX.get() && col < BoardSize::MAX.get());
        Self { row: row as u8, col: col as u8 }
    }

    /// The history code, `r * 100 + c`.
    ///
    /// ```
    /// # use nqueens_engine::Square;
    /// assert_eq!(Square::new(3, 2).code(), 302);
    /// assert_eq!(Square::from_code(302), Some(Square::new(3, 2)));
    /// ```
    pub const fn code(self) -> u16 {
        self.row as u16 * 100 + self.col as u16
    }

    /// The square that a history code stands for, if there is one.
    pub fn from_code(code: u16) -> Option<Self> {
        let row = usize::from(code / 100);
        let col = usize::from(code % 100);
        if row < BoardSize::MAX.get() { Some(Self::new(row, col)) } else { None }
    }

    /// Every square of a board, row by row.
    pub fn all(size: BoardSize) -> impl Iterator<Item = Self> {
        let n = size.get();
        (0..n * n).map(move |i| Self::new(i / n, i % n))
    }

    /// The place of this square in [`Square::all`].
    pub fn offset(self, size: BoardSize) -> usize {
        usize::from(self.row) * size.get() + usize::from(self.col)
    }

    /// Whether a board of this size has the square.
    pub fn is_on(self, size: BoardSize) -> bool {
        usize::from(self.row.max(self.col)) < size.get()
    }

    /// The line along which queens on two different squares attack each other.
    ///
    /// ```
    /// # use nqueens_engine::{Line, Square};
    /// assert_eq!(Square::new(0, 6).line_to(Square::new(1, 7)), Some(Line::Falling));
    /// assert_eq!(Square::new(4, 1).line_to(Square::new(2, 5)), None);
    /// ```
    pub fn line_to(self, other: Self) -> Option<Line> {
        if self == other {
            return None;
        }
        // Whether two squares share a line does not depend on the size of the board.
        Line::ALL.into_iter().find(|line| line.index(self, BoardSize::MAX) == line.index(other, BoardSize::MAX))
    }

    /// The chess name. Files run `a`..`z`, `aa`.., and rank 1 is the bottom row.
    ///
    /// ```
    /// # use nqueens_engine::{BoardSize, Square};
    /// assert_eq!(Square::new(4, 1).name(BoardSize::CHESS), "b4");
    /// ```
    pub fn name(self, size: BoardSize) -> String {
        self.file() + &self.rank(size).to_string()
    }

    /// The letters of the chess name.
    pub fn file(self) -> String {
        let letter = |i: u8| char::from(b'a' + i);
        let mut file = String::new();
        if self.col >= 26 {
            file.push(letter(self.col / 26 - 1));
        }
        file.push(letter(self.col % 26));
        file
    }

    /// The number of the chess name.
    pub fn rank(self, size: BoardSize) -> usize {
        size.get() - usize::from(self.row)
    }

    /// Reads a chess name in either case, if it names a square of this board.
    pub fn from_name(name: &str, size: BoardSize) -> Option<Self> {
        let first_digit = name.find(|c: char| c.is_ascii_digit())?;
        let (file, rank) = name.split_at(first_digit);
        if !file.chars().all(|c| c.is_ascii_alphabetic()) {
            return None;
        }
        let place_in_alphabet = |letter: &u8| usize::from(letter.to_ascii_lowercase() - b'a');
        let col = match file.as_bytes() {
            [only] => place_in_alphabet(only),
            [first, second] => (place_in_alphabet(first) + 1) * 26 + place_in_alphabet(second),
            _ => return None,
        };
        let rank: usize = rank.parse().ok()?;
        let n = size.get();
        if col < n && (1..=n).contains(&rank) { Some(Self::new(n - rank, col)) } else { None }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// A direction in which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Line {
    /// Along a row. Its lines are numbered `r`.
    Row,
    /// Along a column. Its lines are numbered `c`.
    Column,
    /// Bottom left to top right, numbered `r + c`.
    Rising,
    /// Top left to bottom right, numbered `n - 1 - r + c`.
    Falling,
}

impl Line {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];

    /// The number of the line of this direction that passes through `square`.
    pub fn index(self, square: Square, size: BoardSize) -> usize {
        let r = usize::from(square.row);
        let c = usize::from(square.col);
        match self {
            Self::Row => r,
            Self::Column => c,
            Self::Rising => r + c,
            Self::Falling => size.get() - 1 - r + c,
        }
    }

    /// How many lines of this direction a board has.
    pub fn count(self, size: BoardSize) -> usize {
        match self {
            Self::Row | Self::Column => size.get(),
            Self::Rising | Self::Falling => 2 * size.get() - 1,
        }
    }
}
