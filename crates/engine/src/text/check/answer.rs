//! Keeps what the checker needs to know about the boards of one size, without keeping every board.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::count::quick_total;
use super::flaws::{Flaw, FlawKind, FlawList, LISTED};
use super::rule::AttackPattern;
use crate::problem::in_order;
use crate::{Board, BoardSize, Problem, Square, Strategy};

/// How many missing solutions a report lists.
const LISTED_MISSING: usize = 5;
/// The search for missing solutions may take this many steps. It gets more for each valid board, which it has to
/// pass.
const SEARCH_STEPS: u64 = 5_000_000;
const STEPS_PER_VALID_BOARD: u64 = 400;

/// The boards of one size in a list, taken as an answer for that size.
#[derive(Clone, Debug)]
pub struct AnswerForSize {
    pub size: BoardSize,
    pub boards: usize,
    /// The number in the whole list of the first of these boards. `last_number` is that of the last.
    pub first_number: usize,
    pub last_number: usize,
    /// The columns of each different solution, and the number of the board that first gave it.
    pub solutions: HashMap<Box<[u8]>, usize>,
    pub flaws: FlawList,
    pub attacks: AttackPattern,
    /// The queens of the first board, row by row.
    pub first_queens: Vec<Square>,
    pub are_all_alike: bool,
    /// Whether every board has exactly N queens.
    pub are_all_full: bool,
    /// A hash of each different full board with an attack. These only have to be counted, and there can be
    /// millions. If two shared a hash, the worst outcome would be a missed diagnosis.
    wrong_boards: HashSet<u64>,
    /// The first boards and their numbers. The report lists them as flaws if another size turns out to be meant.
    first_boards: Vec<(usize, Board)>,
}

impl AnswerForSize {
    pub fn new(size: BoardSize) -> Self {
        Self {
            size,
            boards: 0,
            first_number: 0,
            last_number: 0,
            solutions: HashMap::new(),
            flaws: FlawList::default(),
            attacks: AttackPattern::default(),
            first_queens: Vec::new(),
            are_all_alike: true,
            are_all_full: true,
            wrong_boards: HashSet::new(),
            first_boards: Vec::new(),
        }
    }

    /// Takes the board with this number in the list.
    pub fn push(&mut self, number: usize, board: Board) {
        let queens = in_order(&board.queens);
        if self.boards == 0 {
            self.first_number = number;
            self.first_queens = queens.clone();
        }
        if self.boards < LISTED {
            self.first_boards.push((number, board.clone()));
        }
        self.boards += 1;
        self.last_number = number;
        self.are_all_alike &= queens == self.first_queens;
        self.are_all_full &= queens.len() == self.size.get();

        let conflicts = board.conflicts();
        if let Some(&(one, other)) = conflicts.first() {
            self.attacks.note(&conflicts);
            if self.are_all_full {
                self.wrong_boards.insert(hash(&queens));
            }
            self.flaws.push(number, Flaw::Attack(board, one, other));
        } else if queens.len() < self.size.get() {
            self.flaws.push(number, Flaw::TooFew(board));
        } else {
            let first = *self.solutions.entry(columns(&queens)).or_insert(number);
            if first != number {
                self.flaws.push(number, Flaw::Repeat(board, first));
            }
        }
    }

    /// How many different boards there are, provided that all are full.
    pub fn different_boards(&self) -> usize {
        self.solutions.len() + self.wrong_boards.len()
    }

    /// Whether no other board stands between these in the list.
    pub fn is_unbroken(&self) -> bool {
        self.last_number - self.first_number + 1 == self.boards
    }

    /// Whether the boards are all the solutions and nothing else, repeats aside.
    pub fn has_just_the_solutions(&self) -> bool {
        self.flaws.invalid() == 0 && quick_total(self.size) == Some(self.solutions.len() as u64)
    }

    /// The first few solutions that are not among the boards, as far as a short search finds them.
    pub fn missing(&self) -> Vec<Board> {
        let budget = SEARCH_STEPS + STEPS_PER_VALID_BOARD * self.solutions.len() as u64;
        Strategy::Arrays
            .solutions(&Problem::open(self.size))
            .within_steps(budget)
            .filter(|solution| !self.solutions.contains_key(&columns(&solution.queens)))
            .take(LISTED_MISSING)
            .map(|solution| Board::new(self.size, solution.queens))
            .collect()
    }

    /// Turns every board into a flaw of the wrong size, for a list that is an answer for another size.
    pub fn into_wrong_size(self) -> FlawList {
        let unlisted = self.boards - self.first_boards.len();
        let mut flaws = FlawList::default();
        for (number, board) in self.first_boards {
            flaws.push(number, Flaw::Size(board));
        }
        flaws.add_unlisted(FlawKind::Size, unlisted);
        flaws
    }
}

fn columns(queens: &[Square]) -> Box<[u8]> {
    queens.iter().map(|queen| queen.col).collect()
}

fn hash(queens: &[Square]) -> u64 {
    let mut hasher = DefaultHasher::new();
    queens.hash(&mut hasher);
    hasher.finish()
}
