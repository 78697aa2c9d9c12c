//! Checks the user's answer in one test case.

use super::summary::{self, ScannedAnswer, TextSummary};
use crate::BoardSize;
use crate::text::read::cases::{Part, PartKind, TestCase};
use crate::text::scan::LineRole;
use crate::text::{CountCheck, Form, Malformed, Refusal, Resemblance};

const EXCERPT_CHARACTERS: usize = 80;

/// A test case, and the verdict on its answer.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct CheckedCase {
    /// The size for which the answer was checked.
    pub size: BoardSize,
    /// Where that size came from.
    pub size_source: CaseSizeSource,
    /// The parts that the user can pick as the answer.
    pub parts: Vec<ShownPart>,
    /// The part that was taken as the user's answer.
    pub taken: Option<PartKind>,
    /// The result of the check.
    pub finding: CaseFinding,
}

/// Where the size of a case comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum CaseSizeSource {
    /// The text states the size.
    Stated,
    /// The expected value is an answer for this size.
    Expected,
    /// The answer's own boards have this size.
    Boards,
    /// Nothing in the text shows a size, so it is that of the board on the page.
    Page,
}

/// A part of a case, as the page offers it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ShownPart {
    /// What the text says the part is.
    pub kind: PartKind,
    /// The part's heading as the text spells it. It is empty if there is none.
    pub heading: String,
    /// The number, from 1, of the part's first line that is not blank.
    pub line: usize,
    /// The start of the part's text, on one line.
    pub excerpt: String,
}

/// What the check of one case found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum CaseFinding {
    /// The answer is right.
    Right,
    /// The answer is wrong.
    Wrong,
    /// The answer is right in itself, but is not written as the expected one is, so a judge rejects it.
    OtherForm,
    /// The program gave neither boards nor a count.
    NoAnswer,
    /// The text shows only some of the answer.
    CutShort,
    /// The answer differs from the expected one, and only the size could tell which is right.
    NeedsSize,
    /// The text does not show which part is the user's.
    NeedsPart,
    /// The answer is a single board, or could not be read, or is for a size with too many solutions to count at once.
    Unchecked,
}

impl CaseFinding {
    /// Whether the answer is right, or `None` if that is not known.
    pub fn is_right(self) -> Option<bool> {
        match self {
            Self::Right => Some(true),
            Self::Wrong | Self::OtherForm | Self::NoAnswer => Some(false),
            Self::CutShort | Self::NeedsSize | Self::NeedsPart | Self::Unchecked => None,
        }
    }
}

/// A checked case, and the reading of its answer if there is one to show.
type CaseAndSummary = (CheckedCase, Option<Result<TextSummary, Refusal>>);

/// Checks one part of each case: the kind that the user has `picked`, or else the part that the text shows to be the
/// user's answer.
pub fn check_all(
    cases: &[TestCase],
    page_size: BoardSize,
    choice: Option<Form>,
    picked: Option<PartKind>,
    progress: &dyn Fn(f64),
) -> impl Iterator<Item = CaseAndSummary> {
    let is_one_of_several = cases.len() > 1;
    cases.iter().map(move |case| {
        let check = CaseChecker { case, page_size, choice, is_one_of_several, progress };
        match picked.and_then(|kind| case.part(kind)).or_else(|| case.part(case.answer?)) {
            Some(part) => check.of(part),
            None => check.of_left_side().unwrap_or_else(|| (check.unread(None, CaseFinding::NeedsPart), None)),
        }
    })
}

struct CaseChecker<'a> {
    case: &'a TestCase,
    page_size: BoardSize,
    choice: Option<Form>,
    is_one_of_several: bool,
    progress: &'a dyn Fn(f64),
}

impl CaseChecker<'_> {
    /// Checks the left side of a comparison, where tests usually put the program's value. That custom is too weak to
    /// call a failed test right. So the left side is taken only if it is wrong, and is not the right answer for
    /// another size.
    fn of_left_side(&self) -> Option<CaseAndSummary> {
        let left = self.case.part(PartKind::Left)?;
        let checked = self.of(left);
        let is_another_count = self.case.size.is_none()
            && self
                .read(left)
                .is_ok_and(|read| read.scan.count.is_some_and(|count| count > 0) && self.size_of(&read).is_some());
        let has_no_rival = checked.0.size_source != CaseSizeSource::Boards && !is_another_count;
        let is_plain =
            checked.0.finding == CaseFinding::CutShort || checked.0.finding.is_right() == Some(false) && has_no_rival;
        is_plain.then_some(checked)
    }

    fn of(&self, part: &Part) -> CaseAndSummary {
        let mut checked = self.unread(Some(part.kind), CaseFinding::Unchecked);
        let counterpart = self.case.counterpart(part.kind);
        let expected = counterpart.filter(|other| !other.is_cut_short()).and_then(|other| self.read(other).ok());
        let expected_size = expected.as_ref().and_then(|read| self.size_of(read));
        if let (None, Some(size)) = (self.case.size, expected_size) {
            (checked.size, checked.size_source) = (size, CaseSizeSource::Expected);
        }
        if part.is_cut_short() {
            return (CheckedCase { finding: CaseFinding::CutShort, ..checked }, None);
        }
        if part.is_nothing() {
            return (CheckedCase { finding: CaseFinding::NoAnswer, ..checked }, None);
        }
        let mut read = match summary::read(&part.text, checked.size, self.choice, self.progress) {
            Ok(read) => read,
            Err(refusal) => return self.refused(checked, part, refusal),
        };
        if let (CaseSizeSource::Page, Some(board)) = (checked.size_source, &read.first) {
            (checked.size, checked.size_source) = (board.size, CaseSizeSource::Boards);
        }
        // A single board is checked as a list of one if a list or a count was expected, which makes it wrong. It is
        // also checked as a list at N=1, where it is the whole answer.
        let wants_one_board = expected.as_ref().is_some_and(|read| !read.scan.is_list && read.scan.count.is_none());
        let has_right_size = read.first.as_ref().is_none_or(|board| board.size == checked.size);
        let wants_all = counterpart.is_some() && !(wants_one_board && has_right_size)
            || self.is_one_of_several && checked.size == BoardSize::MIN;
        read.scan.is_list |= wants_all && read.scan.count.is_none();

        let spelling = spelling_of(&read);
        let mut summary = match checked.size_source {
            CaseSizeSource::Boards => read.into_summary(checked.size),
            _ => read.into_summary_at(checked.size),
        };
        summary.renumber(part.first_line - 1);
        checked.size = summary.report.as_ref().map_or(checked.size, |report| report.size);
        checked.finding = judge(&summary, checked.size);

        let differing = expected.filter(|expected| spelling_of(expected) != spelling);
        if let (CaseFinding::Right, Some(expected)) = (checked.finding, differing) {
            if judge(&expected.into_summary_at(checked.size), checked.size) == CaseFinding::Right {
                return (CheckedCase { finding: CaseFinding::OtherForm, ..checked }, None);
            }
            if self.case.size.is_none() && checked.size_source == CaseSizeSource::Page {
                return (CheckedCase { finding: CaseFinding::NeedsSize, ..checked }, None);
            }
        }
        (checked, Some(Ok(summary)))
    }

    /// The finding for a part that could not be read. If a judge compared the part with an expected answer, it is
    /// wrong.
    fn refused(&self, checked: CheckedCase, part: &Part, refusal: Refusal) -> CaseAndSummary {
        let was_compared = self.case.counterpart(part.kind).is_some();
        let has_no_solutions = CountCheck::new(0, checked.size).expected == Some(0);
        let (finding, refusal) = match refusal {
            Refusal::Empty | Refusal::NoBoard if was_compared => (CaseFinding::NoAnswer, None),
            Refusal::Empty | Refusal::NoBoard if self.is_one_of_several && has_no_solutions => {
                (CaseFinding::Right, None)
            }
            Refusal::Malformed(Malformed { line, cause }) => {
                let refusal = Refusal::Malformed(Malformed { line: line + part.first_line - 1, cause });
                (if was_compared { CaseFinding::Wrong } else { CaseFinding::Unchecked }, Some(refusal))
            }
            refusal => (CaseFinding::Unchecked, Some(refusal)),
        };
        (CheckedCase { finding, ..checked }, refusal.map(Err))
    }

    fn unread(&self, taken: Option<PartKind>, finding: CaseFinding) -> CheckedCase {
        CheckedCase {
            size: self.case.size.unwrap_or(self.page_size),
            size_source: if self.case.size.is_some() { CaseSizeSource::Stated } else { CaseSizeSource::Page },
            parts: self.case.parts.iter().map(show).collect(),
            taken,
            finding,
        }
    }

    fn read(&self, part: &Part) -> Result<ScannedAnswer, Refusal> {
        summary::read(&part.text, self.case.size.unwrap_or(self.page_size), None, self.progress)
    }

    /// The size of a value's boards, or the one size that has as many solutions as the value says.
    fn size_of(&self, read: &ScannedAnswer) -> Option<BoardSize> {
        let Some(count) = read.scan.count else { return Some(read.first.as_ref()?.size) };
        let check = CountCheck::new(count, self.page_size);
        if check.expected == Some(count) {
            return Some(self.page_size);
        }
        check.resembles.iter().find_map(|resemblance| match resemblance {
            Resemblance::OtherSize(size) => Some(*size),
            _ => None,
        })
    }
}

fn judge(summary: &TextSummary, size: BoardSize) -> CaseFinding {
    let claimed = match (&summary.report, summary.count) {
        (Some(report), _) if !report.flaws.is_empty() || !report.missing.is_empty() => return CaseFinding::Wrong,
        (Some(report), _) => report.valid as u64,
        (None, Some(count)) => count,
        (None, None) => return CaseFinding::Unchecked,
    };
    match CountCheck::new(claimed, size).expected {
        Some(total) if total == claimed => CaseFinding::Right,
        Some(_) => CaseFinding::Wrong,
        None => CaseFinding::Unchecked,
    }
}

/// The characters of an answer, sorted. Two right answers that differ only in their order, their spaces,
/// their commas or their kind of quotes have the same spelling.
fn spelling_of(read: &ScannedAnswer) -> Vec<u8> {
    let lines = read.scan.text.lines().zip(&read.scan.roles);
    let taken = lines.filter(|&(_, &role)| role == LineRole::Taken).flat_map(|(line, _)| line.bytes());
    let mut spelling: Vec<u8> = taken.filter(|byte| !b" \t,'\"[]".contains(byte)).collect();
    spelling.sort_unstable();
    // Rows of single characters differ from rows of strings only in the depth of their brackets, so that counts too.
    let opening = read.scan.text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    spelling.extend(opening.take_while(|&byte| byte == b'['));
    spelling
}

fn show(part: &Part) -> ShownPart {
    let blank_lines = part.text.lines().position(|line| !line.trim().is_empty()).unwrap_or(0);
    let mut characters = part.text.split_whitespace().flat_map(|word| " ".chars().chain(word.chars())).skip(1);
    let mut excerpt: String = characters.by_ref().take(EXCERPT_CHARACTERS).collect();
    excerpt.extend(characters.next().map(|_| '…'));
    ShownPart { kind: part.kind, heading: part.heading.clone(), line: part.first_line + blank_lines, excerpt }
}
