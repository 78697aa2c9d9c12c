//! The Debug view: where does my own program go wrong?

mod code_editor;
mod controls;
mod draft;
mod examination;
mod examples;
mod moves;
mod notebook;
mod program_card;
mod program_files;
mod program_list;
mod programs;
mod scene;
mod sentence;
mod setup;
mod sharing;
mod state;
mod timeline;
mod tree;
mod verdict;
mod verdict_wording;
mod wording;

use controls::ReplayControls;
use draft::Draft;
use examination::Examination;
use leptos::prelude::*;
use nqueens_debugger::Finding;
use nqueens_engine::BoardSize;
use program_card::ProgramCard;
use state::StateCards;
use timeline::{Frame, RecordingTimeline};
use tree::TreeCard;
use verdict::VerdictCard;

use crate::app::{DataAttributes, Handover, Preferences, Router, ViewOutlets};
use crate::browser::screen;
use crate::lasting::Lasting;
use crate::link::DebugPane;
use crate::names::Names;
use crate::notices::{Notices, Topic};
use crate::playback::Playback;
use crate::player::Speed;
use crate::reactive::{depend_on, run_now_and_on_change, run_soon_and_on_change};
use crate::widgets::board::{Board, Scene};
use crate::widgets::{Keyed, Show, Speech, Toggle};

/// What Debug keeps while the user is in another view.
#[derive(Clone, Copy)]
pub struct DebugMemory {
    draft: Draft,
    examination: Examination,
    breakpoints: Lasting<Vec<u32>>,
    speed: Lasting<Speed>,
}

impl DebugMemory {
    pub fn start() -> Self {
        let draft = Draft::start();
        Self { draft, examination: Examination::new(draft), breakpoints: Lasting::default(), speed: Lasting::default() }
    }
}

/// The recording on screen, and what is said about its current place.
#[derive(Clone, Copy)]
struct Replay {
    playback: Playback<RecordingTimeline>,
    frame: Memo<Frame>,
    names: Memo<Names>,
    /// The finding, while the replay stands at its place.
    finding_here: Memo<Option<Finding>>,
    /// An upright phone has room for the program or for one pane. This says which.
    shows_program: RwSignal<bool>,
}

#[component]
pub fn Debug(memory: DebugMemory) -> impl IntoView {
    let DebugMemory { draft, examination, breakpoints, speed } = memory;
    let router = Router::from_context();
    let linked_size = router.select_here(|link| link.size);
    let pane = router.select_here(|link| link.debug_pane);
    examination.load_tools();
    if let Some(source) = Handover::from_context().take() {
        draft.open(source);
    }
    sharing::start(draft, examination);

    let playback = Playback::start(RecordingTimeline::new(untrack(|| examination.recording())), speed);
    let frame = playback.select(Frame::clone);
    let size = Memo::new(move |_| {
        frame.read().recording.as_ref().map_or(linked_size.get(), |recording| recording.problem.size())
    });
    let preferences = Preferences::from_context();
    let finding_here = Memo::new(move |_| {
        let frame = frame.read();
        examination.finding_in(frame.recording.as_ref()?).filter(|finding| finding.place == frame.place)
    });
    let names = Memo::new(move |_| Names::new(size.get(), preferences.labels()));
    let shows_program = RwSignal::new(true);
    let replay = Replay { playback, frame, names, finding_here, shows_program };
    keep_in_step(replay, memory, linked_size);
    ViewOutlets::from_context().show_attributes(move || attributes(&frame.read(), examination));

    let sentence = Memo::new(move |_| sentence::of_place(replay));
    let upright = screen::is_narrow_and_upright();
    let program_hides_panes = move || upright.get() && shows_program.get();
    let switch = move |label, wanted: DebugPane| {
        let press = move || {
            shows_program.set(false);
            router.change(|link| link.debug_pane = wanted);
        };
        view! { <Toggle label pressed=move || pane.get() == wanted && !program_hides_panes() on_press=press /> }
    };
    let content = move || match pane.get() {
        DebugPane::State => view! { <StateCards replay /> }.into_any(),
        DebugPane::Tree => view! { <TreeCard replay /> }.into_any(),
    };
    view! {
        <div class="view debug" class:shows-program=shows_program>
            <div class="stage">
                <ReplayBoard replay size />
            </div>
            <div class="speech">
                <Speech sentence muted=move || playback.is_playing() />
            </div>
            <ReplayControls replay />
            <ProgramCard replay draft examination breakpoints />
            <div class="results">
                <VerdictCard replay examination />
                <div class="switches">
                    <div>
                        <Show when=move || upright.get()>
                            <Toggle
                                label=label!(program)
                                pressed=shows_program
                                on_press=move || shows_program.set(true)
                            />
                        </Show>
                        {switch(label!(tab_state), DebugPane::State)}
                        {switch(label!(tab_tree), DebugPane::Tree)}
                    </div>
                </div>
                <div class="state">
                    <Keyed by=move || (pane.get() == DebugPane::Tree).then(|| size.get())>{content()}</Keyed>
                </div>
            </div>
        </div>
    }
}

/// The recording, the link's size and the wish for lines each follow the others.
fn keep_in_step(replay: Replay, memory: DebugMemory, linked_size: Memo<BoardSize>) {
    let DebugMemory { examination, breakpoints, .. } = memory;
    let (router, playback) = (Router::from_context(), replay.playback);
    let recording = Memo::new(move |_| examination.recording());
    let show_its_size = move || {
        let size = untrack(|| examination.recording()).map(|recording| recording.problem.size());
        if let Some(size) = size.filter(|&size| size != router.link().size) {
            router.change(|link| *link = link.resized(size));
        }
    };
    Effect::watch(
        move || recording.get(),
        move |recording, _, _| {
            show_its_size();
            playback.update(|timeline| timeline.show(recording.clone(), &router.link()));
        },
        false,
    );
    let notices = Notices::from_context();
    Effect::new(move |last: Option<()>| {
        if !examination.resize(linked_size.get()) {
            show_its_size();
            // A size that only came along from another view is not the user's wish.
            if last.is_some() {
                notices.show(Topic::Input, || t!(size_refused));
            }
        }
    });

    run_now_and_on_change(move || {
        let lines = breakpoints.get();
        playback.ask(|timeline| timeline.breakpoints = lines);
    });
    let wants_lines = Memo::new(move |_| replay.frame.read().every_line || !breakpoints.with(Vec::is_empty));
    let is_busy = Memo::new(move |_| examination.is_busy());
    run_soon_and_on_change(move || {
        depend_on(recording);
        if wants_lines.get() && !is_busy.get() {
            untrack(|| examination.add_lines());
        }
    });
}

fn attributes(frame: &Frame, examination: Examination) -> DataAttributes {
    // An outside check may read the steps as soon as it sees the verdict, so the two appear together.
    let verdict = examination.verdict().filter(|_| !examination.is_stale() && !examination.awaits_recording());
    // A verdict is about the last recording, which the playback takes up a moment later.
    let verdict = verdict.filter(|_| frame.recording == examination.recording());
    let has_recording = frame.recording.is_some();
    let luck = verdict.as_ref().and_then(|verdict| verdict.total_luck());
    DataAttributes {
        step: has_recording.then_some(frame.steps().so_far),
        steps: frame.steps().total.filter(|_| has_recording),
        solutions: has_recording.then_some(frame.solutions().so_far),
        total: frame.solutions().total.filter(|_| has_recording),
        diagnosis: verdict.as_ref().map(|verdict| verdict.outcome.word()),
        runs: luck.map(|(runs, _)| runs),
        solved: luck.map(|(_, solved)| solved),
        fault: verdict.and_then(|verdict| verdict.finding).map(|finding| finding.cause.word()),
        ..DataAttributes::default()
    }
}

#[component]
fn ReplayBoard(replay: Replay, size: Memo<BoardSize>) -> impl IntoView {
    let preferences = Preferences::from_context();
    // The scene outlasts the boards, each of which is built for one size.
    let scene = Lasting::new(None);
    run_now_and_on_change(move || scene.set(Some((size.get(), scene::of_place(replay, size.get(), preferences)))));
    let board = move |size: BoardSize| {
        let scene = Memo::new(move |_| match scene.get() {
            Some((its_size, scene)) if its_size == size => scene,
            _ => Scene::new(size),
        });
        view! { <Board label=label!(board_label, n = size.get()) names=preferences.names(size) scene /> }
    };
    view! { <Keyed by=move || size.get()>{board(size.get())}</Keyed> }
}
