//! The lesson for generate and test, which shows the work that pruning would have saved.

use leptos::prelude::*;
use maud::{Markup, html};
use nqueens_engine::recipe::Order;
use nqueens_engine::{Board, Cursor, Event, Outlook, Problem, Run, Square, Strategy, Target};
use nqueens_player::{Pace, Snapshot};

use super::Lesson;
use crate::i18n::grouped;
use crate::views::watch::Inspector;
use crate::views::watch::amounts::{self, Amount};
use crate::views::watch::quiz::Mistake;
use crate::widgets::board::Scene;
use crate::widgets::{Card, Drawing, Sentence, Tone};

/// The pruned search is run beside this one for at most this many steps, which take a few milliseconds.
const COMPARED_STEPS: u64 = 400_000;

pub struct PermutationsLesson;

impl Lesson for PermutationsLesson {
    fn panel(&self, inspector: Inspector) -> AnyView {
        let snapshot = inspector.snapshot_up_to(Pace::Brisk);
        view! {
            <Card class="full" title=label!(waste_title)>
                <Drawing class="waste" picture=move || waste(inspector, &snapshot.read()) />
            </Card>
        }
        .into_any()
    }

    fn sentence(&self, inspector: Inspector, snapshot: &Snapshot) -> Option<Sentence> {
        let names = inspector.names.get();
        let order = names.order;
        let outlook = inspector.outlook(snapshot)?;
        let (tone, text) = match (snapshot.event, outlook) {
            _ if snapshot.at_end || outlook == Outlook::Solution => return None,
            (Event::Start, _) => (Tone::Here, t!(say_generate_start, order = order)),
            (Event::Placed(_), _) if inspector.is_full(snapshot) => {
                let clash = first_clash(&inspector.problem.read_value(), &snapshot.queens)?;
                (Tone::Conflict, t!(say_test_fails, a = names.square(clash.attacker), b = names.square(clash.queen)))
            }
            (Event::Placed(square), Outlook::DeadEnd { row }) => {
                let (square, row) = (names.square(square), names.row(row));
                (Tone::Conflict, t!(say_no_unused, square = square, row = row, order = order))
            }
            (Event::Placed(square), _) => (Tone::Here, t!(say_generated, square = names.square(square), order = order)),
            (Event::Removed(square) | Event::Rejected(square), _) => {
                (Tone::Here, t!(say_removed_generated, square = names.square(square)))
            }
        };
        Some(Sentence::new(tone, text))
    }

    fn explain(&self, inspector: Inspector, snapshot: &Snapshot, mistake: Mistake) -> Option<String> {
        let names = inspector.names.get();
        match (mistake, inspector.next_square(snapshot)) {
            (Mistake::Row(_) | Mistake::Full, _) => None,
            (_, Some(next)) => Some(t!(quiz_unused, square = names.square(next), order = names.order)),
            (_, None) => Some(t!(quiz_row_done, row = names.row(inspector.next_branch(snapshot)?.row))),
        }
    }

    fn given_note(&self, order: Order) -> String {
        t!(given_unused, order = order)
    }

    fn avoids_attacks(&self) -> bool {
        false
    }

    fn decorate(&self, inspector: Inspector, snapshot: &Snapshot, scene: &mut Scene) {
        scene.show_conflicts(&Board::new(inspector.size, inspector.all_queens(snapshot)));
    }
}

/// The first queen on the board that a search with pruning would have rejected.
struct Clash {
    depth: usize,
    queen: Square,
    attacker: Square,
}

fn first_clash(problem: &Problem, queens: &[Square]) -> Option<Clash> {
    queens.iter().enumerate().find_map(|(depth, &queen)| {
        let attack = *queen.attackers(&[problem.fixed(), &queens[..depth]].concat()).first()?;
        Some(Clash { depth, queen, attacker: attack.by })
    })
}

/// How many steps a search with pruning takes to reach the same place, or `None` if that is over `COMPARED_STEPS`.
fn steps_with_pruning(problem: &Problem, cursor: &Cursor, clash: Option<&Clash>) -> Option<u64> {
    let same_place = match clash {
        Some(clash) => Cursor { columns: cursor.columns[..clash.depth].to_vec(), tried: clash.queen.col + 1 },
        None => cursor.clone(),
    };
    let mut pruned = Strategy::Arrays.start(problem);
    let run = pruned.run_to(&Target::Cursor(same_place), COMPARED_STEPS);
    (run != Run::Unfinished).then_some(pruned.position().counters.steps)
}

fn waste(inspector: Inspector, snapshot: &Snapshot) -> Markup {
    let problem = inspector.problem.read_value();
    let names = inspector.names.get();
    let clash = first_clash(&problem, &snapshot.queens);
    let steps = snapshot.counters().steps;
    let pruned = steps_with_pruning(&problem, &snapshot.position.cursor, clash.as_ref());
    let bar = |label: String, part: u64| {
        html! {
            p { span { (label) } b { (grouped(part)) } }
            (amounts::bar(part as f64 / steps.max(1) as f64))
        }
    };
    html! {
        .amounts {
            (bar(t!(steps_so_far), steps))
            @if let Some(pruned) = pruned {
                (bar(t!(steps_with_pruning), pruned))
                (bar(t!(steps_wasted), steps - pruned))
            }
        }
        p {
            @if let Some(Clash { depth, queen, attacker }) = clash {
                @let boards: Amount = amounts::permutations(&problem, &snapshot.queens[..=depth]);
                (t!(waste_below, queen = names.square(queen), attacker = names.square(attacker), boards = boards.words()))
            } @else {
                (t!(waste_none))
            }
        }
    }
}
