//! Experiments find the line to change, and every change that they offer makes the program right.

use nqueens_debugger::{FaultCause, Mend, Slip};
use nqueens_trace::Runtime;

use crate::common::{examine, experiment, listing};
use crate::oracle;

fn mend_of(runtime: Runtime, source: &str) -> Option<Mend> {
    experiment(runtime, source, &examine(runtime, source, 6)).mend
}

fn lines_of(mend: &Mend) -> Vec<u32> {
    mend.changes.iter().map(|change| change.line).collect()
}

/// The line of the only place in which a text occurs.
fn line_of(source: &str, text: &str) -> u32 {
    assert_eq!(source.matches(text).count(), 1, "{text}");
    source.lines().position(|line| line.contains(text)).unwrap() as u32 + 1
}

#[test]
fn each_example_is_mended_at_its_line() {
    let examples = [
        ("programs/one_diagonal.py", "row - r == col - c", Slip::Sign),
        ("programs/half_undone.py", "= False", Slip::NoUndo),
        ("programs/early_return.js", "fall.has(r - c)", Slip::Jump),
        ("programs/no_copy.js", "solutions.push", Slip::NoCopy),
    ];
    for (path, text, slip) in examples {
        let (runtime, source) = listing(path);
        let mend = mend_of(runtime, &source).expect(path);
        assert_eq!((lines_of(&mend), mend.changes[0].slip), (vec![line_of(&source, text)], slip), "{path}");
        assert_eq!(examine(runtime, &mend.source, 6).words(), "right", "{path}");
    }
}

#[test]
fn a_mended_program_gives_the_right_counts_in_the_real_interpreter() {
    let slips = [
        (
            "listings/scan/solution.py",
            "[Solution().totalNQueens(n) for n in range(1, 9)]",
            [(" - 1", " + 1"), ("== n", "== n - 1")],
        ),
        (
            "listings/arrays/solution.js",
            "[1, 2, 3, 4, 5, 6, 7, 8].map(totalNQueens)",
            [("c = 0", "c = 1"), ("  continue", "  break")],
        ),
    ];
    for (path, counts, slips) in slips {
        let (runtime, source) = listing(path);
        let mended =
            slips.map(|(right, wrong)| mend_of(runtime, &source.replacen(right, wrong, 1)).expect(wrong).source);
        for counts in oracle::evaluate::<Vec<u32>>(runtime, &mended, counts) {
            assert_eq!(counts, Some(vec![1, 0, 0, 2, 10, 4, 40, 92]), "{mended:?}");
        }
    }
}

#[test]
fn two_slips_are_mended_together() {
    let (runtime, source) = listing("programs/one_diagonal.py");
    let source = source.replace("col in range(n)", "col in range(1, n)");
    let mut lines = lines_of(&mend_of(runtime, &source).unwrap());
    lines.sort();
    assert_eq!(lines, [line_of(&source, "row - r =="), line_of(&source, "range(1, n)")]);
}

#[test]
fn no_line_is_named_where_no_small_change_is_enough() {
    // The first has no test for diagonals at all, and the second has no search.
    let rooks = "function totalNQueens(n, used = []) {
  if (used.length === n) return 1;
  let total = 0;
  for (let c = 0; c < n; c++) if (!used.includes(c)) total += totalNQueens(n, [...used, c]);
  return total;
}";
    for source in [rooks, "function totalNQueens(n) {\n  return n - 2;\n}"] {
        assert_eq!(examine(Runtime::JavaScript, source, 6).verdict().outcome.word(), "wrong");
        assert_eq!(mend_of(Runtime::JavaScript, source), None, "{source}");
    }
}

#[test]
fn the_prose_around_a_program_survives_its_mend() {
    let (runtime, source) = listing("programs/early_return.js");
    let mend = mend_of(runtime, &format!("Here it is:\n```js\n{source}```\nThanks!\n")).unwrap();
    assert!(
        mend.source.starts_with("Here it is:\n```js\n") && mend.source.ends_with("```\nThanks!\n"),
        "{}",
        mend.source
    );
}

#[test]
fn slow_the_edits_of_a_compiled_program_share_their_builds() {
    let (runtime, source) = listing("listings/arrays/solution.cpp");
    let source = source.replacen("int c = 0", "int c = 1", 1);
    let mend = mend_of(runtime, &source).unwrap();
    assert_eq!(lines_of(&mend), [line_of(&source, "int c = 1")]);
}

#[test]
fn the_inspection_follows_a_safe_square_to_the_entry_that_turned_it_down() {
    let (runtime, source) = listing("listings/arrays/solution.py");
    let heard = examine(runtime, &source.replace("n - 1 - r + c", "abs(r - c)"), 6);
    let finding = heard.verdict().finding.as_ref().unwrap();
    let FaultCause::Skipped { square, .. } = finding.cause else { panic!("{finding:?}") };
    let [check] = &finding.inspection.as_ref().unwrap().checks[..] else { panic!("{finding:?}") };
    let [reading] = &check.readings[..] else { panic!("{check:?}") };
    let setter = reading.set_by.unwrap();
    // The two squares share an entry, although they are on different diagonals.
    assert_eq!(setter.row.abs_diff(setter.col), square.row.abs_diff(square.col));
    assert!(square.attackers(&[setter]).is_empty());
    assert!(reading.resolved.ends_with(&format!("[{}]", square.row.abs_diff(square.col))), "{reading:?}");
}

#[test]
fn the_inspection_goes_into_a_helper_and_gives_its_values() {
    let (runtime, source) = listing("programs/one_diagonal.py");
    let heard = examine(runtime, &source, 6);
    let inspection = heard.verdict().finding.as_ref().unwrap().inspection.as_ref().unwrap();
    let check = inspection.checks.iter().find(|check| check.written == "row - r == col - c").unwrap();
    assert_eq!((check.line, check.with_values.as_deref(), check.holds), (7, Some("1 == -1"), false));
    assert_eq!(inspection.returned.as_ref().map(|returned| returned.line), Some(9));
}

#[test]
fn rows_that_are_one_object_are_named() {
    let source = "def solveNQueens(n):
    found, grid, queens = [], [['.'] * n] * n, []

    def solve(row):
        if row == n:
            found.append([''.join(line) for line in grid])
        for col in range(n):
            if all(c != col and abs(c - col) != row - r for r, c in enumerate(queens)):
                queens.append(col)
                grid[row][col] = 'Q'
                solve(row + 1)
                grid[row][col] = '.'
                queens.pop()

    solve(0)
    return found
";
    let heard = examine(Runtime::Python, source, 6);
    assert!(
        matches!(heard.verdict().finding.as_ref().unwrap().cause, FaultCause::SharedRows { .. }),
        "{:?}",
        heard.verdict
    );
    assert_eq!(lines_of(&experiment(Runtime::Python, source, &heard).mend.unwrap()), [2]);
}
