//! What the lessons of the local searches share: the recorded run, the board's conflicts, and the run's ending.

mod annealing;
mod genetic;
mod hill_climbing;
mod min_conflicts;
mod over_time;

use leptos::prelude::*;
use maud::Markup;
use nqueens_engine::local::{Change, LocalEnding, LocalRun, LocalStep, MOST_CHECKS, MOST_STEPS, Tuning};
use nqueens_engine::recipe::Order;
use nqueens_engine::{Board, BoardSize, Line, Problem, Square};
use nqueens_player::{Pace, Snapshot};

use super::Lesson;
use crate::i18n::names::Names;
use crate::i18n::sentences;
use crate::model::{Algo, Labels};
use crate::route::Router;
use crate::route::link::{Link, Options, SearchLink, ViewLink, WatchLink};
use crate::views::tuning_fields::{KnobFields, SeedControls};
use crate::views::watch::Inspector;
use crate::widgets::board::Scene;
use crate::widgets::{Button, Card, Drawing, Sentence, Tone};

pub const MIN_CONFLICTS: Local = Local(&min_conflicts::MinConflictsLesson);
pub const HILL_CLIMBING: Local = Local(&hill_climbing::HillClimbingLesson);
pub const ANNEALING: Local = Local(&annealing::AnnealingLesson);
pub const GENETIC: Local = Local(&genetic::GeneticLesson);

/// A run at one of its steps.
struct RunAtStep<'a> {
    run: &'a LocalRun,
    step: usize,
    /// All queens on the board, including the fixed ones.
    queens: Vec<Square>,
    problem: &'a Problem,
    tuning: Tuning,
    names: Names,
}

/// What is particular to one local search.
trait LocalLesson: Sync {
    fn title(&self) -> String;

    fn panel(&self, now: &RunAtStep) -> Markup;

    /// What the last step did.
    fn sentence(&self, now: &RunAtStep) -> (Tone, String);

    /// Why the run gives up here.
    fn reason_to_give_up(&self, now: &RunAtStep) -> String;

    fn figures(&self, now: &RunAtStep) -> Vec<(String, u64)>;

    fn decorate(&self, _now: &RunAtStep, _scene: &mut Scene) {}

    fn given_note(&self, order: Order) -> String {
        t!(given_local, order = order)
    }

    /// The example in Russell and Norvig: its settings, and its boards.
    fn textbook(&self) -> Option<(Tuning, &'static [&'static str])> {
        None
    }
}

pub struct Local(&'static dyn LocalLesson);

impl RunAtStep<'_> {
    fn last(&self) -> &LocalStep {
        &self.run.steps[self.step]
    }

    fn h(&self) -> u32 {
        self.last().conflicts
    }

    fn h_before(&self) -> u32 {
        self.run.steps[self.step.saturating_sub(1)].conflicts
    }

    /// How many of the steps so far are of a kind.
    fn count(&self, is_of_kind: fn(&Change) -> bool) -> u64 {
        self.run.steps[..=self.step].iter().filter(|step| is_of_kind(&step.change)).count() as u64
    }

    /// Whether the search may put a queen on `square`: it is not forbidden, and its row has no fixed queen.
    fn is_in_play(&self, square: Square) -> bool {
        self.problem.blocked().binary_search(&square).is_err()
            && self.problem.fixed().binary_search_by_key(&square.row, |queen| queen.row).is_err()
    }

    /// Counts the queens on a square's column and diagonals. One who stands on it counts three times.
    fn queens_in_sight(&self) -> impl Fn(Square) -> u64 + use<> {
        let size = self.names.size;
        let lines = [Line::Column, Line::Rising, Line::Falling].map(|line| {
            let mut counts = vec![0; line.count(size)];
            for &queen in &self.queens {
                counts[line.index(queen, size)] += 1;
            }
            (line, counts)
        });
        move |square| lines.iter().map(|(line, counts)| counts[line.index(square, size)]).sum()
    }
}

/// Calls `look` with the run at the step of `snapshot`.
fn at<T: Default>(inspector: Inspector, snapshot: &Snapshot, look: impl FnOnce(&RunAtStep) -> T) -> T {
    let run = inspector.local_run.read_value();
    let Some(run) = run.as_ref().filter(|run| !matches!(run.ending, LocalEnding::NoSquare(_))) else {
        return T::default();
    };
    look(&RunAtStep {
        run,
        step: snapshot.counters().steps as usize,
        queens: inspector.all_queens(snapshot),
        problem: &inspector.problem.read_value(),
        tuning: inspector.tuning,
        names: inspector.names.get(),
    })
}

impl Lesson for Local {
    fn panel(&self, inspector: Inspector) -> AnyView {
        let lesson = self.0;
        let snapshot = inspector.snapshot_up_to(Pace::Brisk);
        let picture = move || at(inspector, &snapshot.read(), |now| lesson.panel(now));
        view! { <Drawing class="local" picture /> }.into_any()
    }

    fn with_settings(&self, algo: Algo, panel: AnyView) -> AnyView {
        let lesson = self.0;
        view! {
            <Card class="full" title=Signal::derive(move || lesson.title()) tools=|| view! { <SeedControls /> }>
                {panel}
                <div class="actions tuning">
                    <KnobFields algos=vec![algo] />
                    {lesson.textbook().map(|(tuning, boards)| view! { <TextbookButton tuning boards /> })}
                </div>
            </Card>
        }
        .into_any()
    }

    fn sentence(&self, inspector: Inspector, snapshot: &Snapshot) -> Option<Sentence> {
        let ending = inspector.local_run.read_value().as_ref()?.ending;
        let steps = snapshot.counters().steps;
        let gives_up = |reason| (Tone::Conflict, sentences([reason, t!(say_gave_up, steps = steps)]));
        let (tone, text) = match ending {
            LocalEnding::NoSquare(row) => (Tone::Conflict, t!(say_no_square, row = inspector.names.get().row(row))),
            _ if !snapshot.at_end => at(inspector, snapshot, |now| Some(self.0.sentence(now)))?,
            LocalEnding::Solved => (Tone::Solution, t!(say_repaired, steps = steps)),
            LocalEnding::GaveUp => gives_up(at(inspector, snapshot, |now| self.0.reason_to_give_up(now))),
            LocalEnding::TooLong => gives_up(t!(say_too_long, steps = MOST_STEPS, checks = MOST_CHECKS)),
        };
        // At the end of a run, the sentence describes the last step and then the ending.
        let last_step = at(inspector, snapshot, |now| (snapshot.at_end && steps > 0).then(|| self.0.sentence(now).1));
        let text = sentences(last_step.map(|last| last.replace('*', "")).into_iter().chain([text]));
        Some(Sentence::new(tone, text))
    }

    fn given_note(&self, order: Order) -> String {
        self.0.given_note(order)
    }

    fn figures(&self, inspector: Inspector, snapshot: &Snapshot) -> Vec<(String, u64)> {
        at(inspector, snapshot, |now| [self.0.figures(now), vec![(t!(conflicts), now.h().into())]].concat())
    }

    fn avoids_attacks(&self) -> bool {
        false
    }

    fn decorate(&self, inspector: Inspector, snapshot: &Snapshot, scene: &mut Scene) {
        scene.show_conflicts(&Board::new(inspector.size, inspector.all_queens(snapshot)));
        scene.heat_is_bad = true;
        at(inspector, snapshot, |now| self.0.decorate(now, scene));
    }
}

/// Opens boards that are given as the book gives them: the rank of the queen on each file.
#[component]
fn TextbookButton(tuning: Tuning, boards: &'static [&'static str]) -> impl IntoView {
    let router = Router::from_context();
    let open = move || {
        let link = router.link();
        let WatchLink { algo, panels, .. } = link.part();
        let square = |(file, rank): (usize, u8)| Square::new(usize::from(b'8' - rank), file);
        let starts = boards.iter().map(|ranks| ranks.bytes().enumerate().map(square).collect()).collect();
        let search = SearchLink { order: Order::Columns, tuning, ..SearchLink::default() };
        let watch = WatchLink { algo, search, starts, panels, ..WatchLink::default() };
        router.open(Link::new(
            ViewLink::Watch(watch),
            BoardSize::CHESS,
            Options { labels: Some(Labels::Chess), ..link.options },
        ));
    };
    view! { <Button small=true label=label!(textbook_example) on_press=open /> }
}
