//! Read-only access to a search, for the board, the sentence and the panels. Nothing here moves the playhead.
//!
//! All squares here are the search's own. Only `Names` and `Scene::turned` bring them onto the user's board.

use std::sync::Arc;

use leptos::prelude::*;
use nqueens_engine::local::{LocalRun, Tuning};
use nqueens_engine::recipe::Order;
use nqueens_engine::{BoardSize, Branch, Capabilities, Line, Outlook, Position, Problem, Search, Square, Tree};
use nqueens_player::{Extent, Pace, ReadySearch, Snapshot};

use super::SearchPlayback;
use crate::i18n::names::{Names, algo_name};
use crate::model::Algo;
use crate::model::settings::LINGER;
use crate::platform::browser::now;
use crate::route::Preferences;

#[derive(Clone, Copy)]
pub struct Inspector {
    pub size: BoardSize,
    pub algo: Algo,

    pub tuning: Tuning,
    pub local_run: StoredValue<Option<Arc<LocalRun>>>,
    pub capabilities: Capabilities,
    pub problem: StoredValue<Problem>,
    pub names: Memo<Names>,
    pub snapshot: Memo<Snapshot>,
    pub extent: Memo<Extent>,
    pub pace: Memo<Pace>,
    /// A second copy of the search, which may be moved without disturbing the player.
    scratch: StoredValue<Box<dyn Search>, LocalStorage>,
}

impl Inspector {
    pub fn new(playback: SearchPlayback, algo: Algo, search: ReadySearch) -> Self {
        let scratch = search.start();
        let ReadySearch { recipe, local_run } = search;
        let (size, order) = (recipe.problem.size(), recipe.order);
        let preferences = Preferences::from_context();
        let snapshot = Memo::new(move |_| playback.frame().expect("the search was loaded first"));
        let pace = Memo::new(move |_| match playback.pace() {
            // Playback rests on a solution, so there is time to read about it.
            Pace::Brisk if preferences.is_on(LINGER) && snapshot.read().solved => Pace::Calm,
            pace => pace,
        });
        Self {
            size,
            algo,

            tuning: recipe.tuning,
            local_run: StoredValue::new(local_run),
            capabilities: scratch.capabilities(),
            names: Memo::new(move |_| Names::new(size, preferences.labels()).by(order)),
            problem: StoredValue::new(recipe.problem.clone()),
            snapshot,
            extent: Memo::new(move |_| playback.playhead().extent),
            pace,
            scratch: StoredValue::new_local(scratch),
        }
    }

    /// The current snapshot, which is not updated while playback is faster than `pace`.
    pub fn snapshot_up_to(self, pace: Pace) -> Memo<Snapshot> {
        Memo::new(move |last: Option<&Snapshot>| match (last, self.pace.get() > pace) {
            (Some(last), true) => last.clone(),
            _ => self.snapshot.get(),
        })
    }

    /// The snapshot for a picture that is slow to draw. At a brisk pace it skips steps, so that the board need not.
    pub fn snapshot_for_picture(self) -> Memo<Snapshot> {
        const SHORTEST_SECONDS: f64 = 0.15;
        let snapshot = self.snapshot_up_to(Pace::Brisk);
        let taken_at = StoredValue::new(0.0);
        Memo::new(move |last: Option<&Snapshot>| {
            let latest = snapshot.get();
            let is_too_soon = self.pace.get() == Pace::Brisk && now() < taken_at.get_value() + SHORTEST_SECONDS;
            if let Some(last) = last.filter(|_| is_too_soon) {
                return last.clone();
            }
            taken_at.set_value(now());
            latest
        })
    }

    /// The size, the strategy and the step, for the caption of a saved picture.
    pub fn settings(self) -> String {
        let step = self.snapshot.read().counters().steps;
        t!(handout_title, n = self.size.get(), strategy = algo_name(self.algo), step = step)
    }

    /// Calls `look` with the scratch copy of the search, moved to the position of `snapshot`.
    pub fn with_search<T>(self, snapshot: &Snapshot, look: impl FnOnce(&mut dyn Search) -> T) -> T {
        self.with_search_at(&snapshot.position, look)
    }

    pub fn with_search_at<T>(self, position: &Position, look: impl FnOnce(&mut dyn Search) -> T) -> T {
        let mut scratch = self.scratch.write_value();
        scratch.restore(position);
        look(&mut **scratch)
    }

    /// Calls `look` with the search's tree at the position of `snapshot`. Returns `None` if the search has no tree.
    pub fn with_tree<T>(self, snapshot: &Snapshot, look: impl FnOnce(&mut dyn Tree) -> T) -> Option<T> {
        self.with_search(snapshot, |search| search.as_tree().map(look))
    }

    pub fn outlook(self, snapshot: &Snapshot) -> Option<Outlook> {
        self.with_tree(snapshot, |tree| tree.outlook())
    }

    /// The row that the search fills next, with its open squares, unless the board is full.
    pub fn next_branch(self, snapshot: &Snapshot) -> Option<Branch> {
        self.with_tree(snapshot, |tree| tree.branches().get(snapshot.queens.len()).copied())?
    }

    /// The square on which the next step places a queen, or `None` if it places none.
    pub fn next_square(self, snapshot: &Snapshot) -> Option<Square> {
        let col = self.with_tree(snapshot, |tree| tree.next_column())??;
        Some(Square { row: self.next_branch(snapshot)?.row, col })
    }

    /// Whether every row has a queen.
    pub fn is_full(self, snapshot: &Snapshot) -> bool {
        snapshot.queens.len() == self.problem.read_value().queens_to_place()
    }

    /// Whether a square is forbidden, or attacked by a fixed queen.
    pub fn rules_out(self, square: Square) -> bool {
        self.problem.read_value().rules_out(square)
    }

    /// The fixed queens, and those that the search has placed.
    pub fn all_queens(self, snapshot: &Snapshot) -> Vec<Square> {
        [self.problem.read_value().fixed(), &snapshot.queens].concat()
    }
}

/// What is under the pointer or has the focus. The board and the arrays each light up the other.
#[derive(Clone, Copy)]
pub struct Highlights {
    pub pointed_on_board: RwSignal<Option<Square>>,
    order: Order,
    /// An entry of one of the three arrays.
    pub entry: RwSignal<Option<(Line, usize)>>,
}

impl Highlights {
    pub fn new(order: Order) -> Self {
        Self { pointed_on_board: RwSignal::new(None), order, entry: RwSignal::new(None) }
    }

    /// The square under the pointer, turned into the search's own coordinates.
    pub fn pointed(self) -> Option<Square> {
        self.pointed_on_board.get().map(|square| self.order.turn(square))
    }

    pub fn from_context() -> Self {
        expect_context()
    }
}
