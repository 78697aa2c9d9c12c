//! The puzzle as a constraint problem: each empty row is a variable, and its open squares are its domain.
//! Forward checking narrows the domains, and three refinements build on it.

mod panel;

use leptos::prelude::*;
use nqueens_engine::constraints::{FreeRow, Narrowing};
use nqueens_engine::recipe::Order;
use nqueens_engine::{Event, Outlook, Square};
use nqueens_player::Snapshot;

use super::Lesson;
use crate::views::watch::Inspector;
use crate::views::watch::quiz::Mistake;
use crate::widgets::board::{Meaning, Scene};
use crate::widgets::{Sentence, Tone};

#[derive(Clone, Copy)]
pub struct Constraints {
    /// Whether AC-3 runs after each placement.
    revises_arcs: bool,
    /// Whether the row with the smallest domain is filled next (MRV).
    takes_tightest_row: bool,
    /// Whether a row's squares are tried in order of how many squares they leave the other rows (LCV).
    orders_values: bool,
}

pub const FORWARD: Constraints = Constraints { revises_arcs: false, takes_tightest_row: false, orders_values: false };
pub const AC3: Constraints = Constraints { revises_arcs: true, ..FORWARD };
pub const MRV: Constraints = Constraints { takes_tightest_row: true, ..FORWARD };
pub const LCV: Constraints = Constraints { orders_values: true, ..MRV };

/// A square of the row that is being filled, and how many squares it would leave the other rows.
struct Candidate {
    square: Square,
    leaves: u32,
    is_tried: bool,
}

impl Constraints {
    fn narrowing(self, inspector: Inspector, snapshot: &Snapshot) -> Narrowing {
        Narrowing::of(&inspector.problem.read_value(), &snapshot.queens, self.revises_arcs)
    }

    /// The next row's candidates, in the order in which LCV tries them. Other strategies have none.
    fn candidates(self, inspector: Inspector, snapshot: &Snapshot) -> Vec<Candidate> {
        let Some(branch) = inspector.next_branch(snapshot).filter(|_| self.orders_values) else { return Vec::new() };
        let narrowing = self.narrowing(inspector, snapshot);
        let candidate = |choice: u8| {
            let col = inspector.with_tree(snapshot, |tree| tree.column(snapshot.queens.len(), choice))?;
            let square = Square { row: branch.row, col };
            let leaves = squares_in(&narrowing.then(square, false).checked);
            Some(Candidate { square, leaves, is_tried: choice < snapshot.position.cursor.tried })
        };
        branch.columns().filter_map(candidate).collect()
    }

    fn placement(
        self,
        inspector: Inspector,
        snapshot: &Snapshot,
        square: Square,
        outlook: Outlook,
    ) -> Option<Sentence> {
        let names = inspector.names.get();
        let (square, order) = (names.square(square), names.order);
        let Narrowing { checked, after, .. } = self.narrowing(inspector, snapshot);
        let (left, revised) = (squares_in(&checked), squares_in(&checked) - squares_in(&after));
        let text = match outlook {
            Outlook::Solution => return None,
            Outlook::DeadEnd { row } => {
                let row = names.row(row);
                let text = match revised {
                    0 => t!(say_emptied, square = square, row = row),
                    _ => t!(say_emptied_by_arcs, square = square, row = row),
                };
                return Some(Sentence::new(Tone::Conflict, text));
            }
            Outlook::Choices { row, count } => match (self, names.row(row)) {
                (Self { orders_values: true, .. }, row) => {
                    t!(say_least_constraining, square = square, left = left, row = row, count = count, order = order)
                }
                (Self { takes_tightest_row: true, .. }, row) => {
                    t!(say_fewest, square = square, row = row, count = count, order = order)
                }
                (Self { revises_arcs: true, .. }, row) => {
                    t!(say_revised, square = square, revised = revised, row = row, count = count)
                }
                (_, row) => t!(say_struck, square = square, row = row, count = count),
            },
        };
        Some(Sentence::new(Tone::Here, text))
    }
}

impl Lesson for Constraints {
    fn panel(&self, inspector: Inspector) -> AnyView {
        view! { <panel::DomainsPanel inspector lesson=*self /> }.into_any()
    }

    fn sentence(&self, inspector: Inspector, snapshot: &Snapshot) -> Option<Sentence> {
        let names = inspector.names.get();
        let text = match (snapshot.event, inspector.outlook(snapshot)?) {
            _ if snapshot.at_end => return None,
            (Event::Start, _) => t!(say_constraints_start, order = names.order),
            (Event::Placed(square), outlook) => return self.placement(inspector, snapshot, square, outlook),
            (Event::Removed(square), Outlook::DeadEnd { row }) => {
                t!(say_removed_emptied, square = names.square(square), row = names.row(row))
            }
            (Event::Removed(square), Outlook::Choices { row, .. }) => {
                t!(say_removed_domain, square = names.square(square), row = names.row(row))
            }
            _ => return None,
        };
        Some(Sentence::new(Tone::Here, text))
    }

    fn explain(&self, inspector: Inspector, snapshot: &Snapshot, mistake: Mistake) -> Option<String> {
        let names = inspector.names.get();
        let is_safe = |square: Square| !inspector.rules_out(square) && square.attackers(&snapshot.queens).is_empty();
        match mistake {
            Mistake::Row(row) if self.takes_tightest_row && inspector.next_square(snapshot).is_some() => {
                let count = inspector.next_branch(snapshot)?.open.count_ones();
                Some(t!(quiz_fewest, row = names.row(row), count = count, order = names.order))
            }
            Mistake::Skipped(square) if self.orders_values => {
                Some(t!(quiz_least_constraining, square = names.square(square), order = names.order))
            }
            Mistake::Unsafe(square) if is_safe(square) => Some(t!(quiz_revised, square = names.square(square))),
            _ => None,
        }
    }

    fn given_note(&self, order: Order) -> String {
        t!(given_domains, order = order)
    }

    fn decorate(&self, inspector: Inspector, snapshot: &Snapshot, scene: &mut Scene) {
        if self.revises_arcs {
            for free in self.narrowing(inspector, snapshot).after {
                for col in (0..inspector.size.get() as u8).filter(|&col| !free.has(col)) {
                    let square = Square { row: free.row, col };
                    if !inspector.rules_out(square) && square.attackers(&snapshot.queens).is_empty() {
                        scene.cell(square).excluded = true;
                    }
                }
            }
        }
        if self.orders_values && scene.calm {
            let candidates = self.candidates(inspector, snapshot);
            let leaves = |square| candidates.iter().find(|candidate| candidate.square == square && !candidate.is_tried);
            scene.show_heat(Meaning::Count, &|square| leaves(square).map(|candidate| candidate.leaves.into()));
        }
    }
}

fn squares_in(rows: &[FreeRow]) -> u32 {
    rows.iter().map(|free| free.allowed.count_ones()).sum()
}
