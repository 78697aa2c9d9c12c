//! Reads a text from start to end, handing over each board as it is found.

use super::roles;
pub use super::roles::LineRole;
use super::source;
use super::survey::{self, CandidateReader};
use super::twins::Seen;
use crate::text::read::classify::kinds::LineKind;
use crate::text::read::classify::lines::Lines;
use crate::text::read::clean::spelling::visible;
use crate::text::read::progress::ReadProgress;
use crate::text::read::readers::count::{self, Count};
use crate::text::read::readers::reader::{FoundBoard, Guess, Reader};
use crate::text::read::readers::{brackets, squares};
use crate::text::{Form, Malformed, Refusal};
use crate::{Board, BoardSize};

/// The result of [`scan_text`]. It is a [`Reading`](crate::text::Reading) without the boards, and with the role of
/// each line.
pub struct TextScan {
    /// How the text was understood.
    pub form: Form,
    /// Other forms that also fit the text.
    pub others: Vec<Form>,
    /// Whether the text is written as a list of boards.
    pub is_list: bool,
    /// The number, for [`Form::Count`].
    pub count: Option<u64>,
    /// How many lines were not taken, apart from blank ones, borders and brackets.
    pub skipped_lines: usize,
    /// The text, without what a terminal would not show.
    pub text: String,
    /// The role of each line of `text`.
    pub roles: Vec<LineRole>,
}

/// Reads like [`read`](crate::text::read()), but does not keep the boards, so its memory depends only on the length
/// of the text. Each board goes to `take` as it is found, even if the text is refused in the end. `report` is told
/// what fraction of the work is done.
pub fn scan_text(
    text: &str,
    size: BoardSize,
    choice: Option<Form>,
    take: &mut dyn FnMut(Result<Board, Malformed>),
    report: &dyn Fn(f64),
) -> Result<TextScan, Refusal> {
    let text = visible(text);
    if text.trim().is_empty() {
        return Err(Refusal::Empty);
    }
    let progress = ReadProgress::new(report);
    progress.start_pass(0.35);
    let lines = Lines::new(&text, &progress);
    progress.start_pass(0.1);
    let candidates = survey::candidates(&text, &lines, size);
    let has_board = || candidates.first().is_some_and(|best| survey::score(best, &lines).convincing > 0);
    if source::is_program(&text, has_board) {
        return Err(Refusal::SourceCode);
    }
    let count = count::find(&text, size);
    let no_board = || squares::misspelt_name(&text).map_or(Refusal::NoBoard, Refusal::Malformed);
    let Guess { mut forms, tied } = guess(&lines, candidates.first(), count).ok_or_else(no_board)?;
    let form = match choice {
        Some(form) if forms.contains(&form) => form,
        _ if tied > 1 => return Err(Refusal::Ambiguous(forms[..tied].to_vec())),
        _ => forms[0],
    };
    forms.retain(|&other| other != form);

    let mut roles = roles::before_reading(&lines);
    let count = count.filter(|_| form == Form::Count);
    let is_list = if let Some(count) = count {
        roles[count.line - 1] = LineRole::Taken;
        false
    } else if form == Form::Nothing {
        for line in lines.of(&[LineKind::Punctuation]) {
            roles[line.number - 1] = LineRole::Taken;
        }
        true
    } else {
        let boards = read_boards(&lines, &candidates, form, &mut roles, take)?;
        // Among pairs, an inner list is a queen and not a board.
        let has_pairs = matches!(form, Form::Pairs(..) | Form::Blocks | Form::Variables(_));
        boards > 1 || !has_pairs && brackets::inner_lists(&lines, candidates[0].reader.kinds()).count() == 1
    };
    let skipped_lines = roles::skipped(&lines, &roles);
    Ok(TextScan { form, others: forms, is_list, count: count.map(|count| count.value), skipped_lines, text, roles })
}

/// Weighs the best reader's guess against a bare count and an empty list.
fn guess(lines: &Lines, best: Option<&CandidateReader>, count: Option<Count>) -> Option<Guess> {
    let mut board_forms = best.map_or(Vec::new(), |best| best.guess.forms.clone());
    let has_board_lines = lines.of(ALL_BUT_FIGURES).any(|line| count.is_none_or(|count| count.line != line.number))
        || brackets::inner_lists(lines, &[LineKind::Punctuation]).next().is_some();
    let has_brackets = lines.of(&[LineKind::Punctuation]).any(|line| line.text.contains('['));
    let has_loose_content = lines.has(LineKind::Repeated) || lines.has(LineKind::Figure) && count.is_none();
    if has_brackets && !has_board_lines && !has_loose_content {
        return Some(Form::Nothing.into());
    }
    match count {
        Some(count) if !has_board_lines && count.is_also_a_board => {
            board_forms.push(Form::Count);
            Some(Guess::likeliest_first(board_forms))
        }
        Some(count) if !has_board_lines && best.is_none_or(|best| is_only(best, count.line, lines)) => {
            let mut forms = vec![Form::Count];
            if let Some(best) = best {
                forms.extend(board_forms.into_iter().filter(|&form| gives_board_on(count.line, best, form)));
            }
            Some(Guess::likeliest_first(forms))
        }
        _ => best.map(|best| Guess { forms: board_forms, tied: best.guess.tied }),
    }
}

/// The kinds of line that can only be meant as part of a board.
const ALL_BUT_FIGURES: &[LineKind] = &[
    LineKind::Drawn,
    LineKind::Bits,
    LineKind::NumberedBits,
    LineKind::Counting,
    LineKind::Numbers,
    LineKind::Names,
    LineKind::Fen,
    LineKind::Sentence,
    LineKind::Terms,
    LineKind::Variables,
    LineKind::Literals,
    LineKind::Blocks,
];

/// Whether the text holds no board besides the count on `line`. The best reader may have taken the count's own digits
/// for a list of columns.
fn is_only(best: &CandidateReader, line: usize, lines: &Lines) -> bool {
    let reads_the_count = lines.kinds[line - 1] != LineKind::Prose && matches!(best.guess.forms[0], Form::Columns(..));
    reads_the_count || survey::score(best, lines).convincing == 0
}

fn gives_board_on(line: usize, candidate: &CandidateReader, form: Form) -> bool {
    let mut gives_board = false;
    candidate.reader.read(form, &mut |found| gives_board |= found.lines.contains(&line) && found.board.is_ok());
    gives_board
}

/// Reads with the best candidate, and returns the number of boards. Many programs print each board in two forms, so a
/// board that another reader finds is passed over if the best one found it too.
fn read_boards(
    lines: &Lines,
    candidates: &[CandidateReader],
    form: Form,
    roles: &mut [LineRole],
    take: &mut dyn FnMut(Result<Board, Malformed>),
) -> Result<usize, Refusal> {
    let [best, rivals @ ..] = candidates else { return Err(Refusal::NoBoard) };
    let mut mark = |found: &FoundBoard, reader: &dyn Reader, role: LineRole| {
        for number in found.lines.clone() {
            if reader.kinds().contains(&lines.kinds[number - 1]) && roles[number - 1] != LineRole::Taken {
                roles[number - 1] = role;
            }
        }
    };
    let mut boards = 0;
    let mut first_fault = None;
    let mut has_sound_board = false;
    let mut seen = Seen::default();
    lines.progress.start_pass(if rivals.is_empty() { 1.0 } else { 0.5 });
    best.reader.read(form, &mut |found| {
        mark(&found, &*best.reader, LineRole::Taken);
        boards += 1;
        has_sound_board |= found.board.is_ok();
        match &found.board {
            Ok(board) if !rivals.is_empty() => seen.insert(board),
            Err(malformed) if first_fault.is_none() => first_fault = Some(malformed.clone()),
            _ => {}
        }
        take(found.board);
    });
    if !has_sound_board {
        return Err(first_fault.map_or(Refusal::NoBoard, Refusal::Malformed));
    }
    for rival in rivals {
        lines.progress.start_pass(0.5);
        rival.reader.read(rival.guess.forms[0], &mut |found| {
            if found.board.as_ref().is_ok_and(|board| seen.has_twin_of(board)) {
                mark(&found, &*rival.reader, LineRole::PassedOver);
            }
        });
    }
    Ok(boards)
}
