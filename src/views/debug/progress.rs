//! Tells the user what a run will download, and what it is doing while she waits.

use leptos::prelude::*;
use nqueens_trace::Runtime;

use super::examination::{Examination, RunPhase};
use crate::platform::browser::Slot;
use crate::platform::browser::debug_tools::DownloadProgress;
use crate::widgets::{Button, ProgressBar};

const MEGABYTE: f64 = 1e6;

fn megabytes(bytes: f64) -> u64 {
    (bytes / MEGABYTE).ceil() as u64
}

/// Says how much Run will download, before it is pressed. It says nothing once the runtime is kept.
#[component]
pub fn DownloadNotice(runtime: Memo<Runtime>, examination: Examination) -> impl IntoView {
    let wanting = RwSignal::new(None::<(&'static str, f64)>);
    let is_busy = Memo::new(move |_| examination.is_busy());
    let asking = Slot::new();
    Effect::new(move || {
        let (Some(tools), Some(language), false) = (examination.tools(), runtime.get().language(), is_busy.get())
        else {
            asking.cancel();
            return wanting.set(None);
        };
        asking.start(async move { wanting.set(Some((language.name, tools.bytes_to_download(language.word).await))) });
    });
    let text = move || {
        let (language, bytes) = wanting.get().filter(|&(_, bytes)| bytes > 0.0)?;
        Some(t!(download_notice, language = language, megabytes = megabytes(bytes)))
    };
    view! { <p class="note">{text}</p> }
}

pub fn text(phase: &RunPhase, language: &str) -> String {
    match phase {
        RunPhase::Downloading(DownloadProgress { done, total, extra }) => {
            let name = extra.as_ref().and_then(|file| file.split('.').next()).unwrap_or(language);
            t!(loading_runtime, language = name, done = (done / MEGABYTE) as u64, megabytes = megabytes(*total))
        }
        RunPhase::Starting => t!(starting_runtime, language = language),
        RunPhase::Compiling => t!(compiling),
        RunPhase::Judging(size) => t!(judging, n = size.get()),
        RunPhase::Recording | RunPhase::Idle => t!(recording),
    }
}

#[component]
pub fn Progress(examination: Examination) -> impl IntoView {
    let language = move || examination.language().map_or("", |language| language.name);
    let label = Signal::derive(move || text(&examination.phase.get(), language()));
    let done = move || match examination.phase.get() {
        RunPhase::Downloading(download) => Some(download.done / download.total),
        _ => None,
    };
    view! {
        <p class="busy note">
            <ProgressBar label done />
            {label}
            <Show when=move || done().is_some()>
                <Button small=true label=label!(cancel) on_press=move || examination.stop() />
            </Show>
        </p>
    }
}
