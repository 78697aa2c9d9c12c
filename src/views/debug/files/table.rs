//! The table of files, which fills in as they are checked.

use leptos::prelude::*;
use nqueens_debugger::{FaultCause, Outcome, Verdict};
use nqueens_engine::BoardSize;

use super::{CheckedFile, OpenedFiles, csv};
use crate::i18n::names::Names;
use crate::i18n::{capitalised, sentences};
use crate::model::{Choice, Labels};
use crate::platform::browser::debug_tools::Tools;
use crate::platform::browser::files::Download;
use crate::platform::browser::{Slot, address};
use crate::platform::notices::{Notices, Topic};
use crate::route::link::{DebugLink, Link, Options, ViewLink};
use crate::route::{Preferences, Router};
use crate::views::debug::draft::Draft;
use crate::views::debug::examination::{Examination, RunPhase};
use crate::views::debug::{progress, sharing, verdict_wording, wording, writing};
use crate::widgets::{Button, Icon, IconButton, ProgressBar};

impl CheckedFile {
    fn verdict(&self) -> Option<&Verdict> {
        self.result.as_ref()?.as_ref().ok()
    }

    /// The file's word for `data-diagnosis`, once it has had its turn.
    fn diagnosis(&self) -> Option<&'static str> {
        Some(self.result.as_ref()?.as_ref().map_or("undecided", |verdict| verdict.outcome.word()))
    }

    fn language_name(&self) -> String {
        self.program.runtime.language().map_or_else(|| t!(other_language), |language| language.name.to_owned())
    }

    fn headline(&self) -> Option<String> {
        Some(self.result.as_ref()?.as_ref().map_or_else(|_| t!(verdict_undecided), verdict_wording::headline))
    }

    /// The one sentence that says most about the verdict.
    fn sentence(&self, labels: Labels) -> Option<String> {
        let verdict = match self.result.as_ref()? {
            Ok(verdict) => verdict,
            Err(trouble) => return Some(wording::trouble(trouble, self.program.runtime.language())),
        };
        if let (Outcome::Error(_, ending), Some(message)) =
            (&verdict.outcome, verdict_wording::error_message(&verdict.outcome))
        {
            let message = message.lines().next().unwrap_or_default().to_owned();
            return Some(
                ending
                    .line()
                    .filter(|&line| line > 0)
                    .map_or(message.clone(), |line| t!(error_on_line, line = line, message = message)),
            );
        }
        let finding = verdict
            .finding
            .as_ref()
            .filter(|finding| finding.cause != FaultCause::WrongResult)
            .zip(self.size_of_finding);
        let cause = finding
            .map(|(finding, size)| capitalised(&wording::finding(finding, Names::new(size, labels))).replace('*', ""));
        Some(
            cause
                .or_else(|| verdict_wording::evidence(verdict))
                .unwrap_or_else(|| verdict_wording::checked(verdict, None)),
        )
    }

    async fn link(&self, tools: &Tools) -> Option<String> {
        let code = Some(sharing::code_of(&self.program.source, tools).await?);
        let debug = DebugLink { runtime: Some(self.program.runtime), code, ..DebugLink::default() };
        let size = self.verdict().and_then(|verdict| verdict.outcome.failing_size()).unwrap_or(BoardSize::CHESS);
        Some(address::with_hash(&Link::new(ViewLink::Debug(debug), size, Options::default()).to_string()))
    }
}

async fn csv_of(files: Vec<CheckedFile>, labels: Labels, tools: Tools) -> String {
    let mut rows = vec![["file", "language", "diagnosis", "verdict", "sentence", "link"].map(String::from)];
    for file in files {
        let (headline, sentence) = untrack(|| (file.headline(), file.sentence(labels)));
        rows.push([
            file.name.clone(),
            file.program.runtime.word().to_owned(),
            file.diagnosis().unwrap_or_default().to_owned(),
            headline.unwrap_or_default(),
            sentence.unwrap_or_default(),
            file.link(&tools).await.unwrap_or_default(),
        ]);
    }
    csv::table(rows)
}

#[component]
pub(in crate::views::debug) fn FilesTable(batch: OpenedFiles, draft: Draft, examination: Examination) -> impl IntoView {
    let (notices, preferences) = (Notices::from_context(), Preferences::from_context());
    let ids = Memo::new(move |_| batch.files.with(|files| files.iter().map(|file| file.id).collect::<Vec<_>>()));
    let count_of = move |is_counted: fn(&CheckedFile) -> bool| {
        batch.files.with(|files| files.iter().filter(|file| is_counted(file)).count())
    };
    let checked = Memo::new(move |_| count_of(|file| file.result.is_some()));
    let is_unfinished = move || checked.get() < batch.count();
    let tally = move || {
        let right = count_of(|file| file.diagnosis() == Some("right"));
        t!(files_tally, checked = checked.get(), count = batch.count(), right = right)
    };
    let saving = Slot::new();
    let save = move || {
        let Some(tools) = untrack(|| examination.tools()) else { return };
        let name = if untrack(is_unfinished) { "verdicts-partial.csv" } else { "verdicts.csv" };
        let table = csv_of(batch.files.get_untracked(), untrack(|| preferences.labels()), tools);
        saving.start(async move {
            if Download::of(table.await.as_bytes()).save(name).is_err() {
                notices.show(Topic::Input, || t!(save_failed));
            }
        });
    };
    let download = move || {
        let phase @ RunPhase::Downloading(_) = batch.phase.get() else { return None };
        let language = batch.with_file(batch.next_file()?, CheckedFile::language_name)?;
        Some(progress::text(&phase, &language))
    };
    let stop_label = Signal::derive(move || if batch.is_stopped.get() { t!(go_on) } else { t!(stop) });
    view! {
        <section class="card batch" aria-label=label!(files)>
            <div class="actions">
                <h2>{label!(files)}</h2>
                <p class="note" role="status">
                    {move || sentences([tally()].into_iter().chain(download()))}
                </p>
                <Show when=is_unfinished>
                    <ProgressBar label=label!(files) done=move || Some(checked.get() as f64 / batch.count() as f64) />
                    <Button
                        small=true
                        label=stop_label
                        on_press=move || batch.is_stopped.update(|is_stopped| *is_stopped = !*is_stopped)
                    />
                </Show>
                <Button small=true label=label!(save_csv) on_press=save />
                <IconButton icon=Icon::Close label=label!(close) on_press=move || batch.is_shown.set(false) />
            </div>
            <div class="rows-of-files">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{label!(file)}</th>
                            <th scope="col">{label!(file_language)}</th>
                            <th scope="col">{label!(verdict)}</th>
                            <th scope="col">{label!(file_sentence)}</th>
                        </tr>
                    </thead>
                    <tbody>
                        <For each=move || ids.get() key=|&id| id let:id>
                            <Row id batch draft examination />
                        </For>
                    </tbody>
                </table>
            </div>
        </section>
    }
}

#[component]
fn Row(id: u32, batch: OpenedFiles, draft: Draft, examination: Examination) -> impl IntoView {
    let (router, preferences) = (Router::from_context(), Preferences::from_context());
    let name = untrack(|| batch.with_file(id, |file| file.name.clone()));
    let diagnosis = Memo::new(move |_| batch.with_file(id, CheckedFile::diagnosis).flatten());
    // A row changes once, when its diagnosis comes, so it does not follow the changes of the other rows.
    let text = move |read: fn(&CheckedFile, Labels) -> Option<String>| {
        move || {
            diagnosis.track();
            batch.files.with_untracked(|files| read(files.iter().find(|file| file.id == id)?, preferences.labels()))
        }
    };
    let open = move |_| {
        let Some(CheckedFile { name, program, .. }) = untrack(|| batch.with_file(id, Clone::clone)) else { return };
        writing::go_to(router, None);
        examination.run_once_opened();
        draft.open_file(&name, program);
        batch.is_shown.set(false);
    };
    let finished_name = name.clone();
    view! {
        <tr data-file=move || diagnosis.get().and(finished_name.clone()) data-diagnosis=diagnosis>
            <th scope="row">
                <button type="button" on:click=open>
                    {name}
                </button>
            </th>
            <td>{text(|file, _| Some(file.language_name()))}</td>
            <td class="headline">{text(|file, _| file.headline())}</td>
            <td>{text(CheckedFile::sentence)}</td>
        </tr>
    }
}
