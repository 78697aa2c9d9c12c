//! Finds the test cases in a judge's result panel or a test runner's report.

use super::diffs::Diff;
use super::headings::{self, Heading, Section};
use super::parts::{MAX_CASES, Part, PartKind, TestCase, TestCases};
use super::{comparisons, sizes, values};
use crate::BoardSize;
use crate::text::read::words::is_prose;

/// The cases of a text, or `None` if the text is not a panel or a report.
pub fn cases(text: &str) -> Option<TestCases> {
    let mut panel = Panel::default();
    for (number, line) in (1..).zip(text.lines()) {
        if panel.found.cases.len() > MAX_CASES {
            break;
        }
        panel.take(number, line);
    }
    panel.end_diff();
    panel.end_case();
    if !panel.is_panel {
        return None;
    }
    let mut found = panel.found;
    // If there is an Expected heading and no Output heading, the lines above it may be the program's output.
    if let [case] = &mut found.cases[..]
        && case.parts.iter().all(|part| matches!(part.kind, PartKind::Expected | PartKind::Aside))
    {
        let opening: Vec<&str> = text.lines().take(case.parts[0].first_line - 1).collect();
        if opening.iter().any(|line| !line.trim().is_empty()) {
            case.parts.insert(0, Part::new(PartKind::Unnamed(0), "", 1, &opening.join("\n")));
        }
    }
    Some(found)
}

/// Where the next line belongs, unless it starts something new.
#[derive(Clone, Copy, Default, PartialEq)]
enum LineDestination {
    #[default]
    Outside,
    Input,
    /// The line belongs to the last part, which runs up to the next heading.
    Part,
    /// The last part had a whole value on its heading's line, so a blank line or prose ends it.
    Value,
}

#[derive(Default)]
struct Panel {
    found: TestCases,
    is_panel: bool,
    draft: DraftCase,
    destination: LineDestination,
    diff: Option<Diff>,
}

/// What is known so far of the case that is being read.
#[derive(Default)]
struct DraftCase {
    parts: Vec<Part>,
    has_input: bool,
    /// The sizes in the input, one to a line.
    input_sizes: Vec<BoardSize>,
    /// The size on the line that failed.
    size: Option<BoardSize>,
    /// Each different size that the case's other lines state.
    other_sizes: Vec<BoardSize>,
    computed_side: Option<PartKind>,
}

impl Panel {
    fn take(&mut self, number: usize, line: &str) {
        if self.diff.as_mut().is_some_and(|diff| diff.take(line)) {
            return;
        }
        self.end_diff();
        let has_words = line.contains(|c: char| c.is_alphabetic() && c != 'Q') && line.len() > 2;
        if !has_words || !self.take_start(number, line) {
            self.take_content(line, has_words);
        }
    }

    /// Takes the line if it starts a case or a part.
    fn take_start(&mut self, number: usize, line: &str) -> bool {
        self.found.may_hide_a_failure |= headings::is_failure(line);
        let is_title = headings::starts_a_case(line);
        // The summary at the end of pytest's report repeats each failure.
        if line.starts_with("FAILED ") && !(self.found.cases.is_empty() && self.draft.parts.is_empty()) {
            self.destination = LineDestination::Outside;
            return true;
        }
        if is_title && !self.draft.parts.is_empty() {
            self.end_case();
        }
        if let Some(parts) = comparisons::parts(line, number) {
            self.add_pair(parts);
            self.draft.size = sizes::in_test(line).map(|stated| stated.size).or(self.draft.size);
        } else if let Some(diff) = Diff::after_legend(line, number) {
            self.diff = Some(diff);
        } else if let Some(heading) = headings::heading(line) {
            self.start_section(number, &heading);
        } else if headings::is_pass_without_output(line)
            && let Some(expected) = self.draft.parts.iter_mut().find(|part| part.kind == PartKind::Expected)
        {
            expected.kind = PartKind::Output;
            self.destination = LineDestination::Outside;
        } else {
            return false;
        }
        true
    }

    fn start_section(&mut self, number: usize, &Heading { section, name, rest }: &Heading) {
        match section {
            Section::Remark => self.destination = LineDestination::Outside,
            Section::Input => {
                if self.draft.has_input || !self.draft.parts.is_empty() {
                    self.end_case();
                }
                self.draft.has_input = true;
                self.draft.input_sizes.extend(sizes::in_input(rest));
                self.destination = LineDestination::Input;
            }
            Section::Part(kind) => {
                // The judge Programmers shows printed text under "출력", after the answer. Other judges put the answer
                // there.
                let kind = if name == "출력" && self.draft.has(PartKind::Output) { PartKind::Aside } else { kind };
                if self.draft.has(kind) {
                    self.end_case();
                }
                self.draft.parts.push(Part::new(kind, name, number, rest));
                let is_whole = values::leading(rest) == Some(rest) && values::open_brackets(rest) == 0;
                self.destination = if is_whole { LineDestination::Value } else { LineDestination::Part };
            }
        }
    }

    fn take_content(&mut self, line: &str, has_words: bool) {
        if self.destination == LineDestination::Value && (line.trim().is_empty() || is_prose(line)) {
            self.destination = LineDestination::Outside;
        }
        match (self.destination, self.draft.parts.last_mut()) {
            (LineDestination::Input, _) => self.draft.input_sizes.extend(sizes::in_input(line)),
            (LineDestination::Part | LineDestination::Value, Some(part)) => part.push_line(line),
            _ if has_words => self.take_context(line),
            _ => {}
        }
    }

    /// Looks at a line around the values, such as the test's source, for the size and for the side that the program
    /// computed.
    fn take_context(&mut self, line: &str) {
        let traced = comparisons::traced_value(line);
        let is_failing_line = traced.is_some() || line.trim_start().starts_with('>');
        if let Some(sizes::Stated { size, .. }) = sizes::in_test(line) {
            // In a program's own report, `n = 5` after the values of one case starts the next.
            if !is_failing_line && self.draft.parts.len() > 1 && !line.starts_with([' ', '\t', 'E']) {
                self.end_case();
            }
            if is_failing_line {
                self.draft.size = self.draft.size.filter(|_| traced.is_some()).or(Some(size));
            } else if !self.draft.other_sizes.contains(&size) {
                self.draft.other_sizes.push(size);
            }
        }
        let draft = &mut self.draft;
        if draft.parts.is_empty() {
            draft.computed_side = comparisons::computed_side(line).or(draft.computed_side);
        } else if draft.computed_side.is_none() {
            draft.computed_side =
                draft.parts.iter().find(|part| Some(part.text.as_str()) == traced).map(|part| part.kind);
        }
    }

    fn add_pair(&mut self, parts: [Part; 2]) {
        if self.draft.parts.iter().any(|part| matches!(part.kind, PartKind::Output | PartKind::Left)) {
            self.end_case();
        }
        self.draft.parts.retain(|part| part.kind == PartKind::Aside);
        self.draft.parts.extend(parts);
        self.destination = LineDestination::Outside;
    }

    fn end_diff(&mut self) {
        if let Some(diff) = self.diff.take() {
            // The diff shows in full the values that the line above it has shortened, so it replaces them.
            if self.draft.has(PartKind::Output) {
                self.draft.parts.clear();
            }
            self.add_pair(diff.into_parts());
        }
    }

    fn end_case(&mut self) {
        let draft = std::mem::take(&mut self.draft);
        self.destination = LineDestination::Outside;
        if draft.parts.is_empty() {
            return;
        }
        let has_output = draft.has(PartKind::Output);
        self.is_panel |= draft.has(PartKind::Expected)
            || draft.has(PartKind::Left) && draft.has(PartKind::Right)
            || has_output && (draft.has_input || draft.has(PartKind::Aside))
            || self.found.may_hide_a_failure;
        let answer =
            if has_output { Some(PartKind::Output) } else { draft.computed_side.filter(|&side| draft.has(side)) };
        let only_other_size = draft.other_sizes.first().copied().filter(|_| draft.other_sizes.len() == 1);
        let size = draft.input_sizes.first().copied().or(draft.size).or(only_other_size);
        let case = TestCase { size, parts: draft.parts, answer };
        self.found.cases.extend(by_lines(&case, &draft.input_sizes).unwrap_or_else(|| vec![case]));
    }
}

/// Splits a case that lists several inputs under one heading, with a line of output for each. The first number of the
/// input may say how many inputs follow.
fn by_lines(case: &TestCase, input_sizes: &[BoardSize]) -> Option<Vec<TestCase>> {
    let values = |part: &Part| -> Vec<Part> {
        let lines =
            (part.first_line..).zip(part.text.lines()).filter(|(_, line)| values::leading(line.trim()).is_some());
        lines.take(MAX_CASES + 1).map(|(number, line)| Part::new(part.kind, &part.heading, number, line)).collect()
    };
    let (first, rest) = input_sizes.split_first().filter(|(_, rest)| !rest.is_empty())?;
    let outputs = values(case.part(PartKind::Output)?);
    let sizes = if outputs.len() == rest.len() && first.get() == rest.len() { rest } else { input_sizes };
    if outputs.len() != sizes.len() {
        return None;
    }
    let mut expected = case.part(PartKind::Expected).map(values).unwrap_or_default().into_iter();
    let cases = sizes.iter().zip(outputs).map(|(&size, output)| TestCase {
        size: Some(size),
        parts: [output].into_iter().chain(expected.next()).collect(),
        answer: case.answer,
    });
    Some(cases.collect())
}

impl DraftCase {
    fn has(&self, kind: PartKind) -> bool {
        self.parts.iter().any(|part| part.kind == kind)
    }
}
