//! The page's own runtimes, in Node.js, as a sandbox. It confines nothing.

#![allow(dead_code, reason = "each test file uses its own part")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use nqueens_debugger::*;
use nqueens_engine::BoardSize;
use nqueens_trace::{Request, Runtime, Sandbox};

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// `solve(n)` prints nothing, and returns lists of columns.
pub const SOLVER: &str = "def solve(n, qs=()):
    if len(qs) == n:
        return [list(qs)]
    free = [c for c in range(n) if all(c != q and abs(c - q) != len(qs) - r for r, q in enumerate(qs))]
    return [board for c in free for board in solve(n, qs + (c,))]
";

pub const JS_SOLVER: &str = "function count(n, qs = []) {
  if (qs.length === n) return 1
  let total = 0
  for (const c of Array(n).keys()) if (qs.every((q, r) => q !== c && Math.abs(q - c) !== qs.length - r)) total += count(n, [...qs, c])
  return total
}
";

pub struct Node {
    process: Child,
    output: BufReader<ChildStdout>,
}

/// Python takes seconds to start, so the tests of one file share it.
pub fn node() -> MutexGuard<'static, Node> {
    static NODE: LazyLock<Mutex<Node>> = LazyLock::new(|| {
        let mut command = Command::new("node");
        command.arg("tests/support/runners.js").current_dir(ROOT).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().expect("the tests need Node.js");
        let output = BufReader::new(process.stdout.take().unwrap());
        Mutex::new(Node { process, output })
    });
    NODE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Sandbox for Node {
    async fn run(&mut self, request: &Request<'_>, take: &mut dyn FnMut(&str)) {
        self.ask(request, take);
    }
}

impl Node {
    pub fn ask(&mut self, request: &Request<'_>, take: &mut dyn FnMut(&str)) {
        writeln!(self.process.stdin.as_ref().unwrap(), "{}", request.to_json()).unwrap();
        for line in (&mut self.output).lines().map(Result::unwrap).take_while(|line| !line.is_empty()) {
            take(&line);
        }
    }
}

/// What the page would hear.
#[derive(Default)]
pub struct Heard {
    pub setup: Option<Setup>,
    pub recordings: Vec<Recording>,
    pub verdict: Option<Verdict>,
    pub history_fault: Option<HistoryFault>,
}

impl Heard {
    pub fn verdict(&self) -> &Verdict {
        self.verdict.as_ref().unwrap()
    }

    /// The diagnosis and the fault, as in `wrong skipped`.
    pub fn words(&self) -> String {
        let fault = self.verdict().finding.as_ref().map_or("", |finding| finding.cause.word());
        format!("{} {fault}", self.verdict().outcome.word()).trim().into()
    }

    pub fn goal(&self) -> Option<Goal> {
        self.verdict().reading.as_ref().map(|(_, goal)| *goal)
    }

    pub fn codes(&self) -> Vec<u16> {
        self.recordings[0].steps.iter().map(|step| step.square.code()).collect()
    }

    pub fn last_size(&self) -> usize {
        self.recordings.last().unwrap().problem.size().get()
    }
}

pub fn hear(order: &Order, sandbox: &mut impl Sandbox) -> Heard {
    let mut heard = Heard::default();
    futures::executor::block_on(carry_out(order, sandbox, &mut |report| match report {
        Report::Started(setup) => heard.setup = Some(setup),
        Report::Recorded(recording) | Report::Failed(recording) => heard.recordings.push(*recording),
        Report::Judged(verdict) => heard.verdict = Some(*verdict),
        Report::NoHistory(fault) => heard.history_fault = Some(fault),
        Report::Judging(_) => {}
    }));
    heard
}

pub fn order(runtime: Runtime, source: &str, n: usize, wishes: Wishes) -> Order {
    let program = Program { runtime, source: source.into() };
    Order::Examine { program, size: BoardSize::new(n).unwrap(), keeps_size: false, wishes }
}

pub fn examine_with(runtime: Runtime, source: &str, n: usize, wishes: Wishes) -> Heard {
    hear(&order(runtime, source, n, wishes), &mut *node())
}

pub fn examine(runtime: Runtime, source: &str, n: usize) -> Heard {
    examine_with(runtime, source, n, Wishes::default())
}
