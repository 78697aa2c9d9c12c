//! Breakpoints on lines of the listing and on squares. Playback pauses at them, and two buttons run to them.

use std::rc::Rc;

use leptos::prelude::*;
use nqueens_engine::{Grain, Position, Run, Search, Square};
use nqueens_worker::{Moves, RunToStop, Stops};

use super::lessons::Lesson;
use super::{Inspector, SearchPlayback};
use crate::app::Router;
use crate::browser::{frames, now};
use crate::link::{Choice, Mark};
use crate::notices::{Notices, Topic};
use crate::player::{Direction, PauseCondition, Snapshot};
use crate::pool::{Failure, Pool};
use crate::reactive::run_now_and_on_change;
use crate::task::Task;
use crate::widgets::{BothWays, Button, RunningAhead, Show};

/// The page looks for a breakpoint this long in a frame.
const SLICE_SECONDS: f64 = 0.008;
const MOVES_BETWEEN_LOOKS_AT_THE_CLOCK: u32 = 256;
/// A worker's jobs grow until one takes this long.
const JOB_SECONDS: f64 = 0.03;

#[derive(Clone, Default, PartialEq)]
struct Chosen {
    lines: Vec<Mark>,
    /// As the search has them.
    squares: Vec<Square>,
}

impl Chosen {
    /// What they mean for a backtracking search.
    fn stops(&self) -> Stops {
        Stops {
            at_every_try: self.lines.contains(&Mark::Allowed),
            at_tests: self.lines.contains(&Mark::Test),
            at_placements: self.lines.contains(&Mark::Place),
            at_removals: self.lines.contains(&Mark::Remove),
            at_solutions: self.lines.contains(&Mark::Found),
            squares: self.squares.clone(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Breakpoints {
    chosen: Memo<Chosen>,
    /// The step that a run to a breakpoint has come to.
    reached: RwSignal<u64>,
    task: Task,
    playback: SearchPlayback,
    inspector: Inspector,
    lesson: &'static dyn Lesson,
    router: Router,
    notices: Notices,
}

/// Adds an item to a list, or takes it out if it is there.
fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(place) => _ = list.remove(place),
        None => list.push(item),
    }
}

impl Breakpoints {
    pub fn new(playback: SearchPlayback, inspector: Inspector, lesson: &'static dyn Lesson) -> Self {
        let router = Router::from_context();
        let chosen = router.select_here(|link| match link.mode {
            None => Chosen { lines: link.break_lines.clone(), squares: link.order.turn_all(&link.break_squares) },
            Some(_) => Chosen::default(),
        });
        let (task, notices) = (Task::new(), Notices::from_context());
        let breakpoints =
            Self { chosen, reached: RwSignal::new(0), task, playback, inspector, lesson, router, notices };
        run_now_and_on_change(move || {
            let chosen = chosen.get();
            let pauses_at = (chosen != Chosen::default()).then(|| breakpoints.condition(chosen));
            playback.ask(|timeline| timeline.pauses_at = pauses_at);
        });
        // Whatever else moves the playhead, or changes the breakpoints, ends a run to one.
        run_now_and_on_change(move || {
            inspector.snapshot.with(|_| chosen.with(|_| task.cancel()));
        });
        breakpoints
    }

    /// Predict and the Introduction move the search themselves.
    pub fn are_possible(self) -> bool {
        self.router.with(|link| link.mode.is_none())
    }

    pub fn has_line(self, mark: Mark) -> bool {
        self.chosen.read().lines.contains(&mark)
    }

    pub fn squares(self) -> Vec<Square> {
        self.chosen.read().squares.clone()
    }

    pub fn toggle_line(self, mark: Mark) {
        self.router.change(|link| toggle(&mut link.break_lines, mark));
    }

    pub fn toggle_square(self, on_board: Square) {
        self.router.change(|link| toggle(&mut link.break_squares, on_board));
    }

    fn clear(self) {
        self.router.change(|link| {
            link.break_lines.clear();
            link.break_squares.clear();
        });
    }

    /// Whether the last event ran a chosen line, or brought a queen to a chosen square.
    fn condition(self, chosen: Chosen) -> PauseCondition {
        if self.inspector.algo.is_local() {
            return Rc::new(move |search| untrack(|| self.is_hit_in_local_search(&chosen, search)));
        }
        let stops = chosen.stops();
        let problem = self.inspector.problem.get_value();
        Rc::new(move |search| stops.is_met(search, &problem, self.inspector.strategy))
    }

    fn is_hit_in_local_search(self, chosen: &Chosen, search: &dyn Search) -> bool {
        let snapshot = Snapshot::of(search, Grain::Step);
        let mark = self.lesson.mark(self.inspector, &snapshot);
        let has_just_come = |square: &Square| {
            snapshot.queens.contains(square)
                && self
                    .inspector
                    .with_search(&snapshot, |past| past.backward(Grain::Step) && !past.queens().contains(square))
        };
        // The line that may refuse a move also runs when the move is made.
        let has_run = |&line: &Mark| line.word() == mark || line == Mark::Refuse && mark == Mark::Move.word();
        chosen.lines.iter().any(has_run) || chosen.squares.iter().any(has_just_come)
    }

    fn run(self, direction: Direction) {
        self.playback.pause();
        let moves = Moves {
            count: MOVES_BETWEEN_LOOKS_AT_THE_CLOCK,
            grain: self.chosen.read_untracked().stops().grain(),
            go_back: direction == Direction::Back,
        };
        self.task.start(async move |pool| {
            let start = self.inspector.snapshot.read_untracked().position.clone();
            let (mut run, mut reached) = self.walk_a_slice(&start, moves);
            while run == Run::Unfinished {
                self.reached.set(reached.counters.steps);
                // A local search is short, and only the page has its recording.
                (run, reached) = if self.inspector.algo.is_local() {
                    frames::next().await;
                    self.walk_a_slice(&reached, moves)
                } else {
                    self.walk_in_worker(&pool, reached, moves).await?
                };
            }
            if run == Run::Arrived {
                self.playback.update(|timeline| timeline.conclude(run, reached));
            } else {
                self.notices.show(Topic::Input, || t!(no_breakpoint_that_way));
            }
            Ok(())
        });
    }

    /// Repeats `moves` for a slice of this frame.
    fn walk_a_slice(self, from: &Position, moves: Moves) -> (Run, Position) {
        let is_hit = self.condition(self.chosen.get_untracked());
        let deadline = now() + SLICE_SECONDS;
        let walk = |search: &mut dyn Search| loop {
            let run = moves.make(search, &*is_hit);
            if run != Run::Unfinished || now() >= deadline {
                return (run, search.position().clone());
            }
        };
        self.playback.ask(|timeline| timeline.explore_from(from, walk))
    }

    /// Goes all the way to a breakpoint, or to the end.
    async fn walk_in_worker(self, pool: &Pool, from: Position, moves: Moves) -> Result<(Run, Position), Failure> {
        let problem = self.inspector.problem.get_value();
        let stops = self.chosen.read_untracked().stops();
        let mut job = RunToStop { problem, strategy: self.inspector.strategy, stops, from, moves };
        loop {
            let began = now();
            let (run, reached) = pool.run(&job).await?;
            if run != Run::Unfinished {
                return Ok((run, reached));
            }
            // One strategy's move takes thousands of times as long as another's.
            if now() - began < JOB_SECONDS {
                job.moves.count *= 2;
            }
            if self.task.report(None) {
                self.reached.set(reached.counters.steps);
            }
            job.from = reached;
        }
    }
}

/// The buttons, which are there while a breakpoint is.
#[component]
pub fn BreakpointControls(breakpoints: Breakpoints) -> impl IntoView {
    view! {
        <Show when=move || *breakpoints.chosen.read() != Chosen::default()>
            <div class="actions breakpoints">
                <BothWays
                    caption=label!(breakpoint)
                    back=label!(previous_breakpoint)
                    forward=label!(next_breakpoint)
                    go=move |direction: Direction| breakpoints.run(direction)
                />
                <Button small=true label=label!(clear_breakpoints) on_press=move || breakpoints.clear() />
            </div>
        </Show>
        <RunningAhead
            task=breakpoints.task
            reached=label!(seeking_breakpoint, step = breakpoints.reached.get())
            outlook=label!(far_unknown)
            on_cancel=move || breakpoints.task.cancel()
        />
    }
}
