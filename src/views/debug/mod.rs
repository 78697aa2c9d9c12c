//! The Debug view: where does my own program go wrong?

mod background;
mod code_editor;
mod code_text;
mod draft;
mod examination;
mod examples;
mod files;
mod follow_up;
mod hints;
mod notebook;
mod program_card;
mod program_list;
mod programs;
mod progress;
mod replay;
mod scene;
mod sentence;
mod setup;
mod sharing;
mod speed;
mod state;
mod verdict;
mod verdict_wording;
mod ways_in;
mod wording;
mod writing;

use draft::Draft;
use examination::Examination;
use files::{FilesTable, OpenedFiles};
use leptos::prelude::*;
use nqueens_player::{Speed, Spread};
use program_card::ProgramCard;
use replay::ShownRun;
use speed::SpeedCard;
use state::StateCards;
use verdict::VerdictCard;
use web_sys::File;

use crate::model::DebugPane;
use crate::platform::browser::files::on_drop_of_several;
use crate::platform::browser::{folders, screen};
use crate::platform::lasting::Lasting;
use crate::platform::notices::Notices;
use crate::platform::reactive::depend_on;
use crate::platform::task::SharedPool;
use crate::playback::{DetailSwitch, FarSeekCard, PathTree, PlaybackControls};
use crate::route::link::DebugLink;
use crate::route::{DataAttributes, Handover, Outlets, Preferences, Router};
use crate::widgets::board::Board;
use crate::widgets::{Button, Card, FileField, FilePicker, Keyed, SolutionTicks, Speech, Toggle};

/// What Debug keeps while the user is in another view.
#[derive(Clone, Copy)]
pub struct DebugMemory {
    draft: Draft,
    examination: Examination,
    breakpoints: Lasting<Vec<u32>>,
    speed: Lasting<Speed>,
    batch: OpenedFiles,
    /// Whether the pane that needs measurements is on screen.
    shows_speed: Lasting<bool>,
}

impl DebugMemory {
    pub fn start() -> Self {
        let draft = Draft::start();
        let (examination, batch, shows_speed) = (Examination::new(draft), OpenedFiles::default(), Lasting::default());
        background::start(examination, batch, shows_speed);
        Self { draft, examination, breakpoints: Lasting::default(), speed: Lasting::default(), batch, shows_speed }
    }
}

#[component]
pub fn Debug(memory: DebugMemory) -> impl IntoView {
    let DebugMemory { draft, examination, breakpoints, batch, shows_speed, .. } = memory;
    let router = Router::from_context();
    let pane = router.select(|debug: &DebugLink| debug.pane);
    examination.load_tools();
    if let Some(source) = Handover::from_context().take() {
        draft.open(source);
        examination.start_afresh();
        breakpoints.set(Vec::new());
    }
    sharing::start(draft, examination);
    writing::start(draft, examination);
    Effect::new(move || shows_speed.set(pane.get() == DebugPane::Speed));
    on_cleanup(move || shows_speed.set(false));
    router.on_open(move |link| {
        // A link that brings something to look at must not open behind the table.
        if link.part::<DebugLink>().code.is_some() || link.part::<DebugLink>().stage.is_some() {
            batch.is_shown.set(false);
        }
    });
    let (notices, pool) = (Notices::from_context(), expect_context::<SharedPool>().pool);
    let open = move |chosen| files::opening::open(chosen, draft, batch, notices, pool.get_value());
    on_drop_of_several(move |data| {
        let dropped = folders::dropped(&data);
        wasm_bindgen_futures::spawn_local(async move { open(dropped.await) });
    });
    let picker = FilePicker::default();
    let on_open = move |files: Vec<File>| open(files.into_iter().map(folders::with_path).collect());
    let replay = ShownRun::start(memory);
    let ShownRun { playback, names, .. } = replay;
    Outlets::from_context().show_attributes(move || attributes(replay, examination, pane.get()));

    let preferences = Preferences::from_context();
    let scene = Memo::new(move |_| scene::of_place(replay, preferences));
    let spread = move || {
        depend_on(replay.recording);
        playback.ask(|timeline| timeline.spread()).unwrap_or(Spread::Ticks(Vec::new()))
    };
    let sentence = Memo::new(move |_| sentence::of_place(replay));
    let shows_table = move || batch.is_shown.get();
    let has_results = move || examination.program().is_some() || batch.count() > 0 || pane.get() == DebugPane::Speed;
    let switch = move |label, wanted: DebugPane| {
        let press = move || {
            router.change(|debug: &mut DebugLink| debug.pane = wanted);
            screen::scroll_parent_to(".results");
        };
        view! { <Toggle label pressed=move || pane.get() == wanted on_press=press /> }
    };
    let content = move || match pane.get() {
        DebugPane::State => view! { <StateCards replay /> }.into_any(),
        DebugPane::Tree => view! { <TreeCard replay /> }.into_any(),
        DebugPane::Speed => view! { <SpeedCard examination /> }.into_any(),
    };
    view! {
        <Keyed by=shows_table>{shows_table().then(|| view! { <FilesTable batch draft examination /> })}</Keyed>
        <div
            class="view debug"
            hidden=shows_table
            class:blank=move || !has_results()
            class:measuring=move || pane.get() == DebugPane::Speed
        >
            <div class="stage">
                <Board label=label!(board_label, n = names.get().size.get()) names scene />
            </div>
            <div class="speech">
                <Speech sentence muted=move || playback.is_playing() />
            </div>
            <PlaybackControls playback above_timeline=move || view! { <SolutionTicks spread /> }>
                <DetailSwitch playback label=label!(every_line) />
            </PlaybackControls>
            <div class="desk">
                <VerdictCard replay draft examination picker />
                <ProgramCard replay draft examination breakpoints picker>
                    <FileField picker multiple=true on_open />
                </ProgramCard>
                <div class="results" hidden=move || !has_results()>
                    <div class="switches">
                        <div>
                            {switch(label!(tab_state), DebugPane::State)} {switch(label!(tab_tree), DebugPane::Tree)}
                            {switch(label!(tab_speed), DebugPane::Speed)} <Show when=move || { batch.count() > 0 }>
                                <Button small=true label=label!(files) on_press=move || batch.is_shown.set(true) />
                            </Show>
                        </div>
                    </div>
                    <div class="state">
                        <Keyed by=move || (
                            pane.get(),
                            (pane.get() == DebugPane::Tree).then(|| names.get().size),
                        )>{content()}</Keyed>
                    </div>
                </div>
            </div>
            <FarSeekCard playback />
        </div>
    }
}

fn attributes(replay: ShownRun, examination: Examination, pane: DebugPane) -> DataAttributes {
    // A script may read the steps as soon as it sees the verdict, so the two attributes appear together.
    let verdict = examination.verdict().filter(|_| !examination.is_stale() && !examination.awaits_recording());
    // The verdict is about the latest recording, so it is held back until the playback has loaded that.
    let verdict = verdict.filter(|_| replay.recording.get() == examination.recording());
    let playhead = replay.recording.read().as_ref().map(|_| replay.playback.playhead());
    let luck = verdict.as_ref().and_then(|verdict| verdict.total_luck());
    let profile = examination.profile().filter(|_| pane == DebugPane::Speed && verdict.is_some());
    DataAttributes {
        line: examination.mend().filter(|_| verdict.is_some()).map(|mend| mend.changes[0].line),
        is_mending: verdict.is_some() && examination.is_mending(),
        cost: profile.as_ref().and_then(|profile| Some(profile.cost()?.lines_per_placement().round() as u64)),
        hot_line: profile.and_then(|profile| Some(profile.hot_line()?.0)),
        diagnosis: verdict.as_ref().map(|verdict| verdict.outcome.word()),
        runs: luck.map(|(runs, _)| runs),
        solved: luck.map(|(_, solved)| solved),
        fault: verdict.and_then(|verdict| verdict.finding).map(|finding| finding.cause.word()),
        ..playhead.map(DataAttributes::of_playhead).unwrap_or_default()
    }
}

#[component]
fn TreeCard(replay: ShownRun) -> impl IntoView {
    let ShownRun { playback, frame, recording, names, .. } = replay;
    let order = move || recording.get().map(|recording| recording.order()).unwrap_or_default();
    let has_no_tree = move || recording.get().is_some_and(|recording| !recording.has_tree);
    view! {
        <Card class="tree" title=label!(search_tree)>
            <p class="note">{move || has_no_tree().then(|| t!(no_tree))}</p>
            <PathTree playback frame names=Memo::new(move |_| names.get().by(order())) />
        </Card>
    }
}
