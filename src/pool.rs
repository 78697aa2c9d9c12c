//! A pool of Web Workers that runs typed jobs, first come first served.
//!
//! Dropping the future of a job cancels it. Workers stay alive between jobs, because starting one
//! takes longer than indexing a small board.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use futures::channel::oneshot;
use gloo_timers::callback::Interval;
use nqueens_engine::{Index, IndexPlan};
use nqueens_worker::Job;

use crate::browser::worker::{self, Message, Worker};
use crate::widgets::Meter;

const MAX_WORKERS: usize = 16;
/// How often busy workers are checked for a cancelled job or for silence.
const CHECK_MILLIS: u32 = 200;
/// A worker that is silent for this many checks is taken for dead. Counting checks, not time, keeps
/// a sleeping laptop from looking like a failure.
const PATIENCE: u32 = 100;

/// A worker died, or could not start.
#[derive(Clone, Copy, Debug)]
pub struct Failure;

type Pending = oneshot::Receiver<Result<Vec<u8>, Failure>>;

/// Where the outcome of a job goes.
struct Reply {
    sender: oneshot::Sender<Result<Vec<u8>, Failure>>,
    meter: Option<Meter>,
}

enum State {
    Starting,
    Idle,
    Busy(Reply),
}

struct Member {
    id: u32,
    worker: Worker,
    state: State,
    silent_checks: u32,
}

#[derive(Default)]
struct Inner {
    members: Vec<Member>,
    queue: VecDeque<(Vec<u8>, Reply)>,
    limit: usize,
    spawned: u32,
    checks: Option<Interval>,
}

#[derive(Clone, Default)]
pub struct Pool(Rc<RefCell<Inner>>);

impl Pool {
    /// Sizes the pool to the machine, with at most `cap` workers.
    pub fn resize(&self, cap: Option<usize>) {
        self.0.borrow_mut().limit = worker::cores().min(cap.unwrap_or(MAX_WORKERS)).min(MAX_WORKERS);
        self.dispatch();
    }

    pub fn size(&self) -> usize {
        self.0.borrow().limit
    }

    /// Queues a job at once.
    pub fn run<J: Job>(&self, job: &J) -> impl Future<Output = Result<J::Output, Failure>> + use<J> {
        output::<J>(self.enqueue(nqueens_worker::encode(job), None))
    }

    /// The same, for a job that reports its own progress.
    pub async fn run_watched<J: Job>(&self, job: &J, meter: Meter) -> Result<J::Output, Failure> {
        output::<J>(self.enqueue(nqueens_worker::encode(job), Some(meter))).await
    }

    /// Starts many jobs on all workers. Only a few are queued at a time, so other work gets its turn.
    pub fn run_all<J: Job>(&self, jobs: Vec<J>) -> Outputs<J> {
        let mut outputs = Outputs { pool: self.clone(), waiting: jobs.into_iter(), queued: VecDeque::new() };
        outputs.top_up();
        outputs
    }

    pub async fn index(&self, plan: IndexPlan, meter: Meter) -> Result<Index, Failure> {
        let counts =
            self.run_all((0..plan.batches()).map(|number| plan.batch(number)).collect()).collect(meter).await?;
        Ok(plan.finish(counts))
    }

    fn enqueue(&self, request: Option<Vec<u8>>, meter: Option<Meter>) -> Pending {
        let (sender, receiver) = oneshot::channel();
        self.0.borrow_mut().queue.push_back((request.unwrap_or_default(), Reply { sender, meter }));
        self.dispatch();
        receiver
    }

    /// Hands waiting jobs to idle workers, and starts or stops workers as needed.
    fn dispatch(&self) {
        let inner = &mut *self.0.borrow_mut();
        inner.queue.retain(|(_, reply)| !reply.sender.is_canceled());
        let mut surplus = inner.members.len().saturating_sub(inner.limit);
        inner.members.retain(|member| {
            let spare = surplus > 0 && !matches!(member.state, State::Busy(_));
            surplus -= usize::from(spare);
            !spare
        });
        for member in inner.members.iter_mut().filter(|member| matches!(member.state, State::Idle)) {
            let Some((request, reply)) = inner.queue.pop_front() else { break };
            if member.worker.send(&request) {
                (member.state, member.silent_checks) = (State::Busy(reply), 0);
            }
        }
        let starting = inner.members.iter().filter(|member| matches!(member.state, State::Starting)).count();
        for _ in (starting..inner.queue.len()).take(inner.limit.saturating_sub(inner.members.len())) {
            inner.spawned += 1;
            let (id, pool) = (inner.spawned, Rc::downgrade(&self.0));
            match Worker::spawn(move |message| with(&pool, |pool| pool.receive(id, message))) {
                Some(worker) => inner.members.push(Member { id, worker, state: State::Starting, silent_checks: 0 }),
                None => inner.fail_queue(Failure),
            }
        }
        if inner.members.iter().all(|member| matches!(member.state, State::Idle)) {
            inner.checks = None;
        } else if inner.checks.is_none() {
            let pool = Rc::downgrade(&self.0);
            inner.checks = Some(Interval::new(CHECK_MILLIS, move || with(&pool, Pool::check)));
        }
    }

    fn receive(&self, id: u32, message: Message) {
        let outcome = match message {
            Message::Progress(done) => return self.0.borrow_mut().show_progress(id, done),
            Message::Ready => Ok(Vec::new()),
            Message::Reply(bytes) => Ok(bytes),
            Message::Failed => Err(Failure),
        };
        self.0.borrow_mut().settle(id, outcome);
        self.dispatch();
    }

    fn check(&self) {
        let mut inner = self.0.borrow_mut();
        // Most cancelled jobs end by themselves before this. One that has not is worth a new worker.
        inner.members.retain(
            |member| !matches!(&member.state, State::Busy(reply) if reply.sender.is_canceled() && member.silent_checks > 0),
        );
        let mut dead = Vec::new();
        for member in inner.members.iter_mut().filter(|member| !matches!(member.state, State::Idle)) {
            member.silent_checks += 1;
            dead.extend((member.silent_checks > PATIENCE).then_some(member.id));
        }
        dead.into_iter().for_each(|id| inner.settle(id, Err(Failure)));
        drop(inner);
        self.dispatch();
    }
}

async fn output<J: Job>(reply: Pending) -> Result<J::Output, Failure> {
    nqueens_worker::decode::<J>(&reply.await.map_err(|_| Failure)??).ok_or(Failure)
}

/// The outputs of [`Pool::run_all`], in order.
pub struct Outputs<J> {
    pool: Pool,
    waiting: std::vec::IntoIter<J>,
    queued: VecDeque<Pending>,
}

impl<J: Job> Outputs<J> {
    fn top_up(&mut self) {
        for job in self.waiting.by_ref().take((3 * self.pool.size()).saturating_sub(self.queued.len())) {
            self.queued.push_back(self.pool.enqueue(nqueens_worker::encode(&job), None));
        }
    }

    pub async fn next(&mut self) -> Result<Option<J::Output>, Failure> {
        let Some(reply) = self.queued.pop_front() else { return Ok(None) };
        let output = output::<J>(reply).await?;
        self.top_up();
        Ok(Some(output))
    }

    /// All of them, with the part that is done shown on `meter`.
    async fn collect(mut self, meter: Meter) -> Result<Vec<J::Output>, Failure> {
        let (total, mut outputs) = (self.queued.len() + self.waiting.len(), Vec::new());
        meter.start();
        while let Some(output) = self.next().await? {
            outputs.push(output);
            meter.show(outputs.len() as f64 / total as f64);
        }
        Ok(outputs)
    }
}

fn with(pool: &Weak<RefCell<Inner>>, act: impl FnOnce(&Pool)) {
    if let Some(inner) = pool.upgrade() {
        act(&Pool(inner));
    }
}

impl Inner {
    fn show_progress(&mut self, id: u32, done: f64) {
        let Some(Member { state: State::Busy(reply), silent_checks, .. }) =
            self.members.iter_mut().find(|member| member.id == id)
        else {
            return;
        };
        if let (false, Some(meter)) = (reply.sender.is_canceled(), reply.meter) {
            *silent_checks = 0;
            meter.show(done);
        }
    }

    /// Ends whatever a worker was doing.
    fn settle(&mut self, id: u32, outcome: Result<Vec<u8>, Failure>) {
        let Some(place) = self.members.iter().position(|member| member.id == id) else { return };
        let state = std::mem::replace(&mut self.members[place].state, State::Idle);
        if outcome.is_err() {
            self.members.remove(place);
        }
        match (state, outcome) {
            (State::Busy(reply), outcome) => _ = reply.sender.send(outcome),
            (State::Starting, Err(failure)) => self.fail_queue(failure),
            _ => {}
        }
    }

    /// A worker that cannot start fails the waiting jobs. Starting another would only loop.
    fn fail_queue(&mut self, failure: Failure) {
        self.queue.drain(..).for_each(|(_, reply)| _ = reply.sender.send(Err(failure)));
    }
}
