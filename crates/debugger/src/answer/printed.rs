//! The boards in what a program printed.
//!
//! A program may print much besides its answer. So its output is grouped by printer, which is the source line that
//! printed it. The answer is taken from the group of printers that gives the most solutions with the fewest other
//! boards.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use nqueens_engine::text::scan::{LineRole, scan_text};
use nqueens_engine::text::{Form, Refusal};
use nqueens_engine::{Board, BoardSize, count};
use nqueens_trace::{PrintedLine, Value};

use super::respelling::respelt;
use super::{BoardCounts, Boards, Given, returned};
use crate::AnswerSource;
use crate::search::{SortedQueens, is_solution, sorted};

/// The groups of printers are compared on this many runs from N=4 on, whose output is still short.
const COMPARED_RUNS: usize = 3;
/// Pairs of printers are tried only in a program with at most this many printers and this many lines of output.
const MOST_PRINTERS_IN_PAIRS: usize = 12;
const MOST_LINES_FOR_PAIRS: usize = 5000;

/// The boards that were read from one text.
struct PrintedBoards {
    boards: Vec<SortedQueens>,
    /// The engine's name for the text's format. It is `None` for lists that were read as values, by [`read_lists`].
    form: Option<Form>,
    is_list: bool,
    /// Whether some line looks like part of a board and was not used.
    has_unused_line: bool,
}

pub fn find(runs: &[Given]) -> Option<Boards> {
    let printers = printers_of_closing_answer(runs).unwrap_or_else(|| best_printers(runs));
    let reads: Vec<Option<PrintedBoards>> = runs.iter().map(|run| read(&text_of(run, &printers), run.size)).collect();

    let telling = || {
        let with_runs = runs.iter().zip(&reads).filter(|(run, _)| run.is_telling());
        with_runs.filter_map(|(run, read)| Some((run, read.as_ref()?)))
    };
    // The boards are accepted if one is a solution, or if the text cannot be anything but boards. A long number can
    // pass for a full board at one size, but hardly at two, so full boards must be read at a second size if there is
    // one.
    let is_read_again = telling().count() > 1 || runs.iter().filter(|run| run.is_telling()).count() == 1;
    let is_convincing = |(run, read): (&Given, &PrintedBoards)| {
        let is_drawn = matches!(read.form, Some(Form::Rows { .. } | Form::Matrix | Form::Nothing) | None);
        let are_all_full = is_read_again && read.boards.iter().all(|queens| queens.len() == run.size.get());
        let is_list_of_blanks = read.is_list && read.boards.iter().all(Vec::is_empty);
        BoardCounts::of(&read.boards, run.size).solutions > 0
            || (is_drawn || are_all_full || is_list_of_blanks) && !read.has_unused_line
    };
    if !telling().any(is_convincing) {
        return None;
    }

    // The short output at N=1 to 3 can match some other format by chance, so it counts only in a format that a larger
    // size uses too.
    let kind_of = |read: &PrintedBoards| read.form.as_ref().map(discriminant);
    let is_usual =
        |read: &PrintedBoards| read.boards.is_empty() || telling().any(|(_, other)| kind_of(other) == kind_of(read));
    let is_list = telling().any(|(_, read)| read.is_list && read.boards.len() == 1);
    let by_run = reads.iter().map(|read| Some(read.as_ref().filter(|read| is_usual(read))?.boards.clone())).collect();
    Some(Boards { source: AnswerSource::Printed(printers), by_run, is_list })
}

/// The source lines that print anything but blank lines.
pub fn printers(runs: &[Given]) -> Vec<u32> {
    let mut printers: Vec<u32> = runs.iter().flat_map(Given::written_lines).map(|line| line.printer).collect();
    printers.sort_unstable();
    printers.dedup();
    printers
}

/// The lines that these printers wrote, or the whole output if `printers` is empty. Blank lines always stay, since they
/// separate one board from the next.
pub fn lines_of<'a>(run: &'a Given, printers: &'a [u32]) -> impl Iterator<Item = &'a PrintedLine> {
    let is_kept =
        |line: &&PrintedLine| printers.is_empty() || printers.contains(&line.printer) || line.text.trim().is_empty();
    run.printed.iter().filter(is_kept)
}

pub fn text_of(run: &Given, printers: &[u32]) -> String {
    joined(lines_of(run, printers))
}

fn joined<'a>(lines: impl Iterator<Item = &'a PrintedLine>) -> String {
    lines.flat_map(|line| [line.text.as_str(), "\n"]).collect()
}

/// The printers that write the answer. An empty list stands for the whole output, which wins a tie.
fn best_printers(runs: &[Given]) -> Vec<u32> {
    let compared: Vec<&Given> = runs.iter().filter(|run| run.is_telling()).take(COMPARED_RUNS).collect();
    let merit = |group: &Vec<u32>| {
        let (mut solutions, mut flaws, mut empty_answers, mut full_boards) = (0, 0, 0, 0);
        for run in &compared {
            let Some(read) = read(&text_of(run, group), run.size) else { continue };
            let tally = BoardCounts::of(&read.boards, run.size);
            solutions += tally.solutions;
            flaws += tally.others + tally.repeats + usize::from(read.has_unused_line);
            empty_answers += usize::from(!read.has_unused_line && read.boards.iter().all(Vec::is_empty));
            full_boards += read.boards.iter().filter(|queens| queens.len() >= run.size.get()).count();
        }
        // If a group gives no solution, its flaws are not counted. Otherwise the group with the fewest boards would
        // win.
        if solutions > 0 { (solutions, Reverse(flaws), 0, 0) } else { (0, Reverse(0), empty_answers, full_boards) }
    };

    let all = printers(runs);
    if all.len() < 2 {
        return Vec::new();
    }
    let lines: usize = compared.iter().map(|run| run.printed.len()).sum();
    let mut few: Vec<Vec<u32>> = all.iter().map(|&one| vec![one]).collect();
    if all.len() <= MOST_PRINTERS_IN_PAIRS && lines <= MOST_LINES_FOR_PAIRS {
        few.extend(
            all.iter()
                .flat_map(|&one| all.iter().filter(move |&&other| one < other).map(move |&other| vec![one, other])),
        );
    }
    let all_but = |left_out: &Vec<u32>| all.iter().copied().filter(|printer| !left_out.contains(printer)).collect();
    // With few printers the same group comes up twice: of three, all but one are also a pair.
    let mut tried = HashSet::new();
    let groups = few
        .iter()
        .map(all_but)
        .chain(few.iter().cloned())
        .filter(|group: &Vec<u32>| !group.is_empty() && *group != all && tried.insert(group.clone()));

    let mut best = Vec::new();
    let mut best_merit = merit(&best);
    for group in groups {
        let merit = merit(&group);
        if merit > best_merit {
            (best, best_merit) = (group, merit);
        }
    }
    best
}

/// The list of boards at the end of a run's output, with its printers. Those must print only after all others have
/// finished, so any boards before the list may be debugging output.
pub fn closing_list(run: &Given) -> Option<(Vec<u32>, Vec<SortedQueens>)> {
    let lines: Vec<&PrintedLine> = run.written_lines().collect();
    let first_line_of = |printer: u32| lines.iter().position(|line| line.printer == printer).unwrap_or(0);
    let mut all = printers(std::slice::from_ref(run));
    all.sort_by_key(|&printer| Reverse(first_line_of(printer)));
    (1..all.len()).find_map(|count| {
        let latest = &all[..count];
        let is_alone = lines[first_line_of(latest[count - 1])..].iter().all(|line| latest.contains(&line.printer));
        let read = read(&text_of(run, latest), run.size).filter(|read| is_alone && read.is_list)?;
        Some((latest.to_vec(), read.boards))
    })
}

/// The printers of a closing list that has as many boards as there are solutions. Such a list is the answer, even if
/// its boards are wrong.
fn printers_of_closing_answer(runs: &[Given]) -> Option<Vec<u32>> {
    let of_run = |run: &Given| {
        let (printers, boards) = closing_list(run)?;
        (count::total(run.size).ok()? == boards.len() as u64).then_some(printers)
    };
    let compared = runs.iter().filter(|run| run.is_telling() && run.size <= BoardSize::CHESS).take(COMPARED_RUNS);
    let mut printers: Vec<u32> = compared.map(of_run).collect::<Option<Vec<_>>>()?.concat();
    printers.sort_unstable();
    printers.dedup();
    (!printers.is_empty()).then_some(printers)
}

/// A printer that seems to draw every solution, since it prints N lines for each, although its lines are blank or cannot
/// be read as boards.
pub fn printer_of_broken_boards(runs: &[Given]) -> Option<u32> {
    let run = runs.iter().find(|run| run.is_telling() && run.size <= BoardSize::CHESS)?;
    let rows = count::total(run.size).ok()? as usize * run.size.get();
    let all_printers: BTreeSet<u32> = run.printed.iter().map(|line| line.printer).collect();
    all_printers.into_iter().find(|&printer| {
        let own_lines = run.printed.iter().filter(|line| line.printer == printer);
        let (blank, written): (Vec<_>, Vec<_>) = own_lines.partition(|line| line.text.trim().is_empty());
        let scan = || scan_text(&text_of(run, &[printer]), run.size, None, &mut |_| {}, &|_| {});
        match written.len() {
            0 => blank.len() == rows,
            count => count == rows && matches!(scan(), Err(Refusal::Malformed(_))),
        }
    })
}

/// Whether the output draws boards, of any size, and none of them is a solution.
pub fn draws_only_wrong_boards(lines: &[PrintedLine]) -> bool {
    let mut has_solution = false;
    let mut take =
        |board: Result<Board, _>| has_solution |= board.is_ok_and(|board| is_solution(&board.queens, board.size));
    let scan = scan_text(&joined(lines.iter()), BoardSize::CHESS, None, &mut take, &|_| {});
    scan.is_ok_and(|scan| matches!(scan.form, Form::Rows { .. } | Form::Matrix)) && !has_solution
}

/// The board on which a run ends, and the text that shows it. If one of the last few boards is a solution, that one is
/// taken, since a program may print its starting board after its result.
pub fn last_board(run: &Given) -> Option<(SortedQueens, String)> {
    let n = run.size.get();
    let lines: Vec<&PrintedLine> = run.written_lines().collect();
    // A ruled board has two lines for each row, and some words may follow it.
    let tail = &lines[lines.len().saturating_sub(4 * n + 12)..];
    let heights = [1, n, n + 1, 2 * n + 1, 2 * n + 2];
    let windows = (1..=tail.len())
        .rev()
        .flat_map(|end| heights.into_iter().filter_map(move |height| tail.get(end.checked_sub(height)?..end)));
    let mut last = None;
    for window in windows {
        let text = joined(window.iter().copied());
        let Some(queens) =
            read(&text, run.size).and_then(|read| read.boards.into_iter().rfind(|queens| queens.len() == n))
        else {
            continue;
        };
        if is_solution(&queens, run.size) {
            return Some((queens, text));
        }
        last.get_or_insert((queens, text));
    }
    last
}

/// The size of the first full board that a run printed.
pub fn size_of_board(lines: &[PrintedLine]) -> Option<BoardSize> {
    let mut size = None;
    let mut take = |board: Result<Board, _>| {
        size = size.or(board.ok().filter(|board| board.queens.len() >= board.size.get()).map(|board| board.size))
    };
    scan_text(&joined(lines.iter()), BoardSize::CHESS, None, &mut take, &|_| {}).ok()?;
    size
}

/// Reads the boards in a text. Where that can be done in several ways, the way that gives the most solutions is taken,
/// because a right program must not fail for its format.
fn read(text: &str, size: BoardSize) -> Option<PrintedBoards> {
    let solutions =
        |read: &Option<PrintedBoards>| read.as_ref().map(|read| BoardCounts::of(&read.boards, size).solutions);
    let as_written = read_forms(text, size);
    if solutions(&as_written) > Some(0) {
        return as_written;
    }
    let as_values = read_lists(text, size);
    let as_respelt = respelt(text, size.get())
        .and_then(|text| read_forms(&text, size))
        .filter(|read| BoardCounts::of(&read.boards, size).solutions > 0);
    // In a tie `max_by_key` takes the last, which is the text as written.
    [as_respelt, as_values, as_written].into_iter().max_by_key(solutions)?
}

/// Reads the text in each format that the engine finds possible, and takes the one with the most solutions.
fn read_forms(text: &str, size: BoardSize) -> Option<PrintedBoards> {
    let forms = match scan_text(text, size, None, &mut |_| {}, &|_| {}) {
        Ok(scan) if scan.form == Form::Count => return None,
        Ok(scan) => [vec![scan.form], scan.others].concat(),
        Err(Refusal::Ambiguous(forms)) => forms,
        Err(_) => return None,
    };
    let reads = forms.into_iter().filter(|&form| form != Form::Count).filter_map(|form| read_as(text, size, form));
    reads.rev().max_by_key(|read| BoardCounts::of(&read.boards, size).solutions)
}

/// Reads the text in one format. The result is `None` unless every board is well formed and of this size.
fn read_as(text: &str, size: BoardSize, form: Form) -> Option<PrintedBoards> {
    let mut boards = Vec::new();
    let mut take = |board: Result<Board, _>| {
        boards.push(board.ok().filter(|board| board.size == size).map(|board| sorted(board.queens)));
    };
    let scan = scan_text(text, size, Some(form), &mut take, &|_| {}).ok()?;
    Some(PrintedBoards {
        boards: boards.into_iter().collect::<Option<_>>()?,
        form: Some(form),
        is_list: scan.is_list,
        has_unused_line: scan.roles.contains(&LineRole::Unused),
    })
}

/// A program may print a list just as it holds it, such as `[0, 2, 4, 1, 3]` for four queens counted from 1. Such
/// lines are read as if it had returned them.
fn read_lists(text: &str, size: BoardSize) -> Option<PrintedBoards> {
    let list_in = |line: &str| {
        let list = line.get(line.find('[')?..=line.rfind(']')?)?;
        let list = Value::parse(&list.replace('(', "[").replace(')', "]").replace('\'', "\""));
        // What cannot be parsed may well be a solution, so it must not pass for an empty board.
        list.items().is_some().then_some(list)
    };
    let mut lists: Vec<Value> = text.lines().filter_map(list_in).collect();
    let returned = if lists.len() > 1 { Value::List(lists) } else { lists.pop()? };

    let Boards { mut by_run, is_list, .. } = returned::find(&[Given::of_value(size, returned)])?;
    Some(PrintedBoards { boards: by_run.pop()??, form: None, is_list, has_unused_line: false })
}
