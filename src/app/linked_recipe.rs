//! From the link to the search that it asks for.

use leptos::prelude::*;
use nqueens_engine::Problem;
use nqueens_engine::local::check_start;
use nqueens_engine::recipe::Recipe;

use super::{Preferences, Router};
use crate::names::Names;
use crate::notices::{Notices, Topic};

/// The search in the link. A problem that cannot be searched gives way to the open board, and a start
/// that does not fit it to a random one, each with a message.
pub fn linked_recipe() -> Recipe {
    let router = Router::from_context();
    let notices = Notices::from_context();
    let link = router.link();
    let names = Names::new(link.size, untrack(|| Preferences::from_context().labels()));
    let problem = link.board().problem().unwrap_or_else(|error| {
        notices.show(Topic::Link, move || names.problem_error(error));
        router.drop_board();
        Problem::open(link.size)
    });

    let link = router.link();
    let order = link.order;
    let problem = order.turn_problem(&problem);
    let mut starts: Vec<_> = link.starts.iter().map(|start| order.turn_all(start)).collect();
    if link.algo().is_local()
        && let Some(error) = starts.iter().find_map(|start| check_start(&problem, start).err())
    {
        notices.show(Topic::Link, move || names.by(order).start_error(error));
        starts.clear();
    }
    Recipe { problem, order, strategy: link.algo().strategy(link.seed()), tuning: link.tuning, starts }
}
