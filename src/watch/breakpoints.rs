//! Breakpoints on lines of the listing and on squares. Playback pauses at them, and two buttons run to them.

use std::rc::Rc;

use leptos::prelude::*;
use nqueens_engine::{Event, Grain, Position, Run, Search, Square};

use super::lessons::Lesson;
use super::{Inspector, SearchPlayback};
use crate::app::Router;
use crate::browser::{frames, now};
use crate::link::{Algo, Choice, Mark};
use crate::notices::{Notices, Topic};
use crate::player::{Direction, Snapshot};
use crate::reactive::run_now_and_on_change;
use crate::task::Task;
use crate::widgets::{BothWays, Button, RunningAhead, Show};

/// The way to a breakpoint cannot be indexed, so it is walked on the page, for this long in each frame.
const SLICE_SECONDS: f64 = 0.008;
const MOVES_BETWEEN_LOOKS_AT_THE_CLOCK: usize = 256;

#[derive(Clone, Default, PartialEq)]
struct Chosen {
    lines: Vec<Mark>,
    /// As the search has them.
    squares: Vec<Square>,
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
            let has_any = chosen != Chosen::default();
            let is_hit = Rc::new(move |search: &dyn Search| breakpoints.is_hit(&chosen, search));
            playback.ask(|timeline| timeline.pauses_at = if has_any { Some(is_hit) } else { None });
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
    fn is_hit(self, chosen: &Chosen, search: &dyn Search) -> bool {
        if self.inspector.algo.is_local() {
            return untrack(|| self.is_hit_in_local_search(chosen, search));
        }
        let is_chosen = |mark| chosen.lines.contains(&mark);
        match search.event() {
            Event::Start => false,
            Event::Removed(_) => is_chosen(Mark::Remove),
            Event::Rejected(square) => {
                is_chosen(Mark::Allowed) || is_chosen(Mark::Test) && !self.inspector.rules_out(square)
            }
            Event::Placed(square) => {
                // Generate and test is alone in not testing each queen.
                let is_tested =
                    || self.inspector.algo != Algo::Permutations || self.inspector.is_full_with(search.queens());
                chosen.squares.contains(&square)
                    || is_chosen(Mark::Place)
                    || is_chosen(Mark::Allowed)
                    || is_chosen(Mark::Test) && is_tested()
                    || is_chosen(Mark::Found) && search.is_solved()
            }
        }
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
        let chosen = self.chosen.get_untracked();
        let stops_at_tries = chosen.lines.iter().any(|mark| matches!(mark, Mark::Test | Mark::Allowed));
        let grain = if stops_at_tries { Grain::Try } else { Grain::Step };
        self.task.start(async move |_| {
            let mut from = self.inspector.snapshot.read_untracked().position.clone();
            loop {
                let (run, reached) = self.playback.ask(|timeline| {
                    timeline.explore_from(&from, |search| self.walk_a_slice(&chosen, search, direction, grain))
                });
                match run {
                    Run::Arrived => _ = self.playback.update(|timeline| timeline.conclude(run, reached)),
                    Run::Ended => self.notices.show(Topic::Input, || t!(no_breakpoint_that_way)),
                    Run::Unfinished => {
                        self.reached.set(reached.counters.steps);
                        from = reached;
                        frames::next().await;
                        continue;
                    }
                }
                return Ok(());
            }
        });
    }

    fn walk_a_slice(
        self,
        chosen: &Chosen,
        search: &mut dyn Search,
        direction: Direction,
        grain: Grain,
    ) -> (Run, Position) {
        let deadline = now() + SLICE_SECONDS;
        while now() < deadline {
            for _ in 0..MOVES_BETWEEN_LOOKS_AT_THE_CLOCK {
                let has_moved = match direction {
                    Direction::Back => search.backward(grain),
                    Direction::Forward => search.forward(grain),
                };
                if !has_moved || self.is_hit(chosen, search) {
                    return (if has_moved { Run::Arrived } else { Run::Ended }, search.position().clone());
                }
            }
        }
        (Run::Unfinished, search.position().clone())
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
