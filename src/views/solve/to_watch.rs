//! Makes the links that open Solve's board as a search in Watch.

use nqueens_engine::local::check_start;
use nqueens_engine::recipe::Order;
use nqueens_engine::{Board, Square};

use super::Arrangement;
use crate::model::{Algo, Choice};
use crate::route::link::{Link, SearchLink, ViewLink, WatchLink};

/// The link to a backtracking search that completes the board.
pub fn watch(here: &Link, Board { size, queens, blocked }: Board) -> Link {
    let search = SearchLink { queens, blocked, ..SearchLink::default() };
    Link::new(ViewLink::Watch(WatchLink { search, ..WatchLink::default() }), size, here.options)
}

/// The link to a local search that repairs the board. A puzzle's givens stay fixed. The other queens move within their
/// rows, or within their columns if only that gives each line one queen. `None` if neither does.
pub fn repair(here: &Link, arrangement: &Arrangement) -> Option<Link> {
    let (fixed, start): (Vec<Square>, Vec<Square>) =
        arrangement.board.queens.iter().partition(|queen| arrangement.given.contains(queen));
    let board = Board { queens: fixed, ..arrangement.board.clone() };
    let problem = board.problem().ok()?;
    let fits = |order: &Order| check_start(&order.turn_problem(&problem), &order.turn_all(&start)).is_ok();
    let order = Order::ALL.iter().copied().find(fits)?;
    let starts = if start.is_empty() { Vec::new() } else { vec![start] };
    Some(watch(here, board).with(|watch: &mut WatchLink| {
        watch.algo = Some(Algo::HillClimbing);
        watch.search.order = order;
        watch.starts = starts;
    }))
}
