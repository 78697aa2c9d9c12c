//! Boards written as numbers: a list of columns, pairs of coordinates, or a matrix of 0 and 1.

use super::runs::{self, Run, Word};
use super::{Boards, Cause, Form, Guess, Malformed, Scope, sized};
use crate::{Board, BoardSize, Square};

const NO_QUEEN: i64 = -1;

fn number(word: &Word) -> Option<i64> {
    let is_nothing = ["null", "none"].iter().any(|nothing| word.text.eq_ignore_ascii_case(nothing));
    let whole = || word.text.parse::<f64>().ok().filter(|value| value.fract() == 0.0).map(|value| value as i64);
    if is_nothing { Some(NO_QUEEN) } else { whole() }
}

/// One list for each board. Pairs, and numbers on lines of their own, are joined.
fn lists<'a>(runs: &[Run<'a>], pairs: bool) -> Vec<Vec<Word<'a>>> {
    let digits = |word: Word<'a>| (0..word.text.len()).map(move |i| Word { text: &word.text[i..=i], ..word });
    // `15863724`: too long for a column, so each digit is one.
    let is_digits = |run: &Run| matches!(run.words[..], [word] if (4..=10).contains(&word.text.len()) && word.text.bytes().all(|c| c.is_ascii_digit()));
    if runs.iter().all(is_digits) {
        runs.iter().map(|run| digits(run.words[0]).collect()).collect()
    } else if pairs || runs.iter().all(|run| run.words.len() == 1 && run.bracket.is_none()) {
        runs::groups(runs).map(|group| runs::words(group).collect()).collect()
    } else {
        // Beside longer lists, a number on a line of its own is a count.
        runs.iter().filter(|run| run.words.len() > 1 || run.bracket.is_some()).map(|run| run.words.clone()).collect()
    }
}

pub fn guess(runs: &[Run], size: BoardSize) -> Option<Guess> {
    runs::words(runs).take(2).find_map(|word| number(&word))?;
    let pairs = runs.iter().all(|run| run.words.len() == 2)
        && (runs.len() > 1 || runs[0].bracket == Some('(') || runs[0].group.0 > 0);
    let is_binary = |word: Word| word.text.bytes().all(|c| b"01.".contains(&c));
    let is_long = |word: Word| {
        !word.text.contains('.') && (word.text.len() > 3 || word.text.len() > 1 && word.text.starts_with('0'))
    };
    let count = runs::words(runs).count();
    if runs::words(runs).all(|word| matches!(number(&word), Some(0 | 1)))
        || runs::words(runs).all(is_binary) && runs::words(runs).any(is_long)
    {
        let flat = runs.len() == 1 && !runs::words(runs).any(is_long);
        let rival = match count {
            4 if pairs => Some(Form::Pairs(0, Scope::Partial)),
            _ if flat && (count == 4 || count == size.get()) => Some(Form::Columns(0, Scope::Whole)),
            _ => None,
        };
        if if flat { count > 1 && count.isqrt().pow(2) == count } else { !pairs || count == 4 } {
            let forms: Vec<_> = [Form::Matrix].into_iter().chain(rival).collect();
            return Some(Guess { tied: forms.len(), forms });
        }
    }
    Some(guess_coordinates(&lists(runs, pairs), pairs, size))
}

fn guess_coordinates(lists: &[Vec<Word>], pairs: bool, size: BoardSize) -> Guess {
    let stride = 1 + usize::from(pairs);
    let values = || lists.iter().flatten().filter_map(number);
    let (length, highest) = (lists[0].len() / stride, values().max().unwrap_or(0));
    let is_permutation = |base: i64| {
        lists.iter().any(|list| {
            let mut sorted: Vec<_> = list.iter().step_by(stride).filter_map(number).collect();
            sorted.sort_unstable();
            sorted.into_iter().eq(base..base + length as i64)
                && list.iter().filter_map(number).all(|value| value < base + length as i64)
        })
    };
    let whole =
        is_permutation(0) || is_permutation(1) || length >= size.get() && (!pairs || highest > size.get() as i64);
    let n = if whole { length } else { size.get() } as i64;
    let zeros = lists[0].iter().filter(|word| number(word) == Some(0)).count();
    let bases: &[u8] = match values().min().unwrap_or(0) {
        // Counting from 1, a 0 is an empty row.
        0 if highest == n && zeros > 1 && !pairs => &[1],
        ..=0 if is_permutation(1) && !is_permutation(0) => &[1],
        ..=0 => &[0],
        _ if highest >= n => &[1],
        _ => &[0, 1],
    };
    let (scope, other_scope) = if whole { (Scope::Whole, Scope::Partial) } else { (Scope::Partial, Scope::Whole) };
    let form = if pairs { Form::Pairs } else { Form::Columns };
    let mut forms: Vec<_> = bases.iter().map(|&base| form(base, scope)).collect();
    let others = [
        (length != size.get()).then(|| form(bases[0], other_scope)),
        (!pairs).then(|| Form::RowsByColumn(bases[0], scope)),
    ];
    forms.extend(others.into_iter().flatten().filter(|&form| board(&lists[0], form, size).is_ok()));
    Guess { forms, tied: bases.len() }
}

pub fn boards(runs: &[Run], form: Form, size: BoardSize) -> Boards {
    lists(runs, matches!(form, Form::Pairs(..))).iter().map(|list| board(list, form, size)).collect()
}

fn board(words: &[Word], form: Form, size: BoardSize) -> Result<Board, Malformed> {
    let (Form::Pairs(base, scope) | Form::Columns(base, scope) | Form::RowsByColumn(base, scope)) = form else {
        return Ok(Board::new(size, Vec::new()));
    };
    let (pairs, line) = (matches!(form, Form::Pairs(..)), words[0].line);
    let length = if pairs { words.len() / 2 } else { words.len() };
    let size = if scope == Scope::Whole { sized(length, line)? } else { size };
    if !pairs && length > size.get() {
        return Err(Malformed { line, cause: Cause::RowCount(length, size.get()) });
    }
    let place = |word: &Word| match number(word).map(|value| value.saturating_sub(base.into())) {
        Some(NO_QUEEN) if !pairs => Ok(None),
        Some(place) if (0..size.get() as i64).contains(&place) => Ok(Some(place as usize)),
        None if !word.text.parse().is_ok_and(f64::is_finite) => {
            Err(Malformed { line: word.line, cause: Cause::Symbol(word.text.into()) })
        }
        _ => Err(Malformed { line: word.line, cause: Cause::OffBoard(word.text.into(), size) }),
    };
    let places = words.iter().map(place).collect::<Result<Vec<_>, _>>()?;
    let square = |i: usize| match form {
        Form::Pairs(..) => Some(Square::new(places[2 * i]?, places[2 * i + 1]?)),
        Form::Columns(..) => Some(Square::new(i, places[i]?)),
        _ => Some(Square::new(places[i]?, i)),
    };
    let mut queens: Vec<_> = (0..length).filter_map(square).collect();
    queens.sort_unstable();
    queens.dedup();
    Ok(Board::new(size, queens))
}
