//! Sends the program to be examined, and holds what has come back.

use std::sync::Arc;

use leptos::prelude::*;
use nqueens_debugger::{Finding, HistoryFault, Instruction, Program, Reply, Setup, Stage, Verdict, Wishes};
use nqueens_engine::BoardSize;
use nqueens_player::SharedRecording;
use nqueens_trace::{ProgrammingLanguage, Runtime};

use super::draft::Draft;
use super::follow_up::FollowUp;
use crate::platform::browser::Slot;
use crate::platform::browser::debug_tools::{self, Breakdown, DownloadProgress, ExaminerMessage, Tools};
use crate::platform::lasting::Lasting;
use crate::route::Router;
use crate::route::link::Link;

#[derive(Clone, Default, PartialEq)]
pub enum RunPhase {
    #[default]
    Idle,
    Downloading(DownloadProgress),
    /// The runtime has arrived, and is being started.
    Starting,
    Compiling,
    Recording,
    Judging(BoardSize),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ToolsState {
    #[default]
    Loading,
    Ready,
    Missing,
}

/// Why there is no verdict.
#[derive(Clone, PartialEq)]
pub enum Trouble {
    Empty,
    EmptyFile,
    Stopped,
    Breakdown(Breakdown),
    History(HistoryFault),
}

/// What arrives while the examiner carries out an instruction.
pub enum ExaminerNews {
    Phase(RunPhase),
    /// The runtime is ready, and has the program.
    Running,
    Reply(Reply),
}

impl ExaminerNews {
    fn of(message: ExaminerMessage) -> Option<Self> {
        Some(match message {
            ExaminerMessage::Downloading(download) => Self::Phase(RunPhase::Downloading(download)),
            ExaminerMessage::Starting => Self::Phase(RunPhase::Starting),
            ExaminerMessage::Running => Self::Running,
            ExaminerMessage::Report(bytes) => Self::Reply(postcard::from_bytes(&bytes).ok()?),
        })
    }

    pub fn into_reply(self) -> Option<Reply> {
        if let Self::Reply(reply) = self { Some(reply) } else { None }
    }
}

/// The results of one press of Run.
#[derive(Default)]
struct Results {
    program: Option<Program>,
    setup: Option<Setup>,
    recording: Option<SharedRecording>,
    verdict: Option<Verdict>,
    /// The recording that the verdict's finding is about.
    judged: Option<SharedRecording>,
    trouble: Option<Trouble>,
    lines: LineTracing,
    /// Whether the first recording is still to come. The verdict may arrive before it.
    awaits_recording: bool,
}

/// How far the tracing of lines has come for the recording on screen.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum LineTracing {
    #[default]
    NotAsked,
    Asked,
    /// The user has stopped it, or has gone back to a recording without lines. Only a move asks for them again.
    Interrupted,
}

impl Results {
    /// The instruction that records the same run line by line, or `None` if the recording has its lines already.
    fn instruction_for_lines(&self) -> Option<Instruction> {
        let size = self.recording.as_ref().filter(|recording| !recording.has_lines)?.problem.size();
        Some(Instruction::Record { program: self.program.clone()?, size, setup: self.setup.clone()?, with_lines: true })
    }
}

#[derive(Clone, Copy)]
pub struct Examination {
    draft: Draft,
    results: Lasting<Results>,
    pub follow_up: Lasting<FollowUp>,
    pub phase: Lasting<RunPhase>,
    pub wishes: Lasting<Wishes>,
    pub tools_state: Lasting<ToolsState>,
    tools: StoredValue<Option<Tools>, LocalStorage>,
    /// The size that the user last chose. A verdict may have moved the page away from it.
    chosen_size: StoredValue<Option<BoardSize>>,
    /// Whether the program that is being opened is to be run at once.
    runs_once_opened: StoredValue<bool>,
    loading: Slot,
    instruction: Slot,
}

impl Examination {
    pub fn new(draft: Draft) -> Self {
        Self {
            draft,
            results: Lasting::default(),
            follow_up: Lasting::default(),
            phase: Lasting::default(),
            wishes: Lasting::default(),
            tools_state: Lasting::default(),
            tools: StoredValue::new_local(None),
            chosen_size: StoredValue::new(None),
            runs_once_opened: StoredValue::new(false),
            loading: Slot::new(),
            instruction: Slot::new(),
        }
    }

    pub fn load_tools(self) {
        if self.tools.read_value().is_none() {
            self.tools_state.set(ToolsState::Loading);
            self.loading.start(async move {
                self.tools.set_value(debug_tools::load().await.ok());
                self.tools_state.set(if self.tools.read_value().is_some() {
                    ToolsState::Ready
                } else {
                    ToolsState::Missing
                });
            });
        }
    }

    /// The tools, once they have loaded.
    pub fn tools(self) -> Option<Tools> {
        if self.tools_state.get() == ToolsState::Ready { self.tools.get_value() } else { None }
    }

    pub fn recording(self) -> Option<SharedRecording> {
        self.results.with(|results| results.recording.clone())
    }

    /// The program that was run.
    pub fn program(self) -> Option<Program> {
        self.results.with(|results| results.program.clone())
    }

    pub fn setup(self) -> Option<Setup> {
        self.results.with(|results| results.setup.clone())
    }

    pub fn verdict(self) -> Option<Verdict> {
        self.results.with(|results| results.verdict.clone())
    }

    /// The language of the program that was run.
    pub fn language(self) -> Option<&'static ProgrammingLanguage> {
        self.results.with(|results| results.program.as_ref()?.runtime.language())
    }

    pub fn trouble(self) -> Option<Trouble> {
        self.results.with(|results| results.trouble.clone())
    }

    pub fn finding_in(self, recording: &SharedRecording) -> Option<Finding> {
        self.results.with(|results| {
            results.verdict.as_ref()?.finding.clone().filter(|_| results.judged.as_ref() == Some(recording))
        })
    }

    pub fn judged(self) -> Option<SharedRecording> {
        self.results.with(|results| results.judged.clone())
    }

    /// Whether the program has changed since it was run.
    pub fn is_stale(self) -> bool {
        self.results
            .with(|results| results.program.as_ref().is_some_and(|ran| self.draft.with(|program| program != ran)))
    }

    pub fn awaits_recording(self) -> bool {
        self.results.with(|results| results.awaits_recording)
    }

    pub fn line_tracing(self) -> LineTracing {
        self.results.with(|results| results.lines)
    }

    pub fn is_busy(self) -> bool {
        self.phase.get() != RunPhase::Idle
    }

    pub fn run(self, link: &Link) {
        // If the link names a step and nothing has been run yet, the verdict must not move away from the link's size.
        let keeps_size = link.place.is_some() && self.chosen_size.get_value().is_none();
        self.examine(link.size, keeps_size);
    }

    /// Runs the program in the editor. The link's place refers to the last run, so it is dropped if the program has
    /// changed since.
    pub fn run_edited(self, router: Router) {
        let is_stale = untrack(|| self.is_stale());
        router.change(|link: &mut Link| link.place = link.place.take().filter(|_| !is_stale));
        self.run(&router.link());
    }

    pub fn run_once_opened(self) {
        self.runs_once_opened.set_value(true);
    }

    /// Forgets the last program, now that another has been opened.
    pub fn on_opened(self, router: Router) {
        if untrack(|| self.recording()).is_some() {
            router.change(|link: &mut Link| link.place = None);
        }
        self.start_afresh();
        if self.runs_once_opened.try_update_value(std::mem::take) == Some(true) {
            self.run(&router.link());
        }
    }

    /// A verdict is about one stage, so it goes when the stage changes.
    pub fn set_stage(self, stage: Option<Stage>) {
        if self.wishes.with_untracked(|wishes| wishes.stage != stage) {
            self.clear();
            self.wishes.set(Wishes { stage, ..Wishes::default() });
        }
    }

    fn examine(self, size_on_screen: BoardSize, keeps_size: bool) {
        let program = self.draft.get_untracked();
        // A verdict may have moved to a failing size, so each run starts again from the size that the user chose.
        let size = self.chosen_size.get_value().unwrap_or(size_on_screen);
        self.chosen_size.set_value(Some(size));
        // The user's choice of the answer is a line number, which an edit may have made wrong.
        if untrack(|| self.is_stale()) {
            self.wishes.update(|wishes| wishes.source = None);
        }
        self.clear();
        if program.source.trim().is_empty() {
            return self.results.update(|results| results.trouble = Some(Trouble::Empty));
        }
        self.results.update(|results| results.program = Some(program.clone()));
        self.send(Instruction::Examine { program, size, keeps_size, wishes: self.wishes.get_untracked() });
    }

    pub fn stop(self) {
        self.results.update(|results| results.lines = LineTracing::Interrupted);
        if let Some(tools) = self.tools.get_value().filter(|_| untrack(|| self.is_busy())) {
            tools.stop();
        }
    }

    /// Stops the examiner, unless it is busy with a Run.
    pub fn stop_background_job(self) {
        if let Some(tools) = self.tools.get_value().filter(|_| !self.is_busy()) {
            tools.stop();
        }
    }

    /// Ends any run, and forgets its results.
    pub fn clear(self) {
        self.stop();
        self.instruction.cancel();
        self.phase.set(RunPhase::Idle);
        self.results.set(Results::default());
        self.follow_up.set(FollowUp::default());
    }

    /// Forgets all that belonged to the last program.
    pub fn start_afresh(self) {
        self.clear();
        self.wishes.update(|wishes| *wishes = Wishes { stage: wishes.stage, ..Wishes::default() });
    }

    pub fn forget_chosen_size(self) {
        self.chosen_size.set_value(None);
    }

    /// Reacts to the user's choice of another size. Returns `false` if the program can only run at one size.
    pub fn resize(self, size: BoardSize, is_users_wish: bool) -> bool {
        let (program, setup, has_verdict) = self
            .results
            .with_untracked(|results| (results.program.clone(), results.setup.clone(), results.verdict.is_some()));
        let shown = untrack(|| self.recording()).map(|recording| recording.problem.size());
        let Some(program) = program.filter(|_| shown != Some(size)) else { return true };
        if untrack(|| self.is_stale()) {
            self.clear();
            return true;
        }
        if program.runtime == Runtime::History || setup.as_ref().is_some_and(|setup| setup.fixes_size()) {
            return false;
        }
        match setup.filter(|_| has_verdict) {
            Some(setup) => {
                self.results.update(|results| {
                    results.recording = None;
                    results.lines = LineTracing::NotAsked;
                });
                self.send(Instruction::Record { program, size, setup, with_lines: false });
            }
            None if !is_users_wish || self.chosen_size.get_value() == Some(size) => {}
            None => {
                self.forget_chosen_size();
                self.examine(size, false);
            }
        }
        true
    }

    /// Whether a line-by-line recording can still arrive: it has not been requested yet, or is being made.
    pub fn may_get_lines(self) -> bool {
        self.results.with(|results| {
            results.instruction_for_lines().is_some() && (results.lines != LineTracing::Asked || self.is_busy())
        })
    }

    /// Records the run on screen again, line by line.
    pub fn add_lines(self) {
        let instruction = self.results.update(|results| {
            results.lines = LineTracing::Asked;
            results.instruction_for_lines()
        });
        if let Some(instruction) = instruction {
            self.send(instruction);
        }
    }

    /// Brings back the recording that the verdict is about.
    pub fn show_judged(self) {
        if self.results.with_untracked(|results| results.recording != results.judged) {
            self.stop();
            self.instruction.cancel();
            self.phase.set(RunPhase::Idle);
            self.results.update(|results| results.recording = results.judged.clone());
        }
    }

    /// Has the examiner carry out an instruction, which ends any other. Once this future is dropped, `hear` hears no more.
    pub async fn ask(self, instruction: &Instruction, hear: impl Fn(ExaminerNews) + 'static) -> Result<(), Breakdown> {
        let (Some(tools), Ok(bytes)) = (self.tools.get_value(), postcard::to_allocvec(instruction)) else {
            return Err(Breakdown::Crash);
        };
        // The listener is still called after its instruction is cancelled, so it checks for that first.
        let wanted = Arc::new(());
        let is_wanted = Arc::downgrade(&wanted);
        let listener = move |message| {
            if is_wanted.strong_count() > 0 {
                ExaminerNews::of(message).into_iter().for_each(&hear);
            }
        };
        tools.carry_out(&bytes, listener).await
    }

    fn send(self, instruction: Instruction) {
        if self.tools.read_value().is_none() {
            return;
        }
        self.phase.set(self.first_phase());
        self.instruction.start(async move {
            let outcome = self.ask(&instruction, move |message| self.hear(message)).await;
            self.phase.set(RunPhase::Idle);
            self.results.update(|results| match outcome {
                Err(breakdown) => results.trouble = Some(Trouble::Breakdown(breakdown)),
                Ok(()) if results.verdict.is_none() && results.trouble.is_none() => {
                    results.trouble = Some(Trouble::Stopped)
                }
                Ok(()) => {}
            });
        });
    }

    /// What a runtime does first with the instruction that is under way.
    fn first_phase(self) -> RunPhase {
        let is_new_program = self.results.with_untracked(|results| {
            results.setup.is_none()
                && results.program.as_ref().is_some_and(|program| program.runtime != Runtime::History)
        });
        if is_new_program { RunPhase::Compiling } else { RunPhase::Recording }
    }

    fn hear(self, message: ExaminerNews) {
        let reply = match message {
            ExaminerNews::Phase(phase) => return self.phase.set(phase),
            ExaminerNews::Running => return self.phase.set(self.first_phase()),
            ExaminerNews::Reply(reply) => reply,
        };
        match reply {
            Reply::Prepared => self.phase.set(RunPhase::Recording),
            Reply::Started(setup) => {
                self.phase.set(RunPhase::Recording);
                self.results.update(|results| (results.setup, results.awaits_recording) = (Some(setup), true));
            }
            Reply::Recorded(recording) => self.results.update(|results| {
                results.recording = Some(SharedRecording::new(*recording));
                results.awaits_recording = false;
            }),
            Reply::Judging(size) => self.phase.set(RunPhase::Judging(size)),
            Reply::Failed(recording) => self.results.update(|results| {
                let recording = SharedRecording::new(*recording);
                results.recording.get_or_insert(recording.clone());
                results.judged = Some(recording);
                results.awaits_recording = false;
            }),
            Reply::Judged(verdict) => {
                self.phase.set(RunPhase::Recording);
                self.results.update(|results| results.verdict = Some(*verdict));
            }
            Reply::NoHistory(fault) => self.results.update(|results| results.trouble = Some(Trouble::History(fault))),
            Reply::Experimenting { .. } | Reply::Mended(_) | Reply::Profiled(_) => {}
        }
    }
}
