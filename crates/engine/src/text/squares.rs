//! `b4 d5`, or `Qb4, Qd5`.

use super::runs::{self, Run, Word};
use super::{Boards, Cause, Form, Guess, Malformed, Scope, sized};
use crate::{Board, BoardSize, Square};

/// The name without a chess player's `Q` or a final stop. No file begins with `q` and goes on.
fn bare(word: &str) -> &str {
    let word = word.trim_end_matches('.');
    word.strip_prefix(['Q', 'q']).filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(word)
}

pub fn is_name(word: &str) -> bool {
    let rank = bare(word).trim_start_matches(|c: char| c.is_ascii_alphabetic());
    (1..=2).contains(&(bare(word).len() - rank.len()))
        && !rank.starts_with('0')
        && !rank.is_empty()
        && rank.bytes().all(|c| c.is_ascii_digit())
}

/// Runs of one length are a board each, if they are long enough to be solutions. Otherwise a block is.
fn lists<'a>(runs: &[Run<'a>]) -> Vec<Vec<Word<'a>>> {
    match runs.iter().all(|run| run.words.len() == runs[0].words.len().max(4)) {
        true => runs.iter().map(|run| run.words.clone()).collect(),
        false => runs::groups(runs).map(|group| runs::words(group).collect()).collect(),
    }
}

pub fn guess(runs: &[Run], size: BoardSize) -> Option<Guess> {
    runs::words(runs).next().filter(|word| is_name(word.text))?;
    let first = lists(runs).swap_remove(0);
    let fits = |scope| board(&first, scope, size).is_ok();
    // Names do not tell the size, so the current one comes first wherever they fit it.
    let mut forms: Vec<_> =
        [Scope::Partial, Scope::Whole].into_iter().filter(|&scope| fits(scope)).map(Form::Squares).collect();
    forms.truncate(if first.len() == size.get() { 1 } else { 2 });
    Some(if forms.is_empty() { Form::Squares(Scope::Partial).into() } else { Guess { forms, tied: 1 } })
}

pub fn boards(runs: &[Run], scope: Scope, size: BoardSize) -> Boards {
    lists(runs).iter().map(|list| board(list, scope, size)).collect()
}

fn board(words: &[Word], scope: Scope, size: BoardSize) -> Result<Board, Malformed> {
    let size = if scope == Scope::Whole { sized(words.len(), words[0].line)? } else { size };
    let square = |&Word { line, text }: &Word| {
        let cause = || if is_name(text) { Cause::OffBoard(text.into(), size) } else { Cause::Symbol(text.into()) };
        Square::from_name(bare(text), size).ok_or_else(|| Malformed { line, cause: cause() })
    };
    let mut queens = words.iter().map(square).collect::<Result<Vec<_>, _>>()?;
    queens.sort_unstable();
    queens.dedup();
    Ok(Board::new(size, queens))
}
