//! Programs that several tests use, and a way to examine one as the page would.

use nqueens_debugger::*;
use nqueens_engine::BoardSize;
use nqueens_trace::{Runtime, Sandbox};

use crate::node::NodeSandbox;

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

/// A file of the repository, with the runtime for its language.
pub fn listing(path: &str) -> (Runtime, String) {
    let source = std::fs::read_to_string(format!("{ROOT}/{path}")).unwrap();
    (Runtime::guess(&source).unwrap(), source)
}

/// The replies that the page would get.
#[derive(Default)]
pub struct Heard {
    pub setup: Option<Setup>,
    pub recordings: Vec<RecordedRun>,
    pub verdict: Option<Verdict>,
    pub history_fault: Option<HistoryFault>,
    pub mend: Option<Mend>,
    /// How many experiments had been made before the last one began.
    pub experiments: usize,
    pub profile: Option<Profile>,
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

    pub fn goal(&self) -> Option<AnswerKind> {
        self.verdict().reading.as_ref().map(|(_, goal)| *goal)
    }

    pub fn codes(&self) -> Vec<u16> {
        self.recordings[0].steps.iter().map(|step| step.square.code()).collect()
    }

    pub fn last_size(&self) -> usize {
        self.recordings.last().unwrap().problem.size().get()
    }
}

pub fn hear(instruction: &Instruction, sandbox: &mut impl Sandbox) -> Heard {
    let mut heard = Heard::default();
    futures::executor::block_on(carry_out(instruction, sandbox, &mut |reply| match reply {
        Reply::Started(setup) => heard.setup = Some(setup),
        Reply::Recorded(recording) | Reply::Failed(recording) => heard.recordings.push(*recording),
        Reply::Judged(verdict) => heard.verdict = Some(*verdict),
        Reply::NoHistory(fault) => heard.history_fault = Some(fault),
        Reply::Experimenting { tried, .. } => heard.experiments = tried,
        Reply::Mended(mend) => heard.mend = mend,
        Reply::Profiled(profile) => heard.profile = Some(profile),
        Reply::Prepared | Reply::Judging(_) => {}
    }));
    heard
}

pub fn instruction(runtime: Runtime, source: &str, n: usize, wishes: Wishes) -> Instruction {
    let program = Program { runtime, source: source.into() };
    Instruction::Examine { program, size: BoardSize::new(n).unwrap(), keeps_size: false, wishes }
}

pub fn examine_with(runtime: Runtime, source: &str, n: usize, wishes: Wishes) -> Heard {
    hear(&instruction(runtime, source, n, wishes), &mut NodeSandbox::borrow())
}

/// Follows up a verdict with experiments, as the page does.
pub fn experiment(runtime: Runtime, source: &str, examined: &Heard) -> Heard {
    let program = Program { runtime, source: source.into() };
    let (setup, verdict) = (examined.setup.clone(), Box::new(examined.verdict().clone()));
    hear(&Instruction::Mend { program, setup, verdict, wishes: Wishes::default() }, &mut NodeSandbox::borrow())
}

pub fn examine(runtime: Runtime, source: &str, n: usize) -> Heard {
    examine_with(runtime, source, n, Wishes::default())
}
