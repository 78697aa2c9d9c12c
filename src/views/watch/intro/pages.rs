//! The pages of the Introduction, in order.

use nqueens_engine::Target;

use crate::model::Panel;
use crate::widgets::Tone;

pub struct Page {
    /// The position of the four-queens search that this page shows.
    pub at: Target,
    pub tone: Tone,
    pub caption: fn() -> String,
    pub panel: Option<Panel>,
}

/// The student places queens on the first page, and the second names what she did.
pub const BY_HAND: usize = 0;
pub const NAMING: usize = 1;

const fn page(at: Target, tone: Tone, caption: fn() -> String) -> Page {
    Page { at, tone, caption, panel: None }
}

const fn with(panel: Panel, at: Target, caption: fn() -> String) -> Page {
    Page { at, tone: Tone::Here, caption, panel: Some(panel) }
}

pub const PAGES: [Page; 19] = [
    page(Target::Step(0), Tone::Here, || t!(intro_begin)),
    page(Target::Step(0), Tone::Here, || t!(intro_naming)),
    page(Target::Step(1), Tone::Here, || t!(intro_rows)),
    page(Target::Try(2), Tone::Conflict, || t!(intro_column)),
    page(Target::Try(3), Tone::Conflict, || t!(intro_diagonal)),
    page(Target::Step(2), Tone::Conflict, || t!(intro_dead_end)),
    page(Target::Step(3), Tone::Here, || t!(intro_backtrack)),
    page(Target::Step(4), Tone::Here, || t!(intro_further_right)),
    page(Target::Step(5), Tone::Conflict, || t!(intro_dead_again)),
    page(Target::Step(6), Tone::Here, || t!(intro_row_done)),
    page(Target::Step(7), Tone::Here, || t!(intro_further_back)),
    page(Target::Step(8), Tone::Here, || t!(intro_empty_again)),
    page(Target::Step(9), Tone::Here, || t!(intro_first_moves)),
    page(Target::Solution(1), Tone::Solution, || t!(intro_solution)),
    with(Panel::Tree, Target::Solution(1), || t!(intro_tree)),
    with(Panel::Memory, Target::Step(1), || t!(intro_arrays)),
    with(Panel::Memory, Target::Try(3), || t!(intro_array_read)),
    with(Panel::Code, Target::Step(3), || t!(intro_code)),
    page(Target::Solution(1), Tone::Here, || t!(intro_predict)),
];

/// The pages that follow the search from its first step to its first solution.
pub const SEARCH: std::ops::Range<usize> = 2..14;
