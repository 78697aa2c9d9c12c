//! Builds the search that a link to Watch asks for.

use nqueens_engine::local::check_start;
use nqueens_engine::recipe::Recipe;
use nqueens_player::ReadySearch;

use crate::i18n::names::Names;
use crate::model::Algo;
use crate::platform::notices::{Notices, Topic};
use crate::playback::Recorder;
use crate::route::Preferences;
use crate::route::link::{Link, WatchLink};

/// The search that the link names. It is Watch's subject, so a change to it starts the view's state afresh.
#[derive(Clone, PartialEq)]
pub struct LinkedSearch {
    algo: Algo,
    recipe: Recipe,
}

impl LinkedSearch {
    pub fn of(link: &Link) -> Self {
        let watch: WatchLink = link.part();
        let starts = watch.starts.iter().map(|start| watch.search.order.turn_all(start)).collect();
        Self { algo: watch.algo(), recipe: Recipe { starts, ..watch.search.recipe(link.size, watch.algo()) } }
    }

    /// Passes the search to `take_up` once it is ready. If the link's starting board is not valid for the problem, a
    /// random one is used, and a message says so.
    pub fn prepare(self, recorder: Recorder, take_up: impl Fn(Algo, ReadySearch) + 'static) {
        let Self { algo, mut recipe } = self;
        if algo.is_local()
            && let Some(error) = recipe.starts.iter().find_map(|start| check_start(&recipe.problem, start).err())
        {
            let names = Names::new(recipe.problem.size(), Preferences::from_context().labels()).by(recipe.order);
            Notices::from_context().show(Topic::Link, move || names.start_error(error));
            recipe.starts.clear();
        }
        recorder.prepare(vec![recipe], move |mut searches| take_up(algo, searches.remove(0)));
    }
}
