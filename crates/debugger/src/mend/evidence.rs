//! What a failing run says about where to edit: the lines that ran, and the variables that each could see.

use std::collections::HashMap;

use nqueens_trace::{Ending, MomentKind, Trace, Value};

use crate::naming::names_size;
use crate::{FaultCause, Outcome, Setup, Start, Verdict};

pub struct Evidence<'a> {
    pub verdict: &'a Verdict,
    /// A program that does not compile has no setup, and its trace is empty.
    pub setup: Option<&'a Setup>,
    trace: &'a Trace,
    /// For each line that ran, the last moment at which it did.
    last_runs: HashMap<u32, usize>,
}

impl<'a> Evidence<'a> {
    pub fn new(verdict: &'a Verdict, setup: Option<&'a Setup>, trace: &'a Trace) -> Self {
        let lines = trace.moments.iter().enumerate().filter(|(_, moment)| moment.kind == MomentKind::Line);
        Self { verdict, setup, trace, last_runs: lines.map(|(index, moment)| (moment.line, index)).collect() }
    }

    pub fn line_of_syntax_error(&self) -> Option<u32> {
        if let Outcome::Error(_, Ending::Syntax { line, .. }) = self.verdict.outcome { Some(line) } else { None }
    }

    pub fn cause(&self) -> Option<&FaultCause> {
        self.verdict.finding.as_ref().map(|finding| &finding.cause)
    }

    /// The first line of the function that we call to start the program.
    pub fn line_of_entry(&self) -> Option<u32> {
        if let Start::Call(call) = &self.setup?.start { Some(call.line) } else { None }
    }

    pub fn has_run(&self, line: u32) -> bool {
        self.last_runs.contains_key(&line)
    }

    /// The variables that hold whole numbers when a line runs.
    pub fn numbers_at(&self, line: u32) -> Vec<&'a str> {
        let variables = self.last_runs.get(&line).into_iter().flat_map(|&moment| self.trace.variables_at(moment));
        variables.filter(|(_, value)| value.parse::<i64>().is_ok()).map(|(name, _)| name).collect()
    }

    pub fn size_at(&self, line: u32) -> Option<&'a str> {
        self.numbers_at(line).into_iter().find(|name| names_size(name))
    }

    /// Whether a variable of this name, or a field, ever held such a value.
    pub fn has_held(&self, name: &str, is_such: impl Fn(&Value) -> bool) -> bool {
        /// A variable shows what kind of values it holds within its first few.
        const VALUES_READ: usize = 20;
        let named = self.trace.variables.iter().filter(|variable| variable.name.rsplit('.').next() == Some(name));
        let mut values = named.flat_map(|variable| self.trace.values_of(variable).take(VALUES_READ));
        values.any(|(_, text)| is_such(&Value::parse(text)))
    }
}
