//! The player, driven as the page drives it.

mod playing;
mod race;
mod recording;
mod search;

use std::cell::Cell;

use nqueens_engine::recipe::Recipe;
use nqueens_engine::{BoardSize, Problem, Strategy};
use nqueens_player::{Command, DebuggerMove, Direction, Jump, Player, ReadySearch, Speed, Timeline};

/// A second passes between any two looks, so every slice of work is as short as can be, and most seeks are far.
fn hasty_clock() -> f64 {
    thread_local!(static TIME: Cell<f64> = const { Cell::new(0.0) });
    TIME.replace(TIME.get() + 1.0)
}

fn open(n: usize) -> Problem {
    Problem::open(BoardSize::new(n).unwrap())
}

fn ready(problem: &Problem, strategy: Strategy) -> ReadySearch {
    ReadySearch::new(Recipe::new(problem.clone(), strategy))
}

/// Makes a jump, and runs its errands as workers would. Returns how many rounds of errands it took.
fn jump<T: Timeline>(player: &mut Player<T>, jump: Jump) -> usize {
    let before = player.timeline.place();
    player.jump(jump);
    let mut rounds = 0;
    while player.far_progress().is_some() {
        assert_eq!(player.timeline.place(), before, "a timeline waits where it is");
        let results = player.errands().into_iter().map(|errand| errand.carry_out(hasty_clock)).collect();
        player.seek_on(results);
        rounds += 1;
    }
    rounds
}

/// One place of a timeline, in a list of all the places that it has.
struct Stop {
    /// Whether Next step stops here.
    is_step: bool,
    is_breakpoint: bool,
    /// The depth of the call that led here, and of the call that is running.
    depth_of_event: usize,
    depth: usize,
}

#[derive(Clone, Copy, Debug)]
enum Action {
    Step(Direction),
    Move(DebuggerMove, Direction),
    Play,
}

impl Action {
    fn any(rng: &mut fastrand::Rng) -> Self {
        let direction = if rng.bool() { Direction::Forward } else { Direction::Back };
        match rng.u8(..6) {
            0 => Self::Step(direction),
            1 => Self::Play,
            2 => Self::Move(DebuggerMove::Over, direction),
            3 => Self::Move(DebuggerMove::Out, direction),
            4 => Self::Move(DebuggerMove::OutOf(rng.usize(..4)), direction),
            _ => Self::Move(DebuggerMove::ToBreakpoint, direction),
        }
    }

    /// The naive model: it looks at one place after another. `None` means that the action is refused.
    fn landing(self, stops: &[Stop], from: usize) -> Option<usize> {
        let direction = match self {
            Self::Step(direction) | Self::Move(_, direction) => direction,
            Self::Play => Direction::Forward,
        };
        let way: Vec<usize> = match direction {
            Direction::Forward => (from + 1..stops.len()).collect(),
            Direction::Back => (0..from).rev().collect(),
        };
        let ends_at = |stop: &Stop| match self {
            Self::Step(_) => stop.is_step,
            _ if stop.is_breakpoint => true,
            Self::Play | Self::Move(DebuggerMove::ToBreakpoint, _) => false,
            Self::Move(DebuggerMove::Over, _) => stop.is_step && stop.depth_of_event <= stops[from].depth,
            Self::Move(DebuggerMove::Out, _) => stop.is_step && stop.depth_of_event < stops[from].depth,
            Self::Move(DebuggerMove::OutOf(depth), _) => stop.is_step && stop.depth_of_event < depth,
        };
        let last_step = way.iter().copied().rfind(|&index| stops[index].is_step).unwrap_or(from);
        let otherwise = (!matches!(self, Self::Move(DebuggerMove::ToBreakpoint, _))).then_some(last_step);
        way.iter().copied().find(|&index| ends_at(&stops[index])).or(otherwise)
    }

    fn perform<T: Timeline>(self, player: &mut Player<T>) {
        let fastest = Speed::at_notch(Speed::TOP_NOTCH);
        match self {
            Self::Step(direction) => player.command(Command::Step(direction), fastest),
            Self::Move(kind, direction) => _ = jump(player, Jump::Move(kind, direction)),
            // At the end, Play would start again from the beginning.
            Self::Play if player.timeline.playhead().at_end => {}
            Self::Play => {
                player.command(Command::PlayOrPause, fastest);
                while player.is_playing() {
                    player.tick(0.1, fastest, false);
                }
            }
        }
    }
}
