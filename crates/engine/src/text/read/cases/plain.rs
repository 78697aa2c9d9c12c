//! Finds the test cases in a text without headings. Only the sizes that it states, or its brackets, divide it.

use super::headings::SEPARATORS;
use super::parts::{MAX_CASES, Part, PartKind, TestCase};
use super::{sizes, values};
use crate::BoardSize;
use crate::text::read::choose::scan::scan_text;
use crate::text::read::readers::count;
use crate::text::read::words::is_digits;
use crate::text::{Form, Refusal};

const WHOLE: PartKind = PartKind::Unnamed(0);
/// In a text with more lists than this, each list is taken for a board and not for a whole answer.
const MAX_LISTS: usize = 20;

pub fn cases(text: &str, size: BoardSize) -> Vec<TestCase> {
    let mut cases = by_stated_sizes(text, size);
    if cases.is_empty() {
        cases.extend(typed_size_and_count(text));
    }
    if cases.len() < 2
        && let Some(lists) = whole_lists(text, size)
    {
        cases = by_lists(lists, cases.first().and_then(|case| case.size));
    }
    cases
}

fn case_of(part: Part, size: Option<BoardSize>) -> TestCase {
    TestCase { size, answer: Some(part.kind), parts: vec![part] }
}

/// Recognises a terminal session that shows the size that was typed in, such as `9`, and then the count, `352`.
fn typed_size_and_count(text: &str) -> Option<TestCase> {
    let (number, first) = (1..).zip(text.lines().map(str::trim)).find(|(_, line)| is_digits(line))?;
    let size = BoardSize::new(first.parse().ok()?).ok()?;
    let is_count = || scan_text(text, size, None, &mut |_| {}, &|_| {}).is_ok_and(|scan| scan.form == Form::Count);
    let has_count = count::find(text, size).is_some_and(|count| count.line > number) && is_count();
    has_count.then(|| case_of(Part::new(WHOLE, "", 1, text), Some(size)))
}

/// Makes one case for each size that the text states. Each size is taken to stand above its answer, or below it if
/// the text starts with an answer.
fn by_stated_sizes(text: &str, current: BoardSize) -> Vec<TestCase> {
    let mut statements: Vec<StatedSize> = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| line.len() > 2) {
        let Some(stated) =
            line.contains(|c: char| c.is_alphabetic() || c == '×').then(|| sizes::in_output(line)).flatten()
        else {
            continue;
        };
        match statements.last_mut() {
            Some(last) if last.size == stated.size => last.last_line = number,
            _ => statements.push(StatedSize { size: stated.size, first_line: number, last_line: number }),
        }
        if statements.len() > MAX_CASES {
            break;
        }
    }
    let Some(first) = statements.first() else { return Vec::new() };
    let starts_with_an_answer = statements.len() > 1 && {
        let opening: Vec<&str> = text.lines().take(first.first_line - 1).collect();
        let scan = scan_text(&opening.join("\n"), current, None, &mut |_| {}, &|_| {});
        scan.is_ok_and(|scan| scan.form != Form::Count)
    };

    let mut lines = (1..).zip(text.lines()).peekable();
    let mut cases = Vec::new();
    for (i, statement) in statements.iter().enumerate() {
        let last_line = match statements.get(i + 1) {
            Some(_) if starts_with_an_answer => statement.last_line,
            Some(next) => next.first_line - 1,
            None => usize::MAX,
        };
        let Some((number, line)) = lines.next() else { break };
        let mut part = Part::new(WHOLE, "", number, bare_count(line).unwrap_or(line));
        while let Some((number, line)) = lines.next_if(|&(number, _)| number <= last_line) {
            part.push_line(if number == statement.first_line { bare_count(line).unwrap_or(line) } else { line });
        }
        cases.push(case_of(part, Some(statement.size)));
    }
    cases
}

/// The lines that state one size, with no other size between them.
struct StatedSize {
    size: BoardSize,
    first_line: usize,
    last_line: usize,
}

/// The count in `n = 9: 352` or `count(9) -> 352`.
fn bare_count(line: &str) -> Option<&str> {
    let rest = line[sizes::in_output(line)?.end..].trim_start_matches(|c| SEPARATORS.contains(&c) || ",-→".contains(c));
    Some(rest.trim_end()).filter(|&rest| is_digits(rest))
}

/// A list of boards in brackets of its own, and the size of its first board.
struct WholeList {
    part: Part,
    size: Option<BoardSize>,
}

/// The lists of boards in a text, if it has several. Each may be an answer, so they must not be read as one list.
fn whole_lists(text: &str, size: BoardSize) -> Option<Vec<WholeList>> {
    let mut values = Vec::new();
    let mut end = 0;
    while let Some(gap) = text[end..].find('[') {
        let start = end + gap;
        let value = values::leading(&text[start..])?;
        end = start + value.len();
        // The `[]` of `int[]` is no list.
        let follows_a_name = text[..start].ends_with(|c: char| c.is_ascii_alphanumeric());
        if value[1..].trim_start().starts_with(['[', ']']) && !follows_a_name {
            values.push((start, value));
        }
        if values.len() > MAX_LISTS {
            return None;
        }
    }
    if values.len() < 2 {
        return None;
    }
    let mut lists = Vec::new();
    for (number, (start, value)) in (0..).zip(values) {
        let mut first_size = None;
        let mut take = |board: Result<crate::Board, _>| first_size = first_size.or(board.ok().map(|board| board.size));
        match scan_text(value, size, None, &mut take, &|_| {}) {
            Ok(scan) if scan.is_list => {}
            Err(Refusal::Malformed(_)) => {}
            _ => return None,
        }
        let first_line = 1 + text[..start].matches('\n').count();
        lists.push(WholeList { part: Part::new(PartKind::Unnamed(number), "", first_line, value), size: first_size });
    }
    Some(lists)
}

/// Makes a case of each list if their boards all differ in size. Otherwise the lists are parts of one case, and the
/// text does not show which is the user's.
fn by_lists(lists: Vec<WholeList>, stated: Option<BoardSize>) -> Vec<TestCase> {
    let has_own_size =
        |list: &WholeList| list.size.is_some() && lists.iter().filter(|other| other.size == list.size).count() == 1;
    if stated.is_none() && lists.iter().all(has_own_size) {
        return lists.into_iter().map(|list| case_of(list.part, None)).collect();
    }
    vec![TestCase { size: stated, parts: lists.into_iter().map(|list| list.part).collect(), answer: None }]
}
