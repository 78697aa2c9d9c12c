//! What a program did in one run.

use serde::{Deserialize, Serialize};

use crate::Outline;

/// The prefix that marks a whole-number variable of the caller, as in `^col`.
pub const OF_CALLER: char = '^';

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Trace {
    pub moments: Vec<Moment>,
    pub calls: Vec<Call>,
    pub ending: Ending,
    /// Whether all variables were traced. If not, the trace has at most the one that holds the board.
    pub has_all_variables: bool,
    pub variables: Vec<Variable>,
    pub(crate) functions: Vec<String>,
    /// The text of each different value, one after another.
    pub(crate) values: String,
    /// Where each value's text begins, and where the last ends. Value 0 is empty.
    pub(crate) value_bounds: Vec<u32>,
    /// All terminal output.
    pub(crate) screen: String,
    /// For each moment that follows new output, the bytes printed before it.
    pub(crate) screen_lengths: Vec<(u32, u32)>,

    // Only the judge needs the remaining fields, so they are not sent to the page.
    /// The lines of standard output, without prompts and standard error.
    #[serde(skip)]
    pub printed: Vec<PrintedLine>,
    /// The text of the value that each call returned.
    #[serde(skip)]
    pub answers: Vec<String>,
    #[serde(skip)]
    pub outline: Option<Outline>,
    /// The input that the program read before it went on to call a function or print, and so may have taken as its
    /// size.
    #[serde(skip)]
    pub size_input: Option<SizeInput>,
    #[serde(skip)]
    pub is_random: bool,
    #[serde(skip)]
    pub work: u64,
}

/// One line of standard output, without its line end.
#[derive(Clone, Debug, PartialEq)]
pub struct PrintedLine {
    pub text: String,
    /// The source line that printed the first part of this line, counted from 1, or 0 if that is not known.
    pub printer: u32,
}

/// A point in a run at which the user can stop: a call, a line or a return.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub kind: MomentKind,
    /// The source line, counted from 1, or 0 if there is none.
    pub line: u32,
    /// The index of the innermost call in [`Trace::calls`].
    pub call: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MomentKind {
    Call,
    Resume,
    Line,
    Return,
    Yield,
    Unwind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub(crate) function: u32,
    pub caller: Option<u32>,
    pub callers_line: u32,
    /// How many calls enclose this one.
    pub depth: u32,
    /// The index of the call's first moment.
    pub entered: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    /// The moments at which the variable changed, each with the index of its new value.
    pub changes: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SizeInput {
    Stdin,
    Arguments,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Finished,
    /// The program exited with a status other than 0.
    Exited,
    Syntax {
        line: u32,
        message: String,
        /// What the text seems to be written in, such as `Python 2`, if that is the cause.
        dialect: Option<String>,
    },
    /// An error was not caught. The line is the innermost of the program's own in the stack trace, or 0 if there is
    /// none.
    Raised {
        line: u32,
        message: String,
    },
    /// The program needs something that its real platform may have and the sandbox lacks: a module, a file, the network.
    Unsupported {
        line: u32,
        name: String,
    },
    /// The program failed at the end of its input, or kept trying to read there.
    NoInput {
        line: u32,
    },
    Limit(Limit),
    /// The user pressed Stop.
    Stopped,
    /// The trace broke off, as when the runtime itself fails.
    #[default]
    Crashed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Limit {
    Work,
    /// The calls went deeper than the sandbox allows, though not deeper than the program had asked for.
    Depth,
    Time,
    Events,
    Output,
    Memory,
}

impl Ending {
    /// Whether the program finished or exited by itself, with no error and no limit.
    pub fn is_natural(&self) -> bool {
        matches!(self, Self::Finished | Self::Exited)
    }

    /// The source line of an error, if the run ended in one.
    pub fn line(&self) -> Option<u32> {
        match *self {
            Self::Syntax { line, .. }
            | Self::Raised { line, .. }
            | Self::Unsupported { line, .. }
            | Self::NoInput { line } => Some(line),
            _ => None,
        }
    }
}

impl Trace {
    pub fn function_of(&self, call: &Call) -> &str {
        &self.functions[call.function as usize]
    }

    pub fn call_at(&self, moment: usize) -> Option<&Call> {
        Some(&self.calls[self.moments.get(moment)?.call as usize])
    }

    /// The calls that are under way, from the innermost.
    pub fn stack_at(&self, moment: usize) -> impl Iterator<Item = &Call> {
        std::iter::successors(self.call_at(moment), |call| Some(&self.calls[call.caller? as usize]))
    }

    /// The names and values that the innermost call can see.
    pub fn variables_at(&self, moment: usize) -> impl Iterator<Item = (&str, &str)> {
        self.all_at(moment).filter(|(name, _)| !name.starts_with(OF_CALLER))
    }

    /// The whole numbers that the caller of `call` held when it made that call.
    pub fn callers_numbers(&self, call: &Call) -> impl Iterator<Item = (&str, &str)> {
        self.all_at(call.entered as usize).filter_map(|(name, value)| Some((name.strip_prefix(OF_CALLER)?, value)))
    }

    /// The terminal output before a moment. Any moment past the last gives all of it.
    pub fn screen_at(&self, moment: usize) -> &str {
        let pieces = self.screen_lengths.partition_point(|&(before, _)| before as usize <= moment);
        let length = pieces.checked_sub(1).map_or(0, |last| self.screen_lengths[last].1);
        &self.screen[..length as usize]
    }

    /// Drops the variables, which take up most of a long trace's memory.
    pub fn forget_variables(&mut self) {
        self.variables = Vec::new();
        self.values = String::new();
        self.value_bounds = Vec::new();
    }

    fn all_at(&self, moment: usize) -> impl Iterator<Item = (&str, &str)> {
        self.variables
            .iter()
            .filter_map(move |variable| Some((variable.name.as_str(), self.value_at(variable, moment)?)))
    }

    pub fn variable(&self, name: &str) -> Option<&Variable> {
        self.variables.iter().find(|variable| variable.name == name)
    }

    pub fn value_at(&self, variable: &Variable, moment: usize) -> Option<&str> {
        let changes = variable.changes.partition_point(|&(at, _)| at as usize <= moment);
        self.value(variable.changes[changes.checked_sub(1)?].1)
    }

    /// Each value that a variable took, with the moment at which it was first seen.
    pub fn values_of<'a>(&'a self, variable: &'a Variable) -> impl Iterator<Item = (usize, &'a str)> {
        variable.changes.iter().filter_map(|&(moment, value)| Some((moment as usize, self.value(value)?)))
    }

    fn value(&self, number: u32) -> Option<&str> {
        let (start, end) = (self.value_bounds[number as usize], self.value_bounds[number as usize + 1]);
        (start < end).then(|| &self.values[start as usize..end as usize])
    }
}
