//! The examiner tests each of its guesses. These programs make some guess wrong, and must not get a false verdict.

use nqueens_debugger::*;
use nqueens_trace::Runtime::{JavaScript, Python};
use nqueens_trace::{Detail, Ending, Limit, RunRequest, Sandbox};

use crate::common::{self, JS_SOLVER, SOLVER, examine, examine_with};
use crate::node::NodeSandbox;

fn doubt(heard: &common::Heard) -> Doubt {
    match &heard.verdict().outcome {
        Outcome::Undecided(doubt) => doubt.clone(),
        other => panic!("{other:?}"),
    }
}

fn script(ending: &str) -> String {
    format!("{SOLVER}n = int(input())\nbs = solve(n)\n{ending}")
}

#[test]
fn leetcodes_functions_are_held_to_leetcodes_types() {
    let answer = |name: &str, value: &str| {
        format!(
            "{SOLVER}class Solution:\n  def {name}(self, n):\n    bs = solve(n)\n    rows = [['.' * c + 'Q' + '.' * (n - 1 - c) for c in b] for b in bs]\n    return {value}"
        )
    };
    for (name, value, word) in [
        ("solveNQueens", "rows", "right"),
        ("totalNQueens", "len(bs)", "right"),
        ("solveNQueens", "bs", "wrong"),
        ("solveNQueens", "[[list(row) for row in b] for b in rows]", "wrong"),
        ("solveNQueens", "len(rows)", "wrong"),
        ("solveNQueens", "print(rows)", "wrong"),
        ("solveNQueens", "rows if n < 9 else []", "wrong"),
        ("totalNQueens", "rows", "wrong"),
        ("totalNQueens", "len(bs) / 1", "wrong"),
        ("totalNQueens", "str(len(bs))", "wrong"),
    ] {
        assert_eq!(examine(Python, &answer(name, value), 4).verdict().outcome.word(), word, "{name} returns {value}");
    }
}

#[test]
fn a_script_that_only_has_leetcodes_name_is_judged_as_a_script() {
    let counting = JS_SOLVER.replace("count", "solveNQueens");
    assert_eq!(examine(JavaScript, &counting, 4).verdict().outcome.word(), "wrong");
    let tried_out = format!("{counting}console.log(solveNQueens(4))");
    assert_eq!(doubt(&examine(JavaScript, &tried_out, 4)), Doubt::NotForLeetCode);
    let with_words = counting + "console.log('Solutions:', solveNQueens(8))";
    assert_eq!(examine(JavaScript, &with_words, 4).words(), "right");
}

#[test]
fn a_number_is_the_count_only_if_it_is_meant_as_one() {
    let boards = "for b in bs: print(b)\n";
    for (ending, word) in [
        ("print('Nodes visited:', 7 * n)", "right"),
        ("print(len(bs), 'solutions in', 3 * n, 'ms')", "right"),
        ("print(None)", "right"),
        ("print(len(bs) + 1)", "wrong"),
        ("print('There are', 2 * len(bs), 'ways')", "wrong"),
        ("print(7 * n)", "undecided"),
    ] {
        assert_eq!(
            examine(Python, &script(&format!("{boards}{ending}")), 4).verdict().outcome.word(),
            word,
            "{ending}"
        );
    }
    assert_eq!(examine(Python, &script("print(float('nan'))"), 4).verdict().outcome.word(), "wrong");
}

#[test]
fn a_one_or_a_zero_is_a_wrong_count_only_if_it_is_said_to_be_a_count() {
    for ending in ["print(1 if bs else 0)", "print('Solvable:', int(len(bs) > 0))"] {
        assert_eq!(doubt(&examine(Python, &script(ending), 4)), Doubt::OneOrZero, "{ending}");
        let counting = Wishes { goal: Some(AnswerKind::Count), ..Wishes::default() };
        assert_eq!(examine_with(Python, &script(ending), 4, counting).verdict().outcome.word(), "wrong", "{ending}");
    }
    for ending in ["print('Number of solutions:', len(bs[:1]))", "print(len(bs) // 2 + (n == 1))"] {
        assert_eq!(examine(Python, &script(ending), 6).verdict().outcome.word(), "wrong", "{ending}");
    }
}

#[test]
fn a_right_count_does_not_excuse_boards_that_print_as_nothing() {
    let with_blank_rows = script("for b in bs:\n  for c in b: print('')\nprint(len(bs))");
    let other = AnswerSource::Printed(vec![9]);
    assert_eq!(doubt(&examine(Python, &with_blank_rows, 4)), Doubt::TwoAnswers { other });
    assert_eq!(examine(Python, &script("for b in bs: print()\nprint(len(bs))"), 4).words(), "right");
}

#[test]
fn the_user_settles_what_the_evidence_does_not() {
    let first_three = script("for b in bs[:3]: print(b)");
    assert_eq!(doubt(&examine(Python, &first_three, 4)), Doubt::OnlyFirst(3));
    let word = |source: &str, wishes| examine_with(Python, source, 4, wishes).verdict().outcome.word();
    assert_eq!(word(&first_three, Wishes { goal: Some(AnswerKind::AllBoards), ..Wishes::default() }), "wrong");
    assert_eq!(word(&first_three, Wishes { goal: Some(AnswerKind::OneBoard), ..Wishes::default() }), "right");

    let with_stray_number = script("for b in bs: print(b)\nprint(7 * n)");
    assert_eq!(
        doubt(&examine(Python, &with_stray_number, 4)),
        Doubt::TwoAnswers { other: AnswerSource::Printed(vec![9]) }
    );
    let pointing_at = |line| Wishes { source: Some(AnswerSource::Printed(vec![line])), ..Wishes::default() };
    assert_eq!(
        [word(&with_stray_number, pointing_at(8)), word(&with_stray_number, pointing_at(9))],
        ["right", "wrong"]
    );
}

#[test]
fn the_verdict_shows_what_it_took_beside_the_right_answer() {
    let heard = examine(Python, &script("print('hello', n)\nprint('Total:', len(bs) + (n == 5))"), 8);
    let sample = heard.verdict().sample.clone().unwrap();
    assert_eq!((sample.size.get(), sample.given.as_str(), sample.right.as_str()), (5, "Total: 11", "10"));
    assert_eq!(heard.verdict().reading, Some((AnswerSource::Printed(vec![9]), AnswerKind::Count)));
}

#[test]
fn a_written_size_is_replaced_unless_the_program_depends_on_it_in_another_way() {
    let sizes = |source: &str| {
        let heard = examine(Python, source, 5);
        (heard.verdict().outcome.word(), heard.verdict().passed.iter().map(|size| size.get()).collect::<Vec<_>>())
    };
    let all: Vec<usize> = (1..=8).collect();
    assert_eq!(sizes(&format!("{SOLVER}N = 15\nprint(len(solve(N)))")), ("right", all.clone()));
    assert_eq!(sizes(&format!("{SOLVER}k = 7\nprint(len(solve(k)))")), ("right", all));
    assert_eq!(sizes(&format!("{SOLVER}print(solve(8)[0])")), ("right", vec![1, 4, 5, 6, 7, 8]));
    assert_eq!(sizes(&format!("{SOLVER}print(solve(8)[50])")), ("right", vec![8]));
    assert_eq!(
        sizes(&format!("{}N = 6\nprint(len(solve(N)))", SOLVER.replace("range(n)", "range(6)"))),
        ("right", vec![6])
    );
    assert_eq!(sizes(&format!("{SOLVER}N = 8\nprint(solve(N, (0,))[:1] or 'No solution')")).0, "wrong");
}

#[test]
fn our_own_input_or_call_is_never_the_programs_error() {
    let menu = format!("{SOLVER}choice = input()\nif choice == 'go':\n  k = 6\nprint(len(solve(k)))");
    assert_ne!(examine(Python, &menu, 4).verdict().outcome.word(), "error");
    let step = "N = 5\ndef solve(queens):\n  if len(queens) < N: solve(queens + [0])\nsolve([])";
    assert_eq!(doubt(&examine(Python, step, 4)), Doubt::NoAnswer);
    let asks_for_a_queen = "n = int(input())\nfor _ in range(n): print('. ' * n)\nrow = input('First queen? ')";
    assert!(matches!(doubt(&examine(Python, asks_for_a_queen, 4)), Doubt::Unfinished(_, Ending::NoInput { .. })));
    let two_numbers = "a, b = input().split()\nprint(a)";
    assert_eq!(doubt(&examine(Python, two_numbers, 4)), Doubt::SizeNotTaken);
    let helpers = "def make_board(n):\n  return [[0] * n for _ in range(n)]\ndef print_solution(board):\n  for row in board: print(row)";
    assert_eq!(doubt(&examine(Python, helpers, 4)), Doubt::NoAnswer);
}

#[test]
fn boards_in_a_form_that_we_cannot_read_are_not_taken_for_none() {
    for printing in ["[f'Queen({c})' for c in b]", "[f'{c}j' for c in b]", "['<' + 'I' * c + '>' for c in b]"] {
        let heard = examine(Python, &script(&format!("for b in bs: print('[' + ', '.join({printing}) + ']')")), 4);
        assert!(heard.verdict().outcome.failing_size().is_none(), "{printing}: {:?}", heard.verdict);
    }
}

#[test]
fn slow_numpys_arrays_are_boards_and_answers() {
    for (board, is_free, place, remove, printed) in [
        ("np.zeros((n, n))", "board[i, j] == 0", "board[r, c] = 1", "board[r, c] = 0", "board"),
        ("np.full((n, n), '.')", "board[i, j] != 'Q'", "board[r, c] = 'Q'", "board[r, c] = '.'", "repr(board)"),
        ("np.full(n, -1)", "board[i] != j", "board[r] = c", "board[r] = -1", "list(board)"),
    ] {
        let source = format!(
            "import numpy as np
def solve(board, r):
    if r == n:
        return print({printed})
    for c in np.arange(n):
        if all({is_free} for i in range(r) for j in (c - r + i, c, c + r - i) if 0 <= j < n):
            {place}
            solve(board, r + 1)
            {remove}
n = int(input())
solve({board}, 0)"
        );
        let heard = examine(Python, &source, 5);
        assert_eq!((heard.words(), heard.codes()), ("right".into(), nqueens_engine::plain::record(5).unwrap().history));
        assert_eq!(heard.setup.unwrap().location.unwrap().variable, "board", "{board}");
    }
}

#[test]
fn some_right_boards_at_one_size_may_be_all_that_was_meant() {
    let first_of_each_column = "for c in range(8): print(next(b for b in solve(8) if b[0] == c))";
    let heard =
        examine(Python, &format!("{SOLVER}{first_of_each_column}").replace("solve(n, qs=())", "solve(n=8, qs=())"), 8);
    assert!(heard.verdict().outcome.failing_size().is_none(), "{:?}", heard.verdict);
}

#[test]
fn a_time_is_not_taken_for_a_wrong_count() {
    let timer = "import time\ndef time_queens(n):\n    began = time.time_ns()\n    solve(n, ())\n    time.sleep(n / 1000)\n    return time.time_ns() - began";
    let source = format!("{}{timer}", SOLVER.replace("qs=()", "qs"));
    assert_eq!(examine(Python, &source, 4).words(), "undecided");
}

#[test]
fn a_program_that_wants_more_arguments_has_no_error() {
    let source = format!("import sys\n{SOLVER}n = int(sys.argv[1])\nshown = int(sys.argv[2])\nprint(solve(n)[:shown])");
    let heard = examine(Python, &source, 4);
    assert!(heard.verdict().outcome.failing_size().is_none(), "{:?}", heard.verdict);
    let faulty =
        source.replace("shown = int(sys.argv[2])", "if len(sys.argv) != 2: exit()\nshown = [0][len(solve(n))]");
    assert_eq!(examine(Python, &faulty, 4).words(), "error exception");
}

#[test]
fn right_boards_that_are_followed_by_a_denial_are_in_doubt() {
    for boards in ["bs", "bs[:1]"] {
        let heard =
            examine(Python, &script(&format!("for b in {boards}: print(b)\nprint('Solution does not exist')")), 4);
        assert!(matches!(doubt(&heard), Doubt::TwoAnswers { .. }), "{boards}");
    }
}

#[test]
fn what_we_lack_is_our_limit() {
    let ending = |runtime, source: &str| match doubt(&examine(runtime, source, 4)) {
        Doubt::Unfinished(_, ending) => ending,
        other => panic!("{other:?}"),
    };
    assert!(matches!(ending(Python, "import scipy as sp\nprint(sp.zeros(4))"), Ending::Unsupported { line: 2, .. }));
    assert!(matches!(ending(JavaScript, "require('mathjs').zeros(4)"), Ending::Unsupported { line: 1, .. }));
    assert_eq!(ending(Python, "print(len(bytes(10**9)))"), Ending::Limit(Limit::Memory));
    assert_eq!(doubt(&examine(Python, &"pass\n".repeat(50_000), 4)), Doubt::TooLong);
}

#[test]
fn a_right_part_does_not_hide_a_wrong_one() {
    let total = "print('Total:', len(bs))";
    for ending in [
        format!("for b in bs: print([-1] * n)\n{total}"),
        format!("print([[] for b in bs])\n{total}"),
        format!("for b in bs:\n  for c in b: print('.' * c + 'Q' + '.' * (n - c))\n  print()\n{total}"),
        "for b in bs: print('found', b)\nprint([])".into(),
        "for b in bs: print('found', b)\nfor b in bs: print((('. ' * n) + '\\n') * n)".into(),
    ] {
        assert_ne!(examine(Python, &script(&ending), 4).words(), "right", "{ending}");
    }
    let at_several_sizes = |count| format!("{SOLVER}for k in range(4, 7): print(k, 'queens:', {count}, 'solutions')");
    assert_eq!(examine(Python, &at_several_sizes("len(solve(k))"), 4).words(), "right");
    assert_eq!(examine(Python, &at_several_sizes("len(solve(k)[0])"), 4).words(), "undecided");
}

#[test]
fn a_right_program_keeps_its_own_conventions() {
    for ending in [
        "print(len(bs) or -1)",
        "if n < 4: print('N must be at least 4'); bs = []\nprint('Solutions:', len(bs))",
        "for b in bs[:1]:\n  for r, c in enumerate(b): print(*[r + 1 if k == c else 0 for k in range(n)])",
        "for b in bs: print('-'.join(map(str, b)))",
        "for b in bs: print(b)\nwhile input('Again? ') == 'y': pass",
    ] {
        assert_eq!(examine(Python, &script(ending), 4).words(), "right", "{ending}");
    }
    let square_numbers = script("for b in bs: print([r * n + c for r, c in enumerate(b)])");
    assert_ne!(examine(Python, &square_numbers, 4).verdict().outcome.word(), "wrong");
    let with_large_trial = format!(
        "{SOLVER}class Solution:\n  def totalNQueens(self, n): return len(solve(n))\nprint(Solution().totalNQueens(14))"
    );
    assert_eq!(examine(Python, &with_large_trial, 4).words(), "right");
}

#[test]
fn slow_a_loop_that_makes_progress_is_over_the_limit_and_not_endless() {
    let slow = "n = int(input())\nk = 0\nwhile k < 10**12: k += 1\nprint(k)";
    assert_eq!(examine(Python, slow, 4).words(), "timeout");
    assert_eq!(examine(Python, &slow.replace("k += 1", "k += 0"), 4).words(), "timeout endless");
}

const CLIMBER: &str = "import random
def conflicts(b):
    return sum(b[i] == b[j] or abs(b[i] - b[j]) == i - j for i in range(len(b)) for j in range(i))
def climb(n):
    b = [random.randrange(n) for _ in range(n)]
    print('start', b)
    while True:
        best = min((b[:r] + [c] + b[r + 1:] for r in range(n) for c in range(n)), key=conflicts)
        if conflicts(best) >= conflicts(b): return b
        b = best
N = 5
b = climb(N)
";

#[test]
fn a_random_search_is_judged_over_many_seeds() {
    let heard = examine(Python, &format!("{CLIMBER}print(b)"), 8);
    let (runs, solved) = heard.verdict().total_luck().unwrap();
    assert_eq!((doubt(&heard), runs, heard.verdict().our_luck.len()), (Doubt::GaveUp, 40, 4));
    assert!(0 < solved && solved < runs);

    let with_restarts = format!("{CLIMBER}while conflicts(b): b = climb(N)\nprint(b)");
    let heard = examine(Python, &with_restarts, 8);
    assert_eq!((heard.words().as_str(), heard.verdict().total_luck()), ("right", Some((40, 40))));
    let replay = &heard.recordings[0];
    assert_eq!(replay.solutions_at(replay.steps.len()), 1);

    let heard = examine(Python, &with_restarts.replace("abs(b[i] - b[j])", "b[i] - b[j]"), 8);
    assert!(
        matches!(&heard.verdict().outcome, Outcome::Wrong(_, Mismatch::ScoredPerfect { function }) if function == "conflicts")
    );

    let random_at_six_alone = format!(
        "import random\n{}",
        script("print(random.sample(range(n), n) if n == 6 else bs[0] if bs else 'No solution')")
    );
    assert_eq!(doubt(&examine(Python, &random_at_six_alone, 8)), Doubt::GaveUp);

    let shuffled = format!("import random\n{}", script("random.shuffle(bs)\nprint(bs)"));
    let heard = examine(Python, &shuffled, 5);
    assert_eq!((heard.words().as_str(), heard.verdict().total_luck()), ("right", None));
}

#[test]
fn a_number_that_only_follows_the_depth_is_no_queen() {
    let source = "def go(n, depth):\n    return 1 if depth == n else go(n, depth + 1)\nprint(go(int(input()), 0))";
    let heard = examine(Python, source, 6);
    assert_eq!((heard.words().as_str(), heard.setup.as_ref().unwrap().location.clone()), ("wrong", None));
}

/// A sandbox whose tracer has a fault: it makes the program print one line more.
struct Meddler(NodeSandbox);

impl Sandbox for Meddler {
    async fn run(&mut self, request: &RunRequest<'_>, take: &mut dyn FnMut(&str)) {
        if request.run.as_ref().is_some_and(|run| run.detail != Detail::Untraced) {
            take(r#"o 1 "traced\n""#);
        }
        self.0.run(request, take).await;
    }
}

#[test]
fn a_run_that_tracing_changes_is_judged_but_not_replayed() {
    let heard = common::hear(
        &common::instruction(Python, &script("print(len(bs))"), 5, Wishes::default()),
        &mut Meddler(NodeSandbox::borrow()),
    );
    let recording = &heard.recordings[0];
    assert_eq!((heard.words().as_str(), recording.is_untraceable, recording.steps.len()), ("right", true, 0));
    assert_eq!(recording.trace.screen_at(0), "10\n");
}

#[test]
fn a_leftover_is_blamed_only_where_it_does_harm() {
    let source = |place: &str, undo: &str, test: &str| {
        format!(
            "n = int(input())
cols, qs, log = set(), [], []
def go(r):
    if r == n: return 1
    total = 0
    for c in range(n):
        if c in cols or any({test} for i, q in enumerate(qs)):
            continue
        cols.add(c)
        qs.append(c)
        {place}
        total += go(r + 1)
        {undo}
    return total
print(go(0))"
        )
    };
    let (right_test, strict_test) = ("abs(q - c) == r - i", "abs(q - c) <= r - i");
    let cause = |source: String| examine(Python, &source, 6).verdict.unwrap().finding.map(|finding| finding.cause);
    let Some(FaultCause::NotUndone { variable, .. }) = cause(source("pass", "qs.pop()", right_test)) else { panic!() };
    assert_eq!(variable, "cols");
    let undo = "qs.pop(); cols.remove(c)";
    assert!(matches!(cause(source("pass", undo, strict_test)), Some(FaultCause::Skipped { .. })));
    assert!(!matches!(cause(source("log.append(c)", undo, strict_test)), Some(FaultCause::NotUndone { .. })));
}
