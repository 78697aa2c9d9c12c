//! Keeps an analysis of the board on screen, and answers Complete, Hint and Count from it.

use leptos::prelude::*;
use nqueens_engine::Square;
use nqueens_engine::complete::Hint;
use nqueens_player::{Place, Unit};

use super::analysis::{Analyser, Analysis, AnalysisListener, BoardVerdict, find_hint};
use super::{Arrangement, EditedBoard};
use crate::i18n::excerpt;
use crate::platform::notices::{Notices, Topic};
use crate::platform::task::Task;
use crate::route::link::{Link, SolveLink};
use crate::route::{Router, Subject};

/// What the user can ask for. Each needs the verdict, and waits for it.
#[derive(Clone, Copy, PartialEq)]
pub enum WantedHelp {
    Complete,
    Hint,
    Count,
}

#[derive(Clone, Copy)]
pub struct Advisor {
    pub analysis: RwSignal<Analysis>,
    pub hint: RwSignal<Option<Hint>>,
    /// Whether each square should show how many completions use it.
    pub shows_uses: Memo<bool>,
    pub task: Task,
    browsed: Memo<Option<Place>>,
    waiting: StoredValue<Option<WantedHelp>>,
    board: EditedBoard,
    router: Router,
    notices: Notices,
}

impl AnalysisListener for Advisor {
    fn learn(&self, analysis: &Analysis) {
        self.analysis.set(analysis.clone());
    }

    fn progress(&self, done: f64) -> bool {
        self.task.report(done)
    }
}

impl Advisor {
    pub fn start(board: EditedBoard) -> Self {
        let router = Router::from_context();
        let advisor = Self {
            analysis: RwSignal::default(),
            hint: RwSignal::new(None),
            shows_uses: router.select(|solve: &SolveLink| solve.show_uses),
            task: Task::new(),
            browsed: router.select(|link: &Link| link.place.clone()),
            waiting: StoredValue::new(None),
            board,
            router,
            notices: Notices::from_context(),
        };
        Subject::follow(Arrangement::of_link, move |_| advisor.restart());
        Effect::new(move || advisor.refuse_missing_completion());
        advisor
    }

    /// Forgets all that is known, and analyses the board afresh.
    pub fn restart(self) {
        let board = self.board.current.get_untracked();
        self.task.cancel();
        self.waiting.set_value(None);
        self.hint.set(None);
        self.analysis.set(Analysis::at_a_glance(&board));
        let (None, Ok(problem)) = (self.verdict(), board.problem()) else { return };
        self.task.start(async move |pool| {
            let mut analyser =
                Analyser { pool: &pool, problem: &problem, listener: &self, analysis: Analysis::default() };
            analyser.decide().await?;
            if let Some(request) = self.waiting.get_value() {
                self.waiting.set_value(None);
                self.ask(request);
            }
            analyser.count_if_cheap().await
        });
    }

    pub fn ask(self, request: WantedHelp) {
        let Some(verdict) = self.verdict() else {
            if !untrack(|| self.task.is_running()) {
                self.restart();
            }
            self.waiting.set_value(Some(request));
            return;
        };
        match request {
            WantedHelp::Complete => self.complete(verdict),
            WantedHelp::Hint => self.give_hint(verdict),
            WantedHelp::Count => self.count_all(),
        }
    }

    pub fn set_shows_uses(self, on: bool) {
        self.router.change(|solve: &mut SolveLink| solve.show_uses = on);
        if on && self.analysis.read_untracked().lacks_uses() {
            self.ask(WantedHelp::Count);
        }
    }

    /// The number, from 1, of the completion that is shown.
    pub fn browsed_number(self) -> Option<usize> {
        let number = usize::try_from(self.browsed.get()?.number?).ok()?;
        (1..=self.analysis.read().completions().len()).contains(&number).then_some(number)
    }

    /// The queens that the completion on screen adds to the board.
    pub fn browsed_completion(self) -> Option<Vec<Square>> {
        let number = self.browsed_number()?;
        Some(self.analysis.read().completions()[number - 1].clone())
    }

    /// Shows the completion with this number, or none for 0.
    pub fn browse(self, number: usize) {
        self.hint.set(None);
        self.router
            .change(|link: &mut Link| link.place = (number > 0).then(|| Place::new(Unit::Completion, number as u64)));
    }

    fn verdict(self) -> Option<BoardVerdict> {
        self.analysis.read_untracked().verdict.clone()
    }

    fn complete(self, verdict: BoardVerdict) {
        match verdict {
            BoardVerdict::Solved => {}
            BoardVerdict::Solvable(added) => {
                let added = untrack(|| self.browsed_completion()).unwrap_or(added);
                self.board.edit(|arrangement| arrangement.board.queens.extend(added));
            }
            BoardVerdict::Impossible if !self.board.arrangement.read_untracked().has_movable_queens() => {
                let n = self.board.size().get();
                self.notices.show(Topic::Input, move || t!(cannot_complete_at_all, n = n));
            }
            BoardVerdict::Conflict | BoardVerdict::Impossible => {
                self.notices.show(Topic::Input, || t!(cannot_complete))
            }
        }
    }

    fn give_hint(self, verdict: BoardVerdict) {
        self.browse(0);
        match verdict {
            BoardVerdict::Solved => {}
            BoardVerdict::Solvable(added) => self.hint.set(added.first().copied().map(Hint::Place)),
            BoardVerdict::Conflict | BoardVerdict::Impossible => self.task.start(async move |pool| {
                self.hint.set(Some(find_hint(&pool, self.board.arrangement.get_untracked()).await?));
                Ok(())
            }),
        }
    }

    fn count_all(self) {
        let Ok(problem) = self.board.current.read_untracked().problem() else { return };
        self.task.start(async move |pool| {
            let analysis = self.analysis.get_untracked();
            let mut analyser = Analyser { pool: &pool, problem: &problem, listener: &self, analysis };
            analyser.count_all(self.shows_uses.get_untracked()).await
        });
    }

    /// Reports a completion number in the link that turns out not to exist, and removes it from the link.
    fn refuse_missing_completion(self) {
        let Some(place) = self.browsed.get() else { return };
        let is_settled = !self.task.is_running() && self.analysis.read().verdict.is_some();
        if is_settled && self.browsed_number().is_none() {
            let kept = self.analysis.read().completions().len();
            self.browse(0);
            self.notices.show(Topic::Link, move || t!(bad_completion, value = excerpt(&place.written), count = kept));
        }
    }
}
