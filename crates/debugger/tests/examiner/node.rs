//! The page's own runtimes, in Node.js, as a sandbox. It confines nothing.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Condvar, Mutex};

use nqueens_trace::{Detail, RunRequest, Sandbox};

use crate::common::ROOT;

/// Each process holds a Python, which takes seconds to start and up to 256 MB. Further tests wait for their turn.
const MOST_PROCESSES: usize = 4;

static POOL: Mutex<Pool> = Mutex::new(Pool { idle: Vec::new(), lent: 0 });
static RETURNED: Condvar = Condvar::new();
/// The records of each untraced run so far, by its request. A program that is examined again, for another size on
/// screen, is judged by the same runs, and runs are deterministic.
static UNTRACED_RUNS: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());

struct Pool {
    idle: Vec<Process>,
    lent: usize,
}

/// A running `tests/support/runners.js`. It ends when its input is closed, which happens as the tests exit.
struct Process {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Process {
    fn start() -> Self {
        let mut command = Command::new("node");
        command.arg("tests/support/runners.js").current_dir(ROOT).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().expect("the tests need Node.js");
        let output = BufReader::new(child.stdout.take().unwrap());
        Self { child, output }
    }

    /// Sends a request, and reads its records up to the empty line that ends them.
    fn ask(&mut self, request: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{request}").unwrap();
        let mut records = String::new();
        loop {
            match self.output.read_line(&mut records).unwrap() {
                0 => panic!("Node.js ended in the middle of a reply"),
                1 => break,
                _ => {}
            }
        }
        records.pop();
        records
    }
}

/// One of the pool's processes, which goes back to the pool when this is dropped.
pub struct NodeSandbox(Option<Process>);

impl NodeSandbox {
    pub fn borrow() -> Self {
        let mut pool = RETURNED.wait_while(POOL.lock().unwrap(), |pool| pool.lent == MOST_PROCESSES).unwrap();
        pool.lent += 1;
        Self(pool.idle.pop())
    }
}

impl Sandbox for NodeSandbox {
    async fn run(&mut self, request: &RunRequest<'_>, take: &mut dyn FnMut(&str)) {
        let json = request.to_json();
        let known = UNTRACED_RUNS.lock().unwrap().get(&json).cloned();
        if let Some(records) = known {
            return take(&records);
        }
        // The process is put back only after its whole reply is read, so a panic leaves no records to another test.
        let mut process = self.0.take().unwrap_or_else(Process::start);
        let records = process.ask(&json);
        self.0 = Some(process);
        take(&records);
        if request.run.as_ref().is_some_and(|run| run.detail == Detail::Untraced) {
            UNTRACED_RUNS.lock().unwrap().insert(json, records);
        }
    }
}

impl Drop for NodeSandbox {
    fn drop(&mut self) {
        let mut pool = POOL.lock().unwrap();
        pool.idle.extend(self.0.take());
        pool.lent -= 1;
        RETURNED.notify_one();
    }
}
