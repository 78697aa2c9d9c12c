//! Predict: the user says what the search does next, and a wrong answer is explained.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use nqueens_engine::{Grain, Position, Square, Target, Tree};
use nqueens_player::Snapshot;

use super::lessons::Lesson;
use super::score::Score;
use super::sentence::rejection;
use super::{Inspector, SearchPlayback, Watched};
use crate::i18n::capitalised;
use crate::model::Mode;
use crate::platform::lasting::Lasting;
use crate::platform::reactive::run_now_and_on_change;
use crate::route::link::{Link, Options, ViewLink, WatchLink};
use crate::route::{Router, Subject};
use crate::widgets::{Sentence, Tone};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    /// The square is in the wrong row. The search is filling this one.
    Row(u8),
    Unsafe(Square),
    Explored(Square),
    /// The square is safe, but this safe square comes before it.
    Skipped(Square),
    /// The user said "backtrack", but this square is safe.
    GaveUp(Square),
    /// The user chose a square, but every row already has its queen.
    Full,
}

type Marking = Result<(), Mistake>;

/// Checks a square, or `None` for "backtrack", against the next step.
fn judge(tree: &dyn Tree, answer: Option<Square>) -> Marking {
    let Some(&branch) = tree.branches().get(tree.queens().len()) else {
        return if answer.is_none() { Ok(()) } else { Err(Mistake::Full) };
    };
    let next = tree.next_column().map(|col| Square { row: branch.row, col });
    let Some(square) = answer else { return next.map_or(Ok(()), |next| Err(Mistake::GaveUp(next))) };
    let choice = branch.columns().find(|&choice| tree.column(tree.queens().len(), choice) == square.col);
    match (choice, next) {
        _ if square.row != branch.row => Err(Mistake::Row(branch.row)),
        _ if answer == next => Ok(()),
        (None, _) => Err(Mistake::Unsafe(square)),
        (Some(choice), Some(next)) if choice >= tree.position().cursor.tried => Err(Mistake::Skipped(next)),
        (Some(_), _) => Err(Mistake::Explored(square)),
    }
}

#[derive(Clone, Copy)]
pub struct Quiz {
    is_on: Memo<bool>,
    score: Lasting<Score>,
    /// The last answer's verdict, and the position at which to show it.
    last_verdict: RwSignal<Option<(Position, Marking)>>,
    /// Whether the last question was part of the score.
    has_counted: RwSignal<bool>,
    playback: SearchPlayback,
    inspector: Inspector,
    lesson: &'static dyn Lesson,
    router: Router,
}

impl Quiz {
    pub fn new(
        playback: SearchPlayback,
        inspector: Inspector,
        lesson: &'static dyn Lesson,
        score: Lasting<Score>,
    ) -> Self {
        let router = Router::from_context();
        let is_on = router.select(|watch: &WatchLink| watch.mode() == Some(Mode::Predict));
        score.update(|score| score.follow(tree_link(&router.link()).to_string()));
        run_now_and_on_change(move || {
            // The last position does not count as seen, because its empty board gives no answer away.
            if is_on.get() && !inspector.snapshot.read().at_end {
                score.update_untracked(|score| score.see(inspector.snapshot.read().counters().steps));
            }
        });
        Self {
            is_on,
            score,
            lesson,
            last_verdict: RwSignal::new(None),
            has_counted: RwSignal::new(true),
            playback,
            inspector,
            router,
        }
    }

    pub fn is_on(self) -> bool {
        self.is_on.get()
    }

    pub fn toggle(self) {
        let mode = if self.is_on.get_untracked() { None } else { Some(Mode::Predict) };
        self.playback.pause();
        self.score.update(Score::reset);
        self.last_verdict.set(None);
        self.router.change(|watch: &mut WatchLink| watch.mode = mode);
    }

    /// The verdict on the answer that was given at this position, or that led to it.
    fn verdict(self) -> Option<Marking> {
        let (position, verdict) = self.last_verdict.get()?;
        (self.is_on() && position == self.inspector.snapshot.read().position).then_some(verdict)
    }

    pub fn mistake(self) -> Option<Mistake> {
        self.verdict()?.err()
    }

    /// The verdict on an answer, or `None` if no question is open.
    fn judge(self, answer: Option<Square>) -> Option<Marking> {
        let snapshot = self.inspector.snapshot.read_untracked();
        let judge = |tree: &mut dyn Tree| (!tree.is_at_end(Grain::Step)).then(|| judge(tree, answer));
        self.inspector.with_tree(&snapshot, judge)?.filter(|_| self.is_on.get_untracked())
    }

    /// Takes an answer, if a question is open.
    pub fn answer(self, answer: Option<Square>) {
        let snapshot = self.inspector.snapshot.get_untracked();
        let Some(verdict) = self.judge(answer) else { return };

        let next_step = snapshot.counters().steps + 1;
        let is_second_answer = untrack(|| self.verdict()).is_some_and(|last| last.is_err());
        let counts = self.score.update(|score| score.answer(next_step, verdict.is_ok()));
        self.has_counted.set(counts || is_second_answer);
        self.playback.pause();
        if verdict.is_ok() {
            self.playback.go_to(Target::Step(next_step));
        }
        self.last_verdict.set(Some((self.inspector.snapshot.read_untracked().position.clone(), verdict)));
    }

    /// The question or the explanation, while the search waits for an answer.
    pub fn sentence(self) -> Option<Sentence> {
        let snapshot = self.inspector.snapshot.read();
        if !self.is_on() || self.playback.is_playing() || snapshot.at_end {
            return None;
        }
        Some(match self.verdict() {
            None => Sentence::new(Tone::Here, t!(quiz_question)),
            Some(Ok(())) if snapshot.solved => Sentence::new(Tone::Solution, t!(quiz_right_solution)),
            Some(Ok(())) => Sentence::new(Tone::Here, t!(quiz_right)),
            Some(Err(mistake)) => {
                let why = capitalised(&self.explain(mistake, &snapshot));
                Sentence::new(Tone::Conflict, t!(quiz_wrong, why = why))
            }
        })
    }

    fn explain(self, mistake: Mistake, snapshot: &Snapshot) -> String {
        if let Some(reason) = self.lesson.explain(self.inspector, snapshot, mistake) {
            return reason;
        }
        let names = self.inspector.names.get();
        let order = names.order;
        match mistake {
            Mistake::Row(row) if self.inspector.next_square(snapshot).is_none() => {
                t!(quiz_row_done, row = names.row(row))
            }
            Mistake::Row(row) => t!(quiz_row, row = names.row(row), order = order),
            Mistake::Unsafe(square) => rejection(&self.inspector.problem.read_value(), &snapshot.queens, square, names),
            Mistake::Explored(square) => t!(quiz_explored, square = names.square(square)),
            Mistake::Skipped(square) => t!(quiz_skipped, square = names.square(square), order = order),
            Mistake::GaveUp(square) => t!(quiz_gave_up, square = names.square(square)),
            Mistake::Full => t!(quiz_solved, order = order),
        }
    }
}

/// A link that identifies the search tree of `link`. Strategies with the same tree have the same answers.
fn tree_link(link: &Link) -> Link {
    let watch: WatchLink = link.part();
    let tree = WatchLink { algo: Some(watch.algo().tree()), search: watch.search, ..WatchLink::default() };
    Link::new(ViewLink::Watch(tree), link.size, Options::default())
}

#[component]
pub fn QuizControls(watched: Subject<Watched>, score: Lasting<Score>) -> impl IntoView {
    let score = move || score.with(|score| t!(quiz_score, right = score.right, asked = score.asked));
    let backtrack = move |click: MouseEvent| {
        watched.act(|Watched { quiz, .. }| {
            // Quick clicks follow a run of removals. One too many is taken for a double click, and is no answer.
            if click.detail() <= 1 || quiz.judge(None) == Some(Ok(())) {
                quiz.answer(None);
            }
        });
    };
    let was_seen =
        move || watched.read(|Watched { quiz, .. }| quiz.verdict() == Some(Ok(())) && !quiz.has_counted.get());
    view! {
        <div class="actions">
            <button type="button" on:click=backtrack>
                {label!(backtrack)}
            </button>
            <span class="note">{score}</span>
            <span class="note">{move || was_seen().then(|| t!(quiz_seen))}</span>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use nqueens_engine::{BoardSize, Event, Problem, Search, Strategy};

    use super::*;

    #[test]
    fn only_what_the_search_does_next_is_right() {
        let size = BoardSize::new(6).unwrap();
        for mut walk in Strategy::all(0).into_iter().filter_map(|strategy| strategy.walk(&Problem::open(size))) {
            while !walk.is_at_end(Grain::Step) {
                let answers = Square::all(size).map(Some).chain([None]);
                let right: Vec<_> = answers.filter(|&answer| judge(&walk, answer).is_ok()).collect();
                walk.forward(Grain::Step);
                assert_eq!(right, [if let Event::Placed(square) = walk.event() { Some(square) } else { None }]);
            }
        }
    }
}
