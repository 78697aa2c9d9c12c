//! Java programs, from their source to the verdict.

use nqueens_debugger::{FaultCause, Outcome, Sizing};
use nqueens_engine::plain;
use nqueens_trace::{Ending, Runtime};

use crate::common::{Heard, ROOT, examine};

/// LeetCode's class, with no imports and no `main`.
const GRID: &str = "class Solution {
    public List<List<String>> solveNQueens(int n) {
        char[][] grid = new char[n][n];
        for (char[] row : grid) Arrays.fill(row, '.');
        List<List<String>> boards = new ArrayList<>();
        place(grid, 0, boards);
        return boards;
    }
    void place(char[][] grid, int row, List<List<String>> boards) {
        if (row == grid.length) boards.add(Arrays.stream(grid).map(String::new).toList());
        else for (int col = 0; col < grid.length; col++) {
            if (isAttacked(grid, row, col)) continue;
            grid[row][col] = 'Q';
            place(grid, row + 1, boards);
            grid[row][col] = '.';
        }
    }
    boolean isAttacked(char[][] grid, int row, int col) {
        for (int r = 0; r < row; r++)
            for (int c = 0; c < grid.length; c++)
                if (grid[r][c] == 'Q' && (c == col || Math.abs(c - col) == row - r)) return true;
        return false;
    }
}";

fn examine_java(source: &str, n: usize) -> Heard {
    examine(Runtime::Java, source, n)
}

fn with_main(statements: &str) -> String {
    format!("import java.util.*;\n{GRID}\nclass Main {{ public static void main(String[] args) {{ {statements} }} }}")
        .replace("solveNQueens", "solve")
}

#[test]
fn each_listing_replays_the_engines_history_entry_for_entry() {
    for name in ["arrays", "scan", "bitmask"] {
        let source = std::fs::read_to_string(format!("{ROOT}/listings/{name}/Solution.java")).unwrap();
        for n in [1, 3, 5, 8] {
            let heard = examine_java(&source, n);
            assert_eq!(heard.words(), "right", "{name}");
            assert_eq!(heard.codes(), plain::record(n).unwrap().history, "{name} at {n}");
        }
    }
}

#[test]
fn a_class_that_scans_a_grid_and_has_no_main_is_right() {
    let heard = examine_java(GRID, 6);
    assert_eq!(heard.words(), "right");
    assert_eq!(heard.codes(), plain::record(6).unwrap().history);
}

#[test]
fn a_helper_may_overload_leetcodes_function() {
    assert_eq!(examine_java(&GRID.replace("place(", "solveNQueens("), 4).words(), "right");
}

#[test]
fn a_script_gets_its_size_from_a_prompt_an_argument_or_a_constant() {
    for (size, is_read) in
        [("new Scanner(System.in).nextInt()", true), ("Integer.parseInt(args[0])", true), ("8", false)]
    {
        let source = with_main(&format!("final int N = {size}; System.out.println(new Solution().solve(N).size());"));
        let heard = examine_java(&source, 5);
        assert_eq!(heard.words(), "right", "{size}");
        assert_eq!(matches!(heard.setup.unwrap().sizing, Sizing::Read(_)), is_read, "{size}");
    }
}

#[test]
fn a_static_field_keeps_its_value_between_leetcodes_calls() {
    let source = GRID.replace("List<List<String>> boards = new ArrayList<>();", "").replacen(
        '{',
        "{ static List<List<String>> boards = new ArrayList<>();",
        1,
    );
    let heard = examine_java(&source, 4);
    assert!(
        matches!(heard.verdict().finding.as_ref().unwrap().cause, FaultCause::KeptState { .. }),
        "{:?}",
        heard.verdict
    );
}

#[test]
fn a_missing_import_is_an_error_and_a_class_that_we_lack_is_not() {
    let heard = examine_java(&with_main("").replace("import java.util.*;", ""), 4);
    assert!(
        matches!(heard.verdict().outcome, Outcome::Error(_, Ending::Syntax { line: 3, .. })),
        "{:?}",
        heard.verdict
    );
    assert_eq!(examine_java(&with_main("new Timer();"), 4).words(), "undecided");
}
