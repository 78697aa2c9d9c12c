//! The board on screen. The link holds the current board, and the history only records it for undo and redo.

use leptos::prelude::*;
use nqueens_engine::{Board, BoardSize};

use super::{Arrangement, History};
use crate::platform::browser::screen;
use crate::platform::lasting::Lasting;
use crate::route::link::Link;
use crate::route::{Outlets, Router};

#[derive(Clone, Copy)]
pub struct EditedBoard {
    pub arrangement: Memo<Arrangement>,
    /// The `board` of `arrangement`, as a memo of its own.
    pub current: Memo<Board>,
    size: Memo<BoardSize>,
    history: Lasting<History<Arrangement>>,
    router: Router,
}

impl EditedBoard {
    pub fn start(history: Lasting<History<Arrangement>>) -> Self {
        let router = Router::from_context();
        router.on_change(move |link| history.update(|history| history.set(Arrangement::of_link(link))));
        // Going back to an earlier size restores the last board of that size.
        Outlets::from_context().choose_link_for_size(move |size| {
            let left = history.with_untracked(|history| history.latest(|left| left.board.size == size).cloned());
            Some(left?.into_link(&router.link()))
        });
        let arrangement = router.select(Arrangement::of_link);
        let current = Memo::new(move |_| arrangement.read().board.clone());
        Self { arrangement, current, size: router.select(|link: &Link| link.size), history, router }
    }

    pub fn size(self) -> BoardSize {
        self.size.get()
    }

    pub fn set(self, arrangement: Arrangement) {
        self.router.change(|link: &mut Link| {
            if Arrangement::of_link(link) != arrangement {
                *link = arrangement.into_link(link);
            }
        });
    }

    pub fn edit(self, edit: impl FnOnce(&mut Arrangement)) {
        let mut arrangement = self.arrangement.get_untracked();
        edit(&mut arrangement);
        self.set(arrangement);
    }

    /// Sets an arrangement that was chosen further down the page, and scrolls up to the board.
    pub fn set_and_show(self, arrangement: Arrangement) {
        self.set(arrangement);
        screen::scroll_to_top();
    }

    pub fn undo(self) {
        self.change_history(History::undo);
    }

    pub fn redo(self) {
        self.change_history(History::redo);
    }

    pub fn can_undo(self) -> bool {
        self.history.with(History::can_undo)
    }

    pub fn can_redo(self) -> bool {
        self.history.with(History::can_redo)
    }

    fn change_history(self, change: impl FnOnce(&mut History<Arrangement>)) {
        self.history.update(change);
        if let Some(arrangement) = self.history.with_untracked(|history| history.present().cloned()) {
            self.set(arrangement);
        }
    }
}
