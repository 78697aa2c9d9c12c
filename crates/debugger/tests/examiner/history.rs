//! Searches that were printed as codes.

use nqueens_debugger::*;
use nqueens_engine::{Square, plain};
use nqueens_trace::{RunRequest, Runtime, Sandbox};

use crate::common::{self, Heard};

struct NoSandbox;

impl Sandbox for NoSandbox {
    async fn run(&mut self, _: &RunRequest<'_>, _: &mut dyn FnMut(&str)) {
        panic!("a history runs nothing");
    }
}

fn examine(text: &str) -> Heard {
    common::hear(&common::instruction(Runtime::History, text, 8, Wishes::default()), &mut NoSandbox)
}

fn lines(codes: &[u16]) -> String {
    codes.iter().map(|code| format!("{code}\n")).collect()
}

/// What a row-by-row search prints, given its test and whether it prints its removals.
fn printed(n: usize, queens: &mut Vec<Square>, allows: &dyn Fn(Square, &[Square]) -> bool, removes: bool) -> Vec<u16> {
    let mut codes = Vec::new();
    for square in (0..n).filter(|_| queens.len() < n).map(|col| Square::new(queens.len(), col)).collect::<Vec<_>>() {
        if allows(square, queens) {
            codes.push(square.code());
            queens.push(square);
            codes.extend(printed(n, queens, allows, removes));
            queens.pop();
            codes.extend(removes.then_some(square.code()));
        }
    }
    codes
}

#[test]
fn a_history_reads_the_same_however_it_was_printed() {
    let codes = plain::record(6).unwrap().history;
    let from_one: Vec<u16> = codes.iter().map(|code| code + 101).collect();
    for text in [
        lines(&codes),
        format!("\u{feff}Enter N: 6\r\n{}4\r\n", lines(&codes).replace('\n', "\r\n")),
        format!("{codes:?}"),
        lines(&codes).replace('\n', " "),
        lines(&codes).replace("504\n", "504\n1 3 5 0 2 4\n"),
        lines(&from_one),
        lines(&from_one) + "4",
        format!("n=6\n{}", lines(&from_one)),
    ] {
        let heard = examine(&text);
        assert_eq!(
            (heard.words().as_str(), heard.goal(), heard.last_size()),
            ("right", Some(AnswerKind::AllBoards), 6),
            "{text}"
        );
        assert_eq!(heard.codes(), codes);
    }
}

#[test]
fn every_step_of_a_recording_has_the_board_of_a_naive_replay() {
    let codes = plain::record(7).unwrap().history;
    let heard = examine(&lines(&codes));
    let mut board: Vec<Square> = Vec::new();
    for (step, &code) in (1..).zip(&codes) {
        let square = Square::from_code(code).unwrap();
        if board.pop_if(|last| *last == square).is_none() {
            board.push(square);
        }
        assert_eq!(heard.recordings[0].queens_at(step), board);
        assert_eq!(heard.recordings[0].is_solved_at(step), board.len() == 7);
    }
}

#[test]
fn a_search_that_stops_early_is_right_only_on_a_solution() {
    let codes = plain::record(8).unwrap().history;
    for (length, word) in [(218, "right"), (1001, "undecided"), (codes.len() / 2, "undecided")] {
        assert_eq!(examine(&lines(&codes[..length])).words(), word, "{length}");
    }
}

#[test]
fn a_size_is_stated_or_said_to_be_assumed_and_a_closing_count_must_agree() {
    // This is what a loop up to n - 1 prints at N=8.
    let of_seven = lines(&plain::record(7).unwrap().history);
    assert_eq!(examine(&of_seven).verdict().assumed_size.map(|size| size.get()), Some(7));
    assert_eq!(examine(&format!("{of_seven}0")).words(), "undecided");
    assert_eq!(examine(&format!("n=7\n{of_seven}0")).words(), "wrong");
    let heard = examine(&format!("n=8\n{of_seven}0"));
    assert_eq!((heard.words().as_str(), heard.verdict().assumed_size), ("wrong skipped", None));
}

#[test]
fn a_faulty_history_gets_its_fault() {
    let is_safe = |square: Square, queens: &[Square]| square.attackers(queens).is_empty();
    let words = |allows: &dyn Fn(Square, &[Square]) -> bool, removes| {
        examine(&lines(&printed(5, &mut Vec::new(), allows, removes))).words()
    };
    assert_eq!(words(&is_safe, true), "right");
    assert_eq!(words(&|square, queens| is_safe(square, &queens[queens.len().min(1)..]), true), "wrong attacked");
    assert_eq!(words(&|square, queens| is_safe(square, queens) && square != Square::new(2, 0), true), "wrong skipped");
    assert_eq!(words(&is_safe, false), "wrong not-undone");
}

#[test]
fn a_text_that_is_no_history_is_refused_with_its_cause() {
    assert_eq!(examine("int main() {\n}").history_fault, Some(HistoryFault::NoCodes));
    assert_eq!(
        examine("0\r\n\r\n12345\r\n1").history_fault,
        Some(HistoryFault::Word { line: 3, word: "12345".into() })
    );
}
