//! The page's own runtimes, in Node.js, as a sandbox. It confines nothing.

#![allow(dead_code, reason = "each test file uses its own part")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use nqueens_debugger::*;
use nqueens_engine::BoardSize;
use nqueens_trace::{Request, Runtime, Sandbox};

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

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

pub fn order(runtime: Runtime, source: &str, n: usize) -> Order {
    let program = Program { runtime, source: source.into() };
    Order::Examine { program, size: BoardSize::new(n).unwrap(), keeps_size: false, wishes: Wishes::default() }
}

pub fn examine(runtime: Runtime, source: &str, n: usize) -> Heard {
    hear(&order(runtime, source, n), &mut *node())
}
