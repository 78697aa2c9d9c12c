//! Gathers runs of numbers into one list for each board.

use crate::BoardSize;
use crate::text::read::classify::kinds::LineKind;
use crate::text::read::split::runs::{Group, Word, WordRun};
use crate::text::read::words::{self, SMALLEST, is_digits, is_permutation};

#[derive(Clone, Copy, PartialEq)]
pub enum ListLayout {
    /// Each run is a list, such as `1 3 0 2`.
    Plain,
    /// Each list follows the number of its solution, as in `7  1 3 0 2`.
    Numbered,
    /// Each digit is a column, as in `1302`.
    Digits,
    /// One number on each line.
    Vertical,
    /// Each queen has a row and a column, as in `(0, 1) (1, 3)`.
    Pairs,
}

pub fn values(words: &[Word]) -> Vec<i64> {
    words.iter().filter_map(|word| words::number(word.text)).collect()
}

fn is_lone_number(run: &WordRun) -> bool {
    run.length == 1 && run.bracket.is_none()
}

/// Whether the run is a number such as `15863724`. That is too large for one column, so each digit is a column.
fn is_digit_list(run: &WordRun) -> bool {
    run.length == 1 && (SMALLEST..=10).contains(&run.words[0].text.len()) && is_digits(run.words[0].text)
}

impl ListLayout {
    pub fn of(runs: &[WordRun]) -> Self {
        let lists: Vec<&WordRun> = runs.iter().filter(|run| !is_lone_number(run)).collect();
        let digit_lists = runs.iter().filter(|run| is_digit_list(run)).count();
        let pairs = lists.iter().filter(|run| run.length == 2).count();
        let is_marked_as_pair = |run: &WordRun| run.bracket == Some('(') || matches!(run.group, Group::Brackets(_));
        // Counts may stand among the boards, so it is enough that half of the runs are lists of digits.
        let is_mostly_digits = digit_lists * 2 >= runs.len() && digit_lists >= lists.len();
        let is_only_pairs = pairs == lists.len() && (pairs > 1 || lists.iter().all(|run| is_marked_as_pair(run)));
        let is_mostly_pairs = pairs >= SMALLEST && pairs * 4 >= lists.len() * 3;
        if is_mostly_digits && (lists.is_empty() || digit_lists > 1 || digit_lists == runs.len()) {
            Self::Digits
        } else if lists.is_empty() {
            Self::Vertical
        } else if is_only_pairs || is_mostly_pairs {
            Self::Pairs
        } else if are_numbered(&lists) {
            Self::Numbered
        } else {
            Self::Plain
        }
    }

    pub fn numbers_per_queen(self) -> usize {
        if self == Self::Pairs { 2 } else { 1 }
    }
}

/// Whether each list starts with its own serial number. The first queens of an answer may count up too. So there must
/// also be more lists than a board has columns, or most lists must be better boards without that number.
fn are_numbered(lists: &[&WordRun]) -> bool {
    let is_candidate =
        |run: &&&WordRun| run.length > SMALLEST && run.bracket.is_none() && run.kind != LineKind::Counting;
    let lists: Vec<Vec<i64>> = lists.iter().filter(is_candidate).map(|run| values(&run.words)).collect();
    let numbers: Vec<i64> = lists.iter().filter_map(|list| list.first().copied()).collect();
    if numbers.len() < 2
        || numbers.len() < lists.len()
        || !numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
    {
        return false;
    }
    let is_board = |list: &[i64]| is_permutation(list, 0) || is_permutation(list, 1);
    let with_number = lists.iter().filter(|list| is_board(list)).count();
    let without_number = lists.iter().filter(|list| is_board(&list[1..])).count();
    lists.len() > lists[0].len() || without_number > with_number && without_number * 2 > lists.len()
}

/// Joins and trims the runs, so that each holds the numbers of one board.
pub fn split<'a>(runs: impl Iterator<Item = WordRun<'a>>, layout: ListLayout) -> impl Iterator<Item = WordRun<'a>> {
    let is_wanted = move |run: &WordRun| match layout {
        ListLayout::Digits => is_digit_list(run),
        ListLayout::Vertical => true,
        ListLayout::Pairs => run.length == 2,
        // Beside longer lists, a number on a line of its own is a count.
        ListLayout::Plain => !is_lone_number(run),
        ListLayout::Numbered => !is_lone_number(run) && run.kind != LineKind::Counting,
    };
    let mut runs = runs.filter(is_wanted).peekable();
    std::iter::from_fn(move || {
        let mut list = runs.next()?;
        match layout {
            ListLayout::Plain => {}
            ListLayout::Numbered if list.length == 1 => {}
            ListLayout::Numbered => {
                list.words.remove(0);
                list.length -= 1;
                list.separators = list.separators.saturating_sub(1);
            }
            ListLayout::Digits => {
                let word = list.words[0];
                list.words = (0..word.text.len()).map(|i| Word { text: &word.text[i..=i], ..word }).collect();
                list.length = list.words.len();
            }
            ListLayout::Vertical | ListLayout::Pairs => {
                while let Some(run) = runs.next_if(|run| run.group == list.group && !starts_a_board(run, &list)) {
                    list.append(run);
                }
            }
        }
        Some(list)
    })
}

/// Whether a pair starts a new line, after a line that holds a whole board of pairs.
fn starts_a_board(pair: &WordRun, list: &WordRun) -> bool {
    let queens = list.length / 2;
    let is_after_one_line = list.line() == list.last_line() && pair.line() > list.line();
    let is_in_block = matches!(list.group, Group::Block(_));
    is_after_one_line
        && is_in_block
        && (SMALLEST..=BoardSize::MAX.get()).contains(&queens)
        && values(&list.words).iter().all(|&value| value <= queens as i64)
}
