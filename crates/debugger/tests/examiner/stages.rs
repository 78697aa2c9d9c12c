//! The stages in which a user writes her own program.

use nqueens_debugger::{Doubt, FaultCause, Outcome, Stage, Wishes};
use nqueens_trace::Runtime;

use crate::common::{Heard, examine_with};

const IN_PYTHON: &str = "def is_safe(queens, row, col):
    return all(queens[r] != col and abs(queens[r] - col) != row - r for r in range(row))
";

const BODY: &str = "{
    for (int r = 0; r < row; r++) if (queens[r] == col || abs(queens[r] - col) == row - r) return false;
    return true;
}";

fn at_stage(stage: Stage, runtime: Runtime, source: &str) -> Heard {
    examine_with(runtime, source, 6, Wishes { stage: Some(stage), ..Wishes::default() })
}

/// The test is right, and without its absolute value it lets through a square that is attacked from the right.
fn check_safety_test(runtime: Runtime, source: &str) {
    assert_eq!(at_stage(Stage::Test, runtime, source).verdict().outcome, Outcome::Right, "{source}");
    let heard = at_stage(Stage::Test, runtime, &source.replace("Math.abs", "").replace("abs", ""));
    let FaultCause::Misjudged { square, attack } = heard.verdict().finding.as_ref().unwrap().cause else {
        panic!("{:?}", heard.verdict)
    };
    let queens = heard.recordings[0].queens_at(heard.recordings[0].steps.len());
    assert!(attack.is_some_and(|attack| square.attackers(&queens).contains(&attack)), "{source}");
}

#[test]
fn a_safety_test_is_right_or_gets_a_true_counterexample() {
    let with_math = BODY.replace("abs", "Math.abs");
    check_safety_test(Runtime::Python, IN_PYTHON);
    check_safety_test(
        Runtime::JavaScript,
        &format!("function isSafe(queens, row, col) {}", with_math.replace("int ", "let ")),
    );
    check_safety_test(
        Runtime::Java,
        &format!("class Queens {{ static boolean isSafe(int[] queens, int row, int col) {with_math} }}"),
    );
}

#[test]
fn slow_a_safety_test_in_cpp_or_c_is_right_or_gets_a_true_counterexample() {
    check_safety_test(
        Runtime::Cpp,
        &format!("#include <vector>\nbool isSafe(const std::vector<int>& queens, int row, int col) {BODY}"),
    );
    check_safety_test(
        Runtime::C,
        &format!("#include <stdbool.h>\n#include <stdlib.h>\nbool isSafe(const int queens[], int row, int col) {BODY}"),
    );
}

#[test]
fn a_stage_judges_its_own_function_by_its_own_goal() {
    let search = "
def search(queens, n, wants_all):
    if len(queens) == n:
        print('\\n'.join('.' * col + 'Q' + '.' * (n - 1 - col) for col in queens) + '\\n')
        return not wants_all
    for col in range(n):
        if is_safe(queens, len(queens), col) and search(queens + [col], n, wants_all):
            return True
    return False

def find_one(n):
    search([], n, False)
";
    let one = [IN_PYTHON, search].concat();
    let words = |stage, source: &str| at_stage(stage, Runtime::Python, source).verdict().outcome.word();
    assert_eq!(words(Stage::One, &one), "right");
    assert_eq!(
        at_stage(Stage::All, Runtime::Python, &one).verdict().outcome,
        Outcome::Undecided(Doubt::NoFunction(Stage::All))
    );
    assert_eq!(words(Stage::All, &format!("{one}\ndef find_all(n):\n    search([], n, False)\n")), "wrong");
    assert_eq!(words(Stage::All, &format!("{one}\ndef find_all(n):\n    search([], n, True)\n")), "right");
}
