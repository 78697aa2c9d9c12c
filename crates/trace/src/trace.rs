//! What a program did in one run.

use serde::{Deserialize, Serialize};

use crate::Outline;

/// What the names of the caller's numbers begin with.
pub const OF_CALLER: char = '^';

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Trace {
    pub moments: Vec<Moment>,
    pub calls: Vec<Call>,
    pub ending: Ending,
    /// Otherwise it has at most the one that holds the board.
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

    // The judge needs the rest, and the page does not.
    /// Standard output alone.
    #[serde(skip)]
    pub printed: Vec<PrintedLine>,
    /// The text of the value that each call returned.
    #[serde(skip)]
    pub answers: Vec<String>,
    #[serde(skip)]
    pub outline: Option<Outline>,
    /// Where the program read something before it did its work.
    #[serde(skip)]
    pub size_source: Option<SizeSource>,
    #[serde(skip)]
    pub is_random: bool,
    #[serde(skip)]
    pub work: u64,
}

/// One line of standard output, without its line end.
#[derive(Clone, Debug, PartialEq)]
pub struct PrintedLine {
    pub text: String,
    /// The line of the program that began it, from 1, or 0 if that is not known.
    pub printer: u32,
}

/// A place in a run at which the user can stop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub kind: MomentKind,
    /// From 1, or 0 for none.
    pub line: u32,
    /// The innermost call.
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
    /// How many calls lie around it.
    pub depth: u32,
    /// Its first moment.
    pub entered: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    /// The moments at which it changed, each with the number of its new value.
    pub changes: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SizeSource {
    Stdin,
    Arguments,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Finished,
    /// With a status other than 0.
    Exited,
    Syntax {
        line: u32,
        message: String,
        /// What the text seems to be written in, such as `Python 2`, if that is the cause.
        dialect: Option<String>,
    },
    /// The line is the innermost of the program's own, or 0 if the error came from none of them.
    Raised {
        line: u32,
        message: String,
    },
    /// The program needs something that its real platform may have and the sandbox lacks: a module, a file, the network.
    Unsupported {
        line: u32,
        name: String,
    },
    /// It stopped on the end of its input, or kept on reading there.
    NoInput {
        line: u32,
    },
    Limit(Limit),
    /// By the user.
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
    /// Whether the program came to its own end.
    pub fn is_natural(&self) -> bool {
        matches!(self, Self::Finished | Self::Exited)
    }

    /// The line of an error.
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

    /// What had been printed before a moment. Any moment past the last gives all of it.
    pub fn screen_at(&self, moment: usize) -> &str {
        let pieces = self.screen_lengths.partition_point(|&(before, _)| before as usize <= moment);
        let length = pieces.checked_sub(1).map_or(0, |last| self.screen_lengths[last].1);
        &self.screen[..length as usize]
    }

    /// They are most of a long trace's size.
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
