//! The right answers.

use nqueens_engine::count::{self, Symmetric};
use nqueens_engine::{BoardSize, Problem, Strategy};
use nqueens_trace::{ProgrammingLanguage, Value};

use crate::AnswerKind;

/// Solutions are counted up to this size, beyond which counting would delay the verdict.
const LARGEST_COUNTED: usize = 15;
/// A right answer is shown up to this size, beyond which the plain search is slow to find its first solution.
const LARGEST_SHOWN: usize = 20;
const SHOWN_BOARDS: usize = 2;
const SHOWN_CHARACTERS: usize = 600;

/// How many solutions a goal asks for, unless the size is too large to count them.
pub fn solutions_wanted(goal: AnswerKind, size: BoardSize) -> Option<u64> {
    if size.get() > LARGEST_COUNTED {
        return None;
    }
    let total = count::total(size).ok()?;
    Some(match goal {
        AnswerKind::AllBoards | AnswerKind::Count => total,
        AnswerKind::UniqueBoards | AnswerKind::UniqueCount => Symmetric::count(size).unique(total),
        AnswerKind::OneBoard => total.min(1),
    })
}

/// A right answer, as a program might print it.
pub fn right_answer(goal: AnswerKind, size: BoardSize) -> String {
    let wanted = solutions_wanted(goal, size).unwrap_or(1);
    if matches!(goal, AnswerKind::Count | AnswerKind::UniqueCount) {
        return wanted.to_string();
    }
    let shown = if goal == AnswerKind::AllBoards { SHOWN_BOARDS } else { 1 };
    let mut boards: Vec<String> = first_boards(size, shown).iter().map(|rows| rows.join("\n")).collect();
    if wanted > boards.len() as u64 {
        boards.push("…".into());
    }
    boards.join("\n\n")
}

/// The value that LeetCode 51 expects.
pub fn leetcode_answer(size: BoardSize, language: &ProgrammingLanguage) -> String {
    let as_value = |rows: Vec<String>| Value::List(rows.into_iter().map(Value::Text).collect());
    // No more boards than this fit into an excerpt.
    let boards = first_boards(size, SHOWN_CHARACTERS / size.get());
    excerpt(&Value::List(boards.into_iter().map(as_value).collect()).show(language))
}

fn first_boards(size: BoardSize, most: usize) -> Vec<Vec<String>> {
    let row_with_queen =
        |col: u8| (0..size.get()).map(|other| if other == usize::from(col) { 'Q' } else { '.' }).collect();
    let solutions =
        Strategy::Arrays.solutions(&Problem::open(size)).take(if size.get() <= LARGEST_SHOWN { most } else { 0 });
    solutions.map(|solution| solution.queens.iter().map(|queen| row_with_queen(queen.col)).collect()).collect()
}

pub fn excerpt(text: &str) -> String {
    let text = text.trim_matches('\n').trim_end();
    match text.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
