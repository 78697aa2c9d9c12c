//! Questions about the first steps of a search that has a tree.

use maud::{Markup, html};
use nqueens_engine::{Event, Grain, Run, Search, Target, Walk};

use super::Sheet;
use crate::i18n::{grouped, sentences};
use crate::model::Algo;
use crate::views::watch::diagram::{self, Diagram, Nodes};

/// The student draws the board after each of these steps, and the tree up to the last of them.
const STEPS: [u64; 4] = [3, 6, 9, 12];
/// A question is left out if its answer lies further on than this.
const FURTHEST_STEP: u64 = 300_000;

pub fn rule(sheet: &Sheet) -> String {
    let order = sheet.names.order;
    let own = match sheet.algo {
        Algo::Permutations => vec![t!(sheet_permutations, order = order)],
        Algo::Forward => vec![t!(sheet_plain, order = order), t!(sheet_forward, order = order)],
        Algo::Ac3 => vec![t!(sheet_plain, order = order), t!(sheet_forward, order = order), t!(sheet_ac3)],
        Algo::Mrv => vec![t!(sheet_mrv, order = order), t!(sheet_forward, order = order)],
        Algo::Lcv => vec![t!(sheet_lcv, order = order), t!(sheet_forward, order = order)],
        Algo::Scan | Algo::Arrays | Algo::Bitmask => vec![t!(sheet_plain, order = order)],
        Algo::MinConflicts | Algo::HillClimbing | Algo::Annealing | Algo::Genetic => Vec::new(),
    };
    sentences(own.into_iter().chain([t!(sheet_steps)]))
}

pub fn questions(sheet: &Sheet) -> Markup {
    let start = || sheet.recipe.strategy.walk(&sheet.recipe.problem).expect("only a local search has no tree");
    html! {
        (boards(sheet, start()))
        (tree(sheet, start()))
        (first_removal(sheet, start()))
        (solutions(sheet, start()))
    }
}

fn boards(sheet: &Sheet, mut walk: Walk) -> Markup {
    let mut boards = Vec::new();
    for step in STEPS {
        if walk.run_to(&Target::Step(step), step) == Run::Arrived {
            boards.push(sheet.board_to_fill(&t!(after_step, step = step), walk.queens()));
        }
    }
    html! { @if !boards.is_empty() { li { (t!(ask_boards)) .figures { @for board in boards { (board) } } } } }
}

fn tree(sheet: &Sheet, mut walk: Walk) -> Markup {
    let visits = diagram::visits(&mut walk, sheet.names.size, STEPS[3]);
    let nodes = if sheet.is_key { Nodes::Names } else { Nodes::Blanks };
    let diagram = Diagram { visits: &visits, nodes, problem: &sheet.recipe.problem, names: sheet.names };
    html! { @if visits.len() > 1 { li { (t!(ask_tree)) .wide tabindex="0" { (diagram.draw()) } } } }
}

fn first_removal(sheet: &Sheet, mut walk: Walk) -> Markup {
    while walk.forward(Grain::Step) {
        if let Event::Removed(square) = walk.event() {
            let answer =
                t!(step_and_square, step = walk.position().counters.steps, square = sheet.names.square(square));
            return sheet.question(&t!(ask_first_removal), &answer);
        }
    }
    Markup::default()
}

/// Asks for the step of the first solution if that comes early, and for the totals if the tree is small.
fn solutions(sheet: &Sheet, mut walk: Walk) -> Markup {
    const NEAR_STEPS: u64 = 70;
    let first = (walk.run_to(&Target::Solution(1), NEAR_STEPS) == Run::Arrived).then(|| walk.position().counters.steps);
    let total = (walk.run_to(&Target::End, FURTHEST_STEP) == Run::Arrived).then(|| walk.position().counters);
    html! {
        @if let Some(step) = first { (sheet.question(&t!(ask_first_solution), &grouped(step))) }
        @if let Some(total) = total {
            (sheet.question(&t!(ask_placements, steps = total.steps), &grouped(total.steps / 2)))
            @if total.steps <= 5 * NEAR_STEPS { (sheet.question(&t!(ask_total), &grouped(total.solutions))) }
        }
    }
}
