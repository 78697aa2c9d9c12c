//! The page's own runtimes, in Node.js, as a sandbox. It confines nothing.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Condvar, Mutex};

use nqueens_trace::{Request, Sandbox};

use crate::common::ROOT;

/// Each process holds a Python, which takes seconds to start and up to 256 MB. Further tests wait for their turn.
const MOST_PROCESSES: usize = 4;

static POOL: Mutex<Pool> = Mutex::new(Pool { idle: Vec::new(), lent: 0 });
static RETURNED: Condvar = Condvar::new();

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
    async fn run(&mut self, request: &Request<'_>, take: &mut dyn FnMut(&str)) {
        // The process is put back only after its whole reply is read, so a panic leaves no records to another test.
        let mut process = self.0.take().unwrap_or_else(Process::start);
        writeln!(process.child.stdin.as_ref().unwrap(), "{}", request.to_json()).unwrap();
        let mut line = String::new();
        while process.output.read_line(&mut line).unwrap() > 0 && line != "\n" {
            take(&line);
            line.clear();
        }
        assert_eq!(line, "\n", "Node.js ended in the middle of a reply");
        self.0 = Some(process);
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
