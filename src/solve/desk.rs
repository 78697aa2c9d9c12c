//! What Solve keeps while the size or the view changes: the board, its history and the pasted text.

use std::cell::RefCell;
use std::sync::Arc;

use leptos::prelude::*;
use nqueens_engine::text::Refusal;
use nqueens_engine::{Board, BoardSize};
use nqueens_worker::Summary;

use super::history::History;
use crate::app::App;
use crate::browser::screen;
use crate::link::{Link, View};

/// A file, or a paste too long to show.
#[derive(Clone)]
pub struct Attachment {
    pub name: String,
    pub bytes: Arc<[u8]>,
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub app: App,
    pub history: RwSignal<History<Board>>,
    pub text: RwSignal<String>,
    pub attachment: RwSignal<Option<Attachment>>,
    /// What became of the last text, and the size that it was read against.
    pub outcome: RwSignal<Option<Outcome>>,
    pub overlay: RwSignal<bool>,
}

type Outcome = (Result<Summary, Refusal>, BoardSize);

/// The signals of a desk, which belong to no view and so outlast each.
#[derive(Clone, Default)]
struct Drawer {
    history: Option<ArcRwSignal<History<Board>>>,
    text: ArcRwSignal<String>,
    attachment: ArcRwSignal<Option<Attachment>>,
    outcome: ArcRwSignal<Option<Outcome>>,
    overlay: ArcRwSignal<bool>,
}

thread_local! {
    static DRAWER: RefCell<Drawer> = RefCell::default();
}

/// Carries the value over to a new signal. The old one would list the effects of every past view.
fn renew<T: Clone + Send + Sync + 'static>(signal: &mut ArcRwSignal<T>) -> RwSignal<T> {
    *signal = ArcRwSignal::new(signal.get_untracked());
    signal.clone().into()
}

impl Desk {
    pub fn new(app: App) -> Self {
        DRAWER.with_borrow_mut(|drawer| Self {
            app,
            history: renew(
                drawer
                    .history
                    .get_or_insert_with(|| ArcRwSignal::new(History::new(app.opened.read_untracked().board()))),
            ),
            text: renew(&mut drawer.text),
            attachment: renew(&mut drawer.attachment),
            outcome: renew(&mut drawer.outcome),
            overlay: renew(&mut drawer.overlay),
        })
    }

    pub fn board(self) -> Board {
        self.history.read_untracked().present.clone()
    }

    pub fn set(self, board: Board) {
        self.change(|history| history.set(board));
    }

    /// Sets a board that was chosen further down the page.
    pub fn show(self, board: Board) {
        self.set(board);
        screen::scroll_to_top();
    }

    /// Whether this board was loaded from a list that has faults or gaps.
    pub fn is_first_of_wrong_list(self, board: &Board) -> bool {
        let Some((Ok(Summary { first, report: Some(report), .. }), _)) = &*self.outcome.read() else { return false };
        first.as_ref() == Some(board) && !(report.flaws.is_empty() && report.missing.is_empty())
    }

    pub fn change(self, change: impl FnOnce(&mut History<Board>)) {
        self.history.update(change);
        self.app.go(self.link(View::Solve, self.board()));
        self.app.write_address_now();
    }

    pub fn link(self, view: View, Board { size, queens, blocked }: Board) -> Link {
        Link { queens, blocked, ..self.app.link.read_untracked().fresh(view, size) }
    }
}
