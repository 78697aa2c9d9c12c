//! From the board in Solve to a local search that starts with it.

use nqueens_engine::local::check_start;
use nqueens_engine::recipe::Order;
use nqueens_engine::{Board, Square};

use super::Position;
use crate::link::{Algo, Choice, Link, View};

/// A puzzle's givens stay fixed, and the other queens may move. They move within their rows, or within
/// their columns if only that leaves each line one queen. `None` if neither does.
pub fn link(here: &Link, position: &Position) -> Option<Link> {
    let (fixed, start): (Vec<Square>, Vec<Square>) =
        position.board.queens.iter().partition(|queen| position.given.contains(queen));
    let board = Board { queens: fixed, ..position.board.clone() };
    let problem = board.problem().ok()?;
    let fits = |order: &Order| check_start(&order.turn_problem(&problem), &order.turn_all(&start)).is_ok();
    let order = Order::ALL.iter().copied().find(fits)?;
    let starts = if start.is_empty() { Vec::new() } else { vec![start] };
    Some(Link { algos: vec![Algo::HillClimbing], order, starts, ..here.to_board(View::Watch, board) })
}
