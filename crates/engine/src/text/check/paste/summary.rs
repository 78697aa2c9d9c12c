//! Reads one text or one part of it, and keeps what the page shows of that.

use crate::text::scan::{LineRole, TextScan, scan_text};
use crate::text::{Checker, Flaw, Form, Malformed, Refusal, Report};
use crate::{Board, BoardSize};

/// A summary shows this many lines from the start, and this many unused ones from the rest.
const FIRST_LINES: usize = 200;
const LATER_UNUSED_LINES: usize = 50;
const SHOWN_CHARACTERS: usize = 200;

/// A summary of how a text was read and checked. It keeps only one of the boards, since a list may have millions.
#[derive(Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TextSummary {
    /// How the text was understood.
    pub form: Form,
    /// Other forms that also fit the text.
    pub others: Vec<Form>,
    /// How many lines were passed over, not counting blank ones.
    pub skipped_lines: usize,
    /// How many boards the text has, readable or not.
    pub boards: usize,
    /// The first readable board.
    pub first: Option<Board>,
    /// The verdict, if the text is a list of boards.
    pub report: Option<Report>,
    /// The number, if the text is a bare count.
    pub count: Option<u64>,
    /// How many lines look like part of a board and were not used.
    pub unused_lines: usize,
    /// The first lines that are not blank, then the first unused ones beyond them.
    pub lines: Vec<ShownLine>,
}

/// A line of the text, and what became of it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ShownLine {
    /// The line's number, from 1.
    pub number: usize,
    /// The start of the line.
    pub text: String,
    /// Whether the line was used.
    pub role: LineRole,
}

/// A text that has been read, with its boards ready to be reported on.
pub struct ScannedAnswer {
    pub scan: TextScan,
    pub first: Option<Board>,
    boards: usize,
    checker: Checker,
}

pub fn read(
    text: &str,
    size: BoardSize,
    choice: Option<Form>,
    progress: &dyn Fn(f64),
) -> Result<ScannedAnswer, Refusal> {
    let mut checker = Checker::default();
    let mut boards = 0;
    let mut first = None;
    let mut take = |board: Result<Board, Malformed>| {
        boards += 1;
        if first.is_none() {
            first = board.as_ref().ok().cloned();
        }
        checker.push(board);
    };
    let scan = scan_text(text, size, choice, &mut take, progress)?;
    Ok(ScannedAnswer { scan, first, boards, checker })
}

impl ScannedAnswer {
    /// Summarises the text. A list is checked for the size of its boards, or for `size` if they do not show one.
    pub fn into_summary(self, size: BoardSize) -> TextSummary {
        self.summarise(|checker| checker.finish(size))
    }

    /// Summarises the text. A list is checked for `size`, whatever size its boards have.
    pub fn into_summary_at(self, size: BoardSize) -> TextSummary {
        self.summarise(|checker| checker.finish_at(size))
    }

    fn summarise(self, report: impl FnOnce(Checker) -> Report) -> TextSummary {
        let Self { scan, first, boards, checker } = self;
        TextSummary {
            form: scan.form,
            skipped_lines: passed_over(&scan),
            boards,
            first,
            report: if scan.is_list { Some(report(checker)) } else { None },
            count: scan.count,
            unused_lines: scan.roles.iter().filter(|&&role| role == LineRole::Unused).count(),
            lines: shown_lines(&scan),
            others: scan.others,
        }
    }
}

impl TextSummary {
    /// Numbers the lines as in the whole text, in which `lines_above` lines precede this part.
    pub(super) fn renumber(&mut self, lines_above: usize) {
        for line in &mut self.lines {
            line.number += lines_above;
        }
        for (_, flaw) in self.report.iter_mut().flat_map(|report| &mut report.flaws) {
            if let Flaw::Malformed(malformed) = flaw {
                malformed.line += lines_above;
            }
        }
    }
}

/// How many lines that are not blank were passed over.
fn passed_over(scan: &TextScan) -> usize {
    let lines = scan.text.lines().zip(&scan.roles);
    lines.filter(|&(text, &role)| role == LineRole::PassedOver && !text.trim().is_empty()).count()
}

fn shown_lines(scan: &TextScan) -> Vec<ShownLine> {
    let mut shown = Vec::new();
    for (number, (text, &role)) in (1..).zip(scan.text.lines().zip(&scan.roles)) {
        if shown.len() == FIRST_LINES + LATER_UNUSED_LINES {
            break;
        }
        if !text.trim().is_empty() && (shown.len() < FIRST_LINES || role == LineRole::Unused) {
            shown.push(ShownLine { number, text: text.chars().take(SHOWN_CHARACTERS).collect(), role });
        }
    }
    shown
}
