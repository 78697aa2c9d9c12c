//! What must hold of every verdict: a harmless change leaves it alone, and a wrong answer is never right.

use nqueens_engine::{BoardSize, Problem, Strategy};
use nqueens_trace::Runtime;

use crate::{common, oracle};

const SEARCH: &str = "def safe(queens, col):
    row = len(queens)
    return all(c != col and c - r != col - row and c + r != col + row for r, c in enumerate(queens))

def search(n):
    found, queens = [], []
    def extend():
        if len(queens) == n:
            found.append(queens[:])
            return
        for col in range(0, n):
            if not safe(queens, col):
                continue
            queens.append(col)
            pass
            extend()
            queens.pop()
    extend()
    return found
";

/// The first changes nothing. Each of the others is a slip that students make, and some happen to do no harm.
const MUTATIONS: &[(&str, &str)] = &[
    ("", ""),
    ("c != col and ", ""),
    (" and c + r != col + row", ""),
    ("c - r != col - row", "abs(c - r) != abs(col - row)"),
    ("enumerate(queens)", "enumerate(queens[:2])"),
    ("range(0, n)", "range(1, n)"),
    ("range(0, n)", "range(0, n - 1)"),
    ("range(0, n)", "range(n - 1, -1, -1)"),
    ("continue", "break"),
    ("queens[:])", "queens)"),
    ("            return\n", ""),
    ("queens.pop()", "queens.pop(0)"),
    ("            extend()", "            return extend()"),
];

#[derive(Clone, Copy, Debug)]
enum AnswerForm {
    Count,
    Lists,
    Grids,
    GridsAndCount,
}

impl AnswerForm {
    fn ending(self) -> String {
        let grids = "for b in bs:\n    for r in range(n):\n        print(*['Q' if (r, c) in enumerate(b) else '.' for c in range(n)])\n    print()\n";
        let shown = match self {
            Self::Count => "print(len(bs))\n".into(),
            Self::Lists => "print(bs)\n".into(),
            Self::Grids => grids.into(),
            Self::GridsAndCount => format!("{grids}print('Total solutions:', len(bs))\n"),
        };
        format!("n = int(input())\nbs = search(n)\n{shown}")
    }
}

fn harmless_changes(source: &str) -> [(&'static str, String); 5] {
    [
        ("a debugging print", source.replace("pass\n", "print(len(queens), col)\n")),
        ("a debugging print of the board", source.replace("pass\n", "print('now', queens)\n")),
        ("renamed variables", source.replace("queens", "v").replace("found", "z").replace("search", "f")),
        ("a constant for N", source.replace("int(input())", "8")),
        ("columns for rows", source.replace("(r, c) in enumerate(b)", "(c, r) in enumerate(b)").replace("row", "file")),
    ]
}

/// Compares the sorted solutions that a search found at each size from 1 with the engine's.
fn is_really_right(found: Vec<Vec<Vec<u8>>>, answer: AnswerForm) -> bool {
    (1..).zip(found).all(|(n, found)| {
        let problem = Problem::open(BoardSize::new(n).unwrap());
        let columns = |solution: nqueens_engine::Solution| solution.queens.iter().map(|queen| queen.col).collect();
        let right: Vec<Vec<u8>> = Strategy::Arrays.solutions(&problem).map(columns).collect();
        if matches!(answer, AnswerForm::Count) { found.len() == right.len() } else { found == right }
    })
}

#[test]
fn a_verdict_is_true_and_no_harmless_change_moves_it() {
    let mut seen = Vec::new();
    let mut moved = Vec::new();
    let mut random = fastrand::Rng::with_seed(7);
    let searches: Vec<String> = MUTATIONS.iter().map(|(from, to)| SEARCH.replace(from, to)).collect();
    let found = oracle::evaluate(Runtime::Python, &searches, "[sorted(search(n)) for n in range(1, 9)]");
    for (((from, to), search), found) in MUTATIONS.iter().zip(searches).zip(found) {
        let answer = random
            .choice([AnswerForm::Count, AnswerForm::Lists, AnswerForm::Grids, AnswerForm::GridsAndCount])
            .unwrap();
        let source = search + &answer.ending();
        let word = |source: &str| common::examine(Runtime::Python, source, 5).verdict().outcome.word();

        let verdict = word(&source);
        assert_eq!(verdict == "right", is_really_right(found.unwrap(), answer), "{verdict}\n{source}");
        for (change, changed) in harmless_changes(&source) {
            if word(&changed) != verdict {
                moved.push(format!("{change} moves {verdict}: {answer:?}, with {from:?} made {to:?}"));
            }
        }
        seen.push(verdict);
    }
    assert!(moved.is_empty(), "{}", moved.join("\n"));
    assert!(seen.contains(&"right") && seen.contains(&"wrong"));
}
