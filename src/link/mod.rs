//! The state that lives after the `#`: all that a second person needs to see the same screen.
//! `docs/links.md` describes it.

mod algo;
mod choices;
mod knob;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::ops::RangeInclusive;

pub use algo::{Algo, Family};
pub use choices::{Choice, ComparePane, DebugPane, Knob, Labels, Mark, Mode, Panel, SolutionsPane, Unit, View};
use nqueens_engine::local::Tuning;
use nqueens_engine::recipe::Order;
use nqueens_engine::{Board, BoardSize, Square};
use nqueens_trace::Runtime;
use nqueens_worker::Goal;
pub use read::Fault;

use crate::number;
use crate::text::Language;

/// How many boards race in Compare.
pub const RACERS: RangeInclusive<usize> = 2..=4;
/// How many seeds Trials runs.
pub const RUNS: RangeInclusive<u64> = 1..=1_000_000;
const USUAL_RUNS: u64 = 1000;
const USUAL_SEED: u64 = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub view: View,
    pub size: BoardSize,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub place: Option<Place>,
    pub options: Options,

    // Watch and Compare.
    pub algos: Vec<Algo>,
    pub seed: Option<u64>,
    pub order: Order,
    pub tuning: Tuning,

    // Watch and Debug.
    /// Whether playback stops at every try, or at every line, and not only at steps.
    pub in_detail: bool,

    // Watch.
    pub mode: Option<Mode>,
    /// The boards that a local search starts from.
    pub starts: Vec<Vec<Square>>,
    /// The open panels. Without a list, the settings decide.
    pub panels: Option<Vec<Panel>>,
    /// Whether a small tree has a board at each node.
    pub tree_has_boards: bool,
    pub break_lines: Vec<Mark>,
    pub break_squares: Vec<Square>,
    /// The page of the Introduction, from 1, and the queens that the student has placed on the first.
    pub page: Option<u64>,
    pub placed: Vec<Square>,

    // Compare.
    pub compare_pane: ComparePane,
    pub goal: Goal,
    pub growth_as_table: bool,
    pub runs: Option<u64>,
    /// The size of the large board that is solved, and the seed of its search.
    pub rows: Option<u64>,
    pub shuffle: Option<u64>,

    // Solve.
    /// The queens and forbidden squares that belong to a puzzle.
    pub given: Vec<Square>,
    pub show_uses: bool,

    // Solutions.
    pub solutions_pane: SolutionsPane,
    pub unique_only: bool,

    // Debug.
    pub debug_pane: DebugPane,
    pub runtime: Option<Runtime>,
    /// A program as the link spells it: UTF-8, raw DEFLATE, base64url.
    pub code: Option<String>,
}

/// The choices that hold in every view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub workers: Option<u64>,
    pub language: Option<&'static Language>,
    pub labels: Option<Labels>,
    pub embed: bool,
}

/// Where a view stands in its search or its list.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub unit: Unit,
    /// The number as it was written. Only the view knows its range, and so can refuse it.
    pub written: String,
}

impl Place {
    pub fn new(unit: Unit, number: u64) -> Self {
        Self { unit, written: number.to_string() }
    }

    pub fn number(&self) -> Option<u64> {
        number::whole(&self.written)
    }
}

impl Default for Link {
    fn default() -> Self {
        Self::new(View::Watch, BoardSize::CHESS, Options::default())
    }
}

impl Link {
    /// The first screen of a view.
    pub fn new(view: View, size: BoardSize, options: Options) -> Self {
        Self {
            view,
            size,
            queens: Vec::new(),
            blocked: Vec::new(),
            place: None,
            options,
            algos: Vec::new(),
            seed: None,
            order: Order::Rows,
            tuning: Tuning::default(),
            starts: Vec::new(),
            in_detail: false,
            mode: None,
            panels: None,
            tree_has_boards: true,
            break_lines: Vec::new(),
            break_squares: Vec::new(),
            page: None,
            placed: Vec::new(),
            compare_pane: ComparePane::Race,
            goal: Goal::First,
            growth_as_table: false,
            runs: None,
            rows: None,
            shuffle: None,
            given: Vec::new(),
            show_uses: false,
            solutions_pane: SolutionsPane::Gallery,
            unique_only: false,
            debug_pane: DebugPane::State,
            runtime: None,
            code: None,
        }
    }

    /// The first page of the introduction, which is always about four queens.
    pub fn introduction(options: Options) -> Self {
        let size = BoardSize::new(4).expect("4 is a board size");
        Self { mode: Some(Mode::Intro), ..Self::new(View::Watch, size, options) }
    }

    /// Another view, with this board on it.
    pub fn to_board(&self, view: View, board: Board) -> Self {
        Self { queens: board.queens, blocked: board.blocked, ..Self::new(view, board.size, self.options) }
    }

    /// The same screen with an empty board of another size.
    pub fn resized(&self, size: BoardSize) -> Self {
        let mode = self.mode.filter(|&mode| mode != Mode::Intro);
        Self {
            size,
            queens: Vec::new(),
            blocked: Vec::new(),
            given: Vec::new(),
            starts: Vec::new(),
            break_squares: Vec::new(),
            page: None,
            placed: Vec::new(),
            place: None,
            mode,
            ..self.clone()
        }
    }

    /// Watch with another strategy. If that walks the same tree, it stays at the same step.
    pub fn with_algo(&self, algo: Algo) -> Self {
        let algos = if algo == Algo::USUAL { Vec::new() } else { vec![algo] };
        let place = self.place.clone().filter(|_| algo.tree() == self.algo().tree());
        let has_tree = algo.strategy(self.seed()).capabilities().has_tree;
        let mode = self.mode.filter(|&mode| mode == Mode::Predict && has_tree || mode == Mode::Worksheet);
        // Another family's listing has other lines.
        let break_lines = if algo.is_local() || self.algo().is_local() { Vec::new() } else { self.break_lines.clone() };
        Self { algos, place, mode, break_lines, page: None, placed: Vec::new(), ..self.clone() }
    }

    /// Whether the two are about the same thing, so that a view that shows one can move to the other.
    pub fn has_same_subject(&self, other: &Self) -> bool {
        let same_strategies = self.algos == other.algos && self.tuning == other.tuning;
        let same_search = self.board() == other.board()
            && same_strategies
            && self.seed == other.seed
            && self.order == other.order
            && self.starts == other.starts;
        let same_within_view = match (self.view, self.compare_pane) {
            (View::Watch, _) => same_search && self.is_worksheet() == other.is_worksheet(),
            (View::Compare, ComparePane::Race) => same_search && self.goal == other.goal,
            (View::Compare, ComparePane::Growth) => same_strategies && self.goal == other.goal,
            (View::Compare, ComparePane::Trials) => same_search && self.runs == other.runs,
            (View::Compare, ComparePane::Million) | (View::Debug, _) => true,
            (View::Solve | View::Solutions, _) => self.size == other.size,
        };
        self.view == other.view && self.compare_pane == other.compare_pane && same_within_view
    }

    /// Whether the view that was built for one can take up the other. A view that plays a search keeps its
    /// controls from one board to the next.
    pub fn has_same_layout(&self, other: &Self) -> bool {
        let is_played = match self.view {
            View::Watch => !self.is_worksheet(),
            View::Compare => self.compare_pane == ComparePane::Race,
            View::Solve | View::Solutions | View::Debug => false,
        };
        if is_played {
            self.resized(other.size).has_same_subject(&other.resized(other.size))
        } else {
            self.has_same_subject(other)
        }
    }

    pub fn is_worksheet(&self) -> bool {
        self.mode == Some(Mode::Worksheet)
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(USUAL_SEED)
    }

    /// The strategy in Watch.
    pub fn algo(&self) -> Algo {
        self.algos.first().copied().unwrap_or(Algo::USUAL)
    }

    /// The strategies in Compare. One alone gets a rival.
    pub fn racers(&self) -> Vec<Algo> {
        match self.algos[..] {
            [] => vec![Algo::Scan, Algo::Arrays, Algo::Mrv],
            [Algo::Arrays] => vec![Algo::Arrays, Algo::Mrv],
            [one] => vec![one, Algo::Arrays],
            _ => self.algos.clone(),
        }
    }

    /// The strategies in Trials: the random ones among those chosen, or else all that are random.
    pub fn tried(&self) -> Vec<Algo> {
        let mut tried: Vec<Algo> = Algo::ALL.iter().copied().filter(|algo| algo.is_local()).collect();
        if tried.iter().any(|algo| self.algos.contains(algo)) {
            tried.retain(|algo| self.algos.contains(algo));
        }
        tried
    }

    pub fn runs(&self) -> u64 {
        self.runs.unwrap_or(USUAL_RUNS)
    }

    pub fn board(&self) -> Board {
        Board { size: self.size, queens: self.queens.clone(), blocked: self.blocked.clone() }
    }
}
