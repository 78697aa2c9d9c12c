//! Parsing a runtime's records into a [`Trace`]. The program can forge records, so nothing in them is trusted.

use std::collections::HashMap;

use crate::{
    Call, Ending, Limit, MOST_EVENTS, MOST_OUTPUT, Moment, MomentKind, PrintedLine, SizeInput, Trace, Variable,
};

/// A tracer stops itself a little after `MOST_EVENTS`. This limit ends the trace of one that does not.
const MOST_RECORDS: usize = MOST_EVENTS + MOST_EVENTS / 10;
const LONG_TRACE: usize = 150_000;
const MOST_VALUE_BYTES: usize = 64 << 20;
const MOST_NAMES: usize = 500;
/// Equal values share one copy of their text. A value tends to recur soon, so only this many recent ones are
/// remembered.
const REMEMBERED_VALUES: usize = 100_000;

pub struct TraceReader {
    trace: Trace,
    records: usize,
    has_ended: bool,
    current_call: Option<u32>,
    variable_numbers: HashMap<String, usize>,
    value_numbers: HashMap<String, u32>,
    /// An input that has just been read. It counts as the size once the program goes on to call a function or print.
    just_read: Option<SizeInput>,
    /// Whether the last line of standard output has yet to end.
    is_line_open: bool,
}

impl Default for TraceReader {
    fn default() -> Self {
        Self {
            trace: Trace { value_bounds: vec![0, 0], ..Trace::default() },
            records: 0,
            has_ended: false,
            current_call: None,
            variable_numbers: HashMap::new(),
            value_numbers: HashMap::new(),
            just_read: None,
            is_line_open: false,
        }
    }
}

impl TraceReader {
    pub fn push(&mut self, chunk: &str) {
        for record in chunk.split_terminator('\n') {
            if self.has_ended {
                return;
            }
            // A malformed record is skipped.
            _ = self.read(record);
            self.records += 1;
            if self.records == LONG_TRACE {
                // Growing by doubling would leave old copies behind in wasm memory. Reserved space that is never
                // touched costs nothing.
                self.trace.moments.reserve(MOST_RECORDS);
                self.trace.calls.reserve(MOST_RECORDS / 2);
                self.trace.values.reserve(MOST_VALUE_BYTES);
            }
            if self.records > MOST_RECORDS || self.trace.values.len() > MOST_VALUE_BYTES {
                self.end(Ending::Limit(Limit::Events));
            }
        }
    }

    pub fn finish(self) -> Trace {
        self.trace
    }

    fn read(&mut self, record: &str) -> Option<()> {
        let (tag, rest) = record.split_once(' ')?;
        match tag {
            "v" => self.set_variable(rest)?,
            "l" => self.add_moment(MomentKind::Line, rest)?,
            "c" => self.enter(MomentKind::Call, rest)?,
            "C" => self.enter(MomentKind::Resume, rest)?,
            "r" => self.leave(MomentKind::Return, rest)?,
            "y" => self.leave(MomentKind::Yield, rest)?,
            "e" => self.leave(MomentKind::Unwind, rest)?,
            "o" => {
                let (printer, text) = rest.split_once(' ')?;
                self.print(&without_colours(text)?, Some(printer.parse().ok()?));
            }
            "O" => self.print(&without_colours(rest)?, None),
            "i" => self.just_read = Some(if rest == "stdin" { SizeInput::Stdin } else { SizeInput::Arguments }),
            "a" => self.trace.answers.push(rest.to_owned()),
            "u" => self.trace.outline = serde_json::from_str(rest).ok(),
            "d" => self.trace.is_random = true,
            "w" => self.trace.work = rest.parse().ok()?,
            "z" => self.end(serde_json::from_str(rest).ok()?),
            _ => {}
        }
        Some(())
    }

    fn add_moment(&mut self, kind: MomentKind, line: &str) -> Option<()> {
        self.trace.moments.push(Moment { kind, line: line.parse().ok()?, call: self.current_call? });
        Some(())
    }

    fn enter(&mut self, kind: MomentKind, fields: &str) -> Option<()> {
        let (line, rest) = fields.split_once(' ')?;
        let (callers_line, name) = rest.split_once(' ')?;
        let (line, callers_line) = (line.parse().ok()?, callers_line.parse().ok()?);
        let trace = &mut self.trace;
        let known = trace.functions.iter().position(|function| function == name);
        if known.is_none() && trace.functions.len() < MOST_NAMES {
            trace.functions.push(name.to_owned());
        }
        let call = trace.calls.len() as u32;
        trace.calls.push(Call {
            function: known.unwrap_or(trace.functions.len() - 1) as u32,
            caller: self.current_call,
            callers_line,
            depth: self.current_call.map_or(0, |caller| trace.calls[caller as usize].depth + 1),
            entered: trace.moments.len() as u32,
        });
        trace.moments.push(Moment { kind, line, call });
        self.current_call = Some(call);
        self.accept_input();
        Some(())
    }

    fn leave(&mut self, kind: MomentKind, line: &str) -> Option<()> {
        self.add_moment(kind, line)?;
        self.current_call = self.trace.calls[self.current_call? as usize].caller;
        Some(())
    }

    fn set_variable(&mut self, fields: &str) -> Option<()> {
        let (name, value) = fields.split_once(' ')?;
        let moment = self.trace.moments.len().checked_sub(1)? as u32;
        let variable = match self.variable_numbers.get(name) {
            Some(&number) => number,
            None if self.trace.variables.len() == MOST_NAMES => return None,
            None => {
                self.variable_numbers.insert(name.to_owned(), self.trace.variables.len());
                self.trace.variables.push(Variable { name: name.to_owned(), changes: Vec::new() });
                self.trace.variables.len() - 1
            }
        };
        let value = self.number_of(value);
        self.trace.variables[variable].changes.push((moment, value));
        Some(())
    }

    fn number_of(&mut self, value: &str) -> u32 {
        if value.is_empty() {
            return 0;
        }
        if let Some(&number) = self.value_numbers.get(value) {
            return number;
        }
        if self.value_numbers.len() == REMEMBERED_VALUES {
            self.value_numbers.clear();
        }
        let number = self.trace.value_bounds.len() as u32 - 1;
        self.trace.values.push_str(value);
        self.trace.value_bounds.push(self.trace.values.len() as u32);
        self.value_numbers.insert(value.to_owned(), number);
        number
    }

    /// Adds text to the terminal. `printer` is the source line for standard output, and `None` for output that is not
    /// judged.
    fn print(&mut self, text: &str, printer: Option<u32>) {
        // A character takes at most four bytes.
        if self.trace.screen.len() + text.len() > 4 * MOST_OUTPUT {
            return self.end(Ending::Limit(Limit::Output));
        }
        if let Some(printer) = printer {
            self.accept_input();
            self.add_to_lines(text, printer);
        }
        let trace = &mut self.trace;
        trace.screen.push_str(text);
        let next_moment = trace.moments.len() as u32;
        trace.screen_lengths.pop_if(|(moment, _)| *moment == next_moment);
        trace.screen_lengths.push((next_moment, trace.screen.len() as u32));
    }

    fn add_to_lines(&mut self, text: &str, printer: u32) {
        for piece in text.split_inclusive('\n') {
            let content = piece.trim_end_matches('\n');
            match self.trace.printed.last_mut().filter(|_| self.is_line_open) {
                Some(line) => line.text.push_str(content),
                None => self.trace.printed.push(PrintedLine { text: content.to_owned(), printer }),
            }
            self.is_line_open = !piece.ends_with('\n');
        }
    }

    /// Counts the input just read as the size. This is not done at the read itself, because a program that only waits
    /// for Enter before it closes has not been given a size.
    fn accept_input(&mut self) {
        self.trace.size_input = self.trace.size_input.or(self.just_read);
    }

    fn end(&mut self, ending: Ending) {
        if ending != Ending::Finished || self.trace.printed.is_empty() {
            self.accept_input();
        }
        self.trace.ending = ending;
        self.has_ended = true;
    }
}

/// Decodes a piece of output from JSON, and removes the escape codes that colour a terminal or move its cursor.
fn without_colours(json: &str) -> Option<String> {
    let text: String = serde_json::from_str(json).ok()?;
    if !text.contains('\x1b') {
        return Some(text);
    }
    // `strip_ansi_escapes` would drop tabs along with the codes.
    Some(text.split('\t').map(strip_ansi_escapes::strip_str).collect::<Vec<_>>().join("\t"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Trace {
        let mut reader = TraceReader::default();
        reader.push(text);
        reader.finish()
    }

    #[test]
    fn each_moment_has_its_own_stack_variables_and_output() {
        let trace =
            read("c 1 0 main\nv n 4\nc 5 2 go\nv ^n 4\nv n \nv r 0\no 5 \"hi\"\nr 6\nl 3\nv r \nz \"Finished\"\nl 9\n");
        let stack = |moment| trace.stack_at(moment).map(|call| trace.function_of(call)).collect::<Vec<_>>();
        assert_eq!([stack(0), stack(2), stack(3)], [vec!["main"], vec!["go", "main"], vec!["main"]]);
        assert_eq!(trace.variables_at(0).collect::<Vec<_>>(), [("n", "4")]);
        assert_eq!(trace.variables_at(2).collect::<Vec<_>>(), [("r", "0")]);
        assert_eq!(trace.callers_numbers(&trace.calls[1]).collect::<Vec<_>>(), [("n", "4")]);
        assert_eq!([trace.screen_at(1), trace.screen_at(2)], ["", "hi"]);
        assert_eq!((trace.moments.len(), trace.ending), (4, Ending::Finished));
    }

    #[test]
    fn a_printed_line_has_no_colours_and_belongs_to_the_line_that_began_it() {
        let trace = read(concat!(r#"o 3 "\u001b[31mQ\u001b[0m\t""#, "\n", r#"o 4 ".\n\n2""#, "\n"));
        let lines: Vec<(&str, u32)> = trace.printed.iter().map(|line| (line.text.as_str(), line.printer)).collect();
        assert_eq!(lines, [("Q\t.", 3), ("", 4), ("2", 4)]);
        assert_eq!(trace.screen_at(0), "Q\t.\n\n2");
    }
}
