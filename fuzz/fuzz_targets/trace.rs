//! A program can forge its trace. Whatever it sends, the examination ends without a panic.
#![no_main]

use std::pin::pin;
use std::task::{Context, Waker};

use nqueens_debugger::{Instruction, Program, Wishes, carry_out};
use nqueens_engine::BoardSize;
use nqueens_trace::{RunRequest, Runtime, Sandbox};

/// Answers each run with the next of its traces, round and round.
struct Forger<'a> {
    traces: Vec<&'a str>,
    runs: usize,
}

impl Sandbox for Forger<'_> {
    async fn run(&mut self, _: &RunRequest<'_>, take: &mut dyn FnMut(&str)) {
        take(self.traces[self.runs % self.traces.len()]);
        self.runs += 1;
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The same text also serves as a pasted history.
    for runtime in [Runtime::Python, Runtime::History] {
        let program = Program { runtime, source: text.to_owned() };
        let instruction = Instruction::Examine {
            program,
            size: BoardSize::new(4).unwrap(),
            keeps_size: false,
            wishes: Wishes::default(),
        };
        let mut forger = Forger { traces: text.split("\n\n").collect(), runs: 0 };
        let mut ignore = |_| {};
        let examination = pin!(carry_out(&instruction, &mut forger, &mut ignore));
        assert!(examination.poll(&mut Context::from_waker(Waker::noop())).is_ready());
    }
});
