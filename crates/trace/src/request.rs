//! What a runtime is asked to do. It receives a [`Request`] as JSON, and `runtimes/types.d.ts` has the same types.

use serde::Serialize;

use crate::Runtime;

/// Calls, returns, lines, changes of a variable and pieces of output, together.
pub const MOST_EVENTS: usize = 2_000_000;
/// In characters.
pub const MOST_OUTPUT: usize = 4_000_000;
/// Every runtime holds a program to this.
pub const MEMORY_MEGABYTES: usize = 256;
/// A longer program is refused before it reaches a runtime.
pub const MOST_SOURCE_BYTES: usize = 200_000;

/// Where programs run.
pub trait Sandbox {
    /// Carries out a request, and hands over its records in chunks of whole lines. They are untrusted.
    fn run(&mut self, request: &Request<'_>, take: &mut dyn FnMut(&str)) -> impl Future<Output = ()>;
}

#[derive(Serialize)]
pub struct Request<'a> {
    pub runtime: Runtime,
    /// A runtime prepares a source once, and keeps it for the requests that follow.
    pub source: &'a str,
    /// Without a run, the answer is the program's outline, or else its syntax error.
    pub run: Option<Run>,
    pub limits: Limits,
}

impl Request<'_> {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a request is plain data")
    }
}

/// One run of a program, from a fresh state.
#[derive(Clone, Serialize)]
pub struct Run {
    pub detail: Detail,
    /// The name of the variable for [`Detail::Board`].
    pub board: Option<String>,
    /// Each word is a line of standard input, and also an argument.
    pub input: Vec<String>,
    /// With no calls, the program runs as a script. Otherwise it is loaded as a module, unseen, and then the calls
    /// are made in turn. Each gives an answer, but only the last is traced and has its output written.
    pub calls: Vec<Invocation>,
    /// The literals that stand for `size` in this run, as indices into [`Outline::literals`](crate::Outline).
    pub replaced: Vec<usize>,
    pub size: usize,
    /// Whether the names that LeetCode imports for its users are there.
    pub has_judges_names: bool,
    pub seed: u32,
}

/// How much of a run is written down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Detail {
    /// Only input, output, answers and the ending. No variable is read.
    Untraced,
    /// Also calls and returns, with one variable. Functions that never recurse may be left out.
    Board,
    /// The same with all variables, which takes several times as long.
    Calls,
    /// Also every line, and every function.
    Lines,
}

/// A call of something that the program defines. An iterator that it returns is run to its end, and a promise is awaited.
#[derive(Clone, Debug, Serialize)]
pub enum Invocation {
    Function {
        class: Option<String>,
        /// The arguments that make an object of the class. A static method needs none.
        constructor: Option<Vec<serde_json::Value>>,
        /// Without a name, making the object is the whole call, and its answer is `null`.
        name: Option<String>,
        /// Each is a whole number, or a list of them.
        arguments: Vec<serde_json::Value>,
    },
    /// What the user typed, in the program's own language, with the value of `n` in it.
    Expression { text: String, n: usize },
}

#[derive(Clone, Copy, Serialize)]
pub struct Limits {
    /// About how many calls and turns of a loop the program may take. Work is counted, so it does not depend on the
    /// machine. Loading a library is not work. It is enforced only for [`Detail::Untraced`].
    pub work: u64,
    /// This ends what the count cannot see, such as one long call of a library.
    pub seconds: u32,
    pub events: usize,
    pub output: usize,
}
