//! What the summary of a pasted text says about its lines and its boards.
#![cfg(not(target_arch = "wasm32"))]

use nqueens_engine::BoardSize;
use nqueens_engine::text::Form;
use nqueens_engine::text::paste::{self, Pick, ShownLine, TextSummary};
use nqueens_engine::text::scan::LineRole;

fn read(text: &str) -> TextSummary {
    paste::check(text, BoardSize::CHESS, None, Pick::default(), &|_| {}).summary.unwrap().unwrap()
}

#[test]
fn each_line_is_shown_as_it_was_pasted() {
    let summary = read("Answer\n\n♛.\n..\nb4 d5");
    let line = |number, text: &str, role| ShownLine { number, text: text.into(), role };
    let expected = [
        line(1, "Answer", LineRole::PassedOver),
        line(3, "♛.", LineRole::Taken),
        line(4, "..", LineRole::Taken),
        line(5, "b4 d5", LineRole::Unused),
    ];
    assert_eq!(summary.lines, expected);
    assert_eq!((summary.skipped_lines, summary.unused_lines), (1, 1));
    let summary = read("♛.\n..\nmaybe b4 c2 d5 e7 next");
    assert_eq!((summary.skipped_lines, summary.unused_lines), (0, 1));
}

#[test]
fn a_long_text_shows_its_start_and_its_first_unused_lines() {
    let summary = read(&format!("{}\n{}{}", "title ".repeat(99), "[1, 3, 0, 2]\n".repeat(300), "b4\n".repeat(60)));
    assert_eq!((summary.boards, summary.unused_lines, summary.lines.len()), (300, 60, 250));
    assert_eq!(summary.lines[0].text.len(), 200);
    assert_eq!((summary.lines[200].number, summary.lines[200].role), (302, LineRole::Unused));
}

#[test]
fn a_bare_count_has_no_boards_and_no_report() {
    let summary = read("Total: 92");
    assert_eq!((summary.form, summary.count, summary.boards), (Form::Count, Some(92), 0));
    assert!(summary.report.is_none());
}
