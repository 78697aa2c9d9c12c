//! Predict: the user says what the search does next, and a wrong answer is explained.

use leptos::prelude::*;
use nqueens_engine::{Grain, Position, Search, Square, Walk};

use super::sentence::rejection;
use super::{Session, moves};
use crate::player::Player;
use crate::text::capitalised;
use crate::widgets::{Sentence, Tone, button};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    /// The search is filling this row instead.
    Row(u8),
    Unsafe(Square),
    Explored(Square),
    /// This safe square comes first.
    Skipped(Square),
    /// The user said "backtrack", but this square is safe.
    GaveUp(Square),
    Solved,
}

/// Checks a square, or `None` for "backtrack", against the next step.
pub fn judge(walk: &Walk, answer: Option<Square>) -> Result<(), Mistake> {
    let Some(&branch) = walk.branches().get(walk.queens().len()) else {
        return answer.map_or(Ok(()), |_| Err(Mistake::Solved));
    };
    let next = moves::next_column(walk).map(|col| Square { row: branch.row, col });
    match (answer, next) {
        (None, Some(next)) => Err(Mistake::GaveUp(next)),
        (Some(square), _) if square.row != branch.row => Err(Mistake::Row(branch.row)),
        (Some(square), _) if !branch.is_open(square.col) => Err(Mistake::Unsafe(square)),
        (Some(square), Some(next)) if square > next => Err(Mistake::Skipped(next)),
        (Some(square), _) if answer != next => Err(Mistake::Explored(square)),
        _ => Ok(()),
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Score {
    right: u32,
    asked: u32,
}

#[derive(Clone, Copy)]
pub struct Quiz {
    score: RwSignal<Option<Score>>,
    /// The last answer's verdict, and the position at which to show it.
    verdict: RwSignal<Option<(Position, Result<(), Mistake>)>>,
}

impl Quiz {
    pub fn new() -> Self {
        Self { score: RwSignal::new(None), verdict: RwSignal::new(None) }
    }

    pub fn is_on(self) -> bool {
        self.score.read().is_some()
    }

    pub fn switch(self, session: Session, on: bool) {
        self.score.set(on.then(Score::default));
        self.verdict.set(None);
        session.act(|session| session.update(Player::pause));
    }

    pub fn verdict(self, session: Session) -> Option<Result<(), Mistake>> {
        self.verdict.get().filter(|verdict| verdict.0 == session.snapshot.read().position).map(|verdict| verdict.1)
    }

    /// Takes an answer, if a question is open. Only the first answer to each one is scored.
    pub fn answer(self, session: Session, answer: Option<Square>) {
        let snapshot = session.snapshot.get_untracked();
        let judged = session.with_walk(&snapshot, |walk| (!walk.is_at_end(Grain::Step)).then(|| judge(walk, answer)));
        let Some(verdict) = judged.flatten().filter(|_| untrack(|| self.is_on())) else { return };
        session.act(|session| {
            if let (Some(score), None | Some(Ok(()))) = (self.score.get(), self.verdict(session)) {
                self.score.set(Some(Score { right: score.right + u32::from(verdict.is_ok()), asked: score.asked + 1 }));
            }
            session.update(|player| {
                player.pause();
                if verdict.is_ok() {
                    player.set_grain(Grain::Step);
                    player.next();
                }
            });
            self.verdict.set(Some((session.snapshot.read().position.clone(), verdict)));
        });
    }

    /// The question or the explanation, while the search waits for an answer.
    pub fn sentence(self, session: Session) -> Option<Sentence> {
        let (snapshot, names) = (session.snapshot.read(), session.names.get());
        if !self.is_on() || session.playing.get() || snapshot.at_end {
            return None;
        }
        let (tone, text) = match self.verdict(session) {
            None => (Tone::Here, t!(quiz_question)),
            Some(Ok(())) if snapshot.solved => (Tone::Solution, t!(quiz_right_solution)),
            Some(Ok(())) => (Tone::Here, t!(quiz_right)),
            Some(Err(mistake)) => {
                let why = match mistake {
                    Mistake::Row(row) => t!(quiz_row, row = names.row(row)),
                    Mistake::Unsafe(square) => {
                        rejection(&session.problem.read_value(), &snapshot.queens, square, names)
                    }
                    Mistake::Explored(square) => t!(quiz_explored, square = names.square(square)),
                    Mistake::Skipped(square) => t!(quiz_skipped, square = names.square(square)),
                    Mistake::GaveUp(square) => t!(quiz_gave_up, square = names.square(square)),
                    Mistake::Solved => t!(quiz_solved),
                };
                (Tone::Conflict, t!(quiz_wrong, why = capitalised(&why)))
            }
        };
        Some(Sentence { tone, text })
    }

    pub fn controls(self, session: Session) -> AnyView {
        let score = move || self.score.get().map(|score| t!(quiz_score, right = score.right, asked = score.asked));
        view! { {button("primary", t!(backtrack), move || self.answer(session, None))}<span class="note">{score}</span> }.into_any()
    }
}

#[cfg(test)]
mod tests {
    use nqueens_engine::{BoardSize, Event, Problem, Strategy};

    use super::*;

    #[test]
    fn only_what_the_search_does_next_is_right() {
        let size = BoardSize::new(6).unwrap();
        let mut walk = Strategy::Arrays.walk(&Problem::open(size)).unwrap();
        while !walk.is_at_end(Grain::Step) {
            let right: Vec<_> =
                Square::all(size).map(Some).chain([None]).filter(|&answer| judge(&walk, answer).is_ok()).collect();
            walk.forward(Grain::Step);
            assert_eq!(right, [if let Event::Placed(square) = walk.event() { Some(square) } else { None }]);
        }
    }
}
