//! One safe move, or the queens to take back.

use leptos::prelude::*;
use nqueens_engine::{Board, Square};

use super::Analysis;
use super::analysis::{Verdict, Work, find};
use crate::pool::{Failure, Pool};

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Place(Square),
    TakeBack(Vec<Square>),
    /// The forbidden squares alone make it impossible.
    Hopeless,
}

pub fn give(analysis: Analysis) {
    analysis.shown.set(None);
    match analysis.verdict.get_untracked() {
        Some(Verdict::Solved) => {}
        Some(Verdict::Solvable(added)) => analysis.hint.set(added.first().copied().map(Hint::Place)),
        Some(_) => analysis.run(Work::Hinting, give, async move {
            analysis.hint.set(Some(retreat(&analysis.desk.app.pool(), analysis.board.get_untracked()).await?));
            Ok(())
        }),
        None => analysis.when_decided(give),
    }
}

/// The latest queen whose removal is enough, or else the fewest recent ones.
async fn retreat(pool: &Pool, board: Board) -> Result<Hint, Failure> {
    let (queens, n) = (&board.queens, board.size.get());
    let single = (0..queens.len()).rev().filter(|_| queens.len() <= n + 1).map(|i| i..i + 1);
    let recent = (0..queens.len().saturating_sub(1).min(n + 1)).rev().map(|kept| kept..queens.len());
    for taken in single.chain(recent) {
        let mut rest = board.clone();
        let taken = rest.queens.drain(taken).collect();
        if let Ok(problem) = rest.problem()
            && find(pool, problem).await?.1.is_some()
        {
            return Ok(Hint::TakeBack(taken));
        }
    }
    Ok(Hint::Hopeless)
}
