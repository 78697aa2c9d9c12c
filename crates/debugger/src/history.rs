//! Reading and judging a history: the codes of a search's placements and removals, as a program in any language printed
//! them. `docs/links.md` describes the text.

use nqueens_engine::{BoardSize, Problem, Square};
use nqueens_trace::{Ending, MOST_EVENTS, Outline, Runtime, TraceReader};
use serde::{Deserialize, Serialize};

use crate::diagnose::{self, Case};
use crate::judge::Answer;
use crate::search::{self, SortedQueens, full_boards, is_safe};
use crate::{AnswerKind, AnswerSource, Doubt, FaultCause, Finding, Mismatch, Outcome, RecordedRun, Verdict};

pub const MOST_CODES: usize = MOST_EVENTS;

pub struct PastedHistory {
    pub recording: RecordedRun,
    states_size: bool,
    closing_count: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HistoryFault {
    NoCodes,
    TooLong,
    /// A word that names no square of the board. Lines count from 1.
    Word {
        line: usize,
        word: String,
    },
}

pub fn read(text: &str) -> Result<PastedHistory, HistoryFault> {
    let mut codes = codes(text)?;
    let closing_count = take_closing_count(&mut codes);
    let first = codes.iter().map(|&(_, code)| (code / 100).min(code % 100)).min().ok_or(HistoryFault::NoCodes)?;
    let stated = header(text);
    let states_size = stated.is_some();
    // Every search of an open board uses the first row and the first column. So if no code has a 0 for either, and the
    // first is 101, the program counts from 1.
    let has_givens = stated.as_ref().is_some_and(|problem| *problem != Problem::open(problem.size()));
    let origin = if first == 1 && !has_givens && codes[0].1 == 101 { 101 } else { 0 };

    let side = codes.iter().map(|&(_, code)| ((code - origin) / 100).max((code - origin) % 100) + 1).max().unwrap_or(1);
    let problem = stated.unwrap_or_else(|| Problem::open(BoardSize::new(side as usize).unwrap_or(BoardSize::MAX)));
    let toggle = |&(line, code): &(usize, u32)| {
        let square =
            u16::try_from(code - origin).ok().and_then(Square::from_code).filter(|square| square.is_on(problem.size()));
        square.map(|square| (square, 0)).ok_or_else(|| HistoryFault::Word { line, word: code.to_string() })
    };
    let toggles: Vec<(Square, u32)> = codes.iter().map(toggle).collect::<Result<_, _>>()?;
    let mut trace = TraceReader::default().finish();
    trace.ending = Ending::Finished;
    let recording = RecordedRun::of_toggles(Runtime::History, problem, &toggles, trace);
    Ok(PastedHistory { recording, states_size, closing_count })
}

/// Reads each code, with the number of its line. A line with anything but numbers is skipped. If most lines have one
/// number, a line with several is skipped too, since it is probably a printed board.
fn codes(text: &str) -> Result<Vec<(usize, u32)>, HistoryFault> {
    let numbers = |line: &str| {
        let words = line.split([' ', '\t', ',', ';', '[', ']', '\u{feff}']).filter(|word| !word.is_empty());
        words.map(|word| word.parse().ok()).collect::<Option<Vec<u32>>>().unwrap_or_default()
    };
    let lines = || (1..).zip(text.lines().map(numbers)).filter(|(_, numbers)| !numbers.is_empty());
    let single = lines().filter(|(_, numbers)| numbers.len() == 1).count();
    let is_one_to_a_line = 2 * single > lines().count();
    let taken = lines().filter(|(_, numbers)| numbers.len() == 1 || !is_one_to_a_line);
    let codes: Vec<(usize, u32)> = taken
        .flat_map(|(line, numbers)| numbers.into_iter().map(move |code| (line, code)))
        .take(MOST_CODES + 1)
        .collect();
    if codes.len() > MOST_CODES { Err(HistoryFault::TooLong) } else { Ok(codes) }
}

/// Reads the problem from a line before the codes, such as `n=8`, or `n=8 queens=b4,d5 blocked=a1` as Watch writes it.
fn header(text: &str) -> Option<Problem> {
    let line = text.lines().take_while(|line| line.trim().parse::<u32>().is_err()).find(|line| line.contains("n="))?;
    let field = |name: &str| line.split([' ', '\u{feff}']).find_map(|word| word.strip_prefix(name)).unwrap_or_default();
    let size: BoardSize = field("n=").parse().ok()?;
    let squares =
        |name| field(name).split(',').filter_map(|word| Square::from_name(word, size)).collect::<Vec<Square>>();
    Problem::new(size, &squares("queens="), &squares("blocked=")).ok()
}

/// Removes the last number if it is the program's count of solutions. It is taken for that when every code before it
/// has come an even number of times, so that the board is empty and the search is over.
fn take_closing_count(codes: &mut Vec<(usize, u32)>) -> Option<u32> {
    let mut earlier: Vec<u32> = codes.iter().rev().skip(1).map(|&(_, code)| code).collect();
    earlier.sort_unstable();
    let is_board_empty = !earlier.is_empty() && earlier.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1]);
    codes.pop_if(|_| is_board_empty).map(|(_, count)| count)
}

/// Judges a history. Its answer consists of the full boards that it reaches, and its closing count if it has one.
pub fn judge(history: &PastedHistory) -> Verdict {
    let recording = &history.recording;
    let size = recording.problem.size();
    let boards: Vec<SortedQueens> = full_boards(recording).into_iter().map(|(_, queens)| queens).collect();
    let solutions = boards.iter().filter(|queens| is_safe(&[recording.problem.fixed(), queens].concat())).count();
    let others = boards.len() - solutions;
    let expected = search::solutions(&recording.problem).len() as u64;
    let last_board = recording.queens_at(recording.steps.len());
    let is_whole = last_board.is_empty();
    let stops_at_full_board =
        boards.last() == Some(&search::sorted(last_board)) && (boards.len() == 1 || !recording.has_tree);
    let goal = if stops_at_full_board { AnswerKind::OneBoard } else { AnswerKind::AllBoards };

    let answer = Answer::Boards(boards);
    let case = Case { recording, location: None, outline: &Outline::default(), goal, answer: Some(&answer) };
    let is_fault = |finding: &Finding| !matches!(finding.cause, FaultCause::Skipped { square, .. } if is_spared_by_symmetry(recording, square, finding));
    let finding = queen_left_behind(recording)
        .or_else(|| diagnose::in_search(&case).filter(|_| recording.has_tree))
        .filter(is_fault);
    let wrong_count = history.closing_count.map(u64::from).filter(|&count| count != expected);
    let outcome = match wrong_count {
        _ if goal == AnswerKind::OneBoard && solutions == 0 => Outcome::Wrong(size, Mismatch::NotASolution),
        _ if finding.is_some() => Outcome::Wrong(size, Mismatch::Boards { solutions, others, repeats: 0, expected }),
        Some(count) if history.states_size => {
            Outcome::Wrong(size, Mismatch::Count { given: count.to_string(), expected })
        }
        Some(count) => Outcome::Undecided(Doubt::OtherSize { size, count, solutions: expected }),
        None if goal == AnswerKind::OneBoard || history.closing_count.is_some() => Outcome::Right,
        None if is_whole && solutions as u64 == expected => Outcome::Right,
        None => Outcome::Undecided(Doubt::BrokenOff),
    };
    Verdict {
        reading: Some((AnswerSource::History, goal)),
        passed: if outcome == Outcome::Right { vec![size] } else { Vec::new() },
        assumed_size: (!history.states_size).then_some(size),
        finding,
        ..outcome.into()
    }
}

/// Whether a skipped square is in the far half of the first row (or column), which a search may leave out because those
/// solutions are mirror images of the others.
fn is_spared_by_symmetry(recording: &RecordedRun, square: Square, finding: &Finding) -> bool {
    let choice = if recording.goes_by_columns() { square.row } else { square.col };
    finding.place == recording.end() && 2 * usize::from(choice) >= recording.problem.size().get()
}

/// Finds the first step at which a search puts a second queen in a row without removing the first.
fn queen_left_behind(recording: &RecordedRun) -> Option<Finding> {
    let has_removal = recording.steps.iter().any(|step| !step.is_placement);
    let by_columns = recording.goes_by_columns();
    let mut found = None;
    search::for_each_placement(recording, |index, board| {
        let (square, others) = board.split_last().expect("a queen has just been placed");
        let left = others.iter().find(|other| other.row == square.row && !by_columns);
        if let Some(&left) = left.filter(|_| found.is_none() && (!has_removal || !recording.has_tree)) {
            let cause = FaultCause::LeftBehind { square: left };
            found = Some(Finding::new(cause, recording.place_of_step(index + 1), 0));
        }
    });
    found
}
