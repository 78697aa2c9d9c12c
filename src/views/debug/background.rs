//! The work that the examiner does while the user is not waiting for it: experiments, measurements and other files.
//!
//! The examiner carries out one instruction at a time. A Run always comes first, and ends the job that is under way.
//! That job is then still wanted, so it starts again once the Run is over.

use leptos::prelude::*;

use super::examination::{Examination, ExaminerNews};
use super::files::OpenedFiles;
use super::follow_up::Experiments;
use crate::platform::browser::Slot;
use crate::platform::lasting::Lasting;

#[derive(Clone, Copy, PartialEq)]
enum BackgroundWork {
    Mend,
    Measure,
    /// The file with this id.
    File(u32),
}

pub fn start(examination: Examination, batch: OpenedFiles, shows_speed: Lasting<bool>) {
    let job = Memo::new(move |_| {
        examination.tools().filter(|_| !examination.is_busy())?;
        if examination.is_mending() {
            Some(BackgroundWork::Mend)
        } else if shows_speed.get()
            && examination.can_be_measured()
            && examination.follow_up.with(|it| it.is_measuring())
        {
            Some(BackgroundWork::Measure)
        } else {
            batch.next_file().map(BackgroundWork::File)
        }
    });
    let working = Slot::new();
    Effect::new(move || match job.get() {
        Some(job) => working.start(carry_out(job, examination, batch)),
        None => {
            working.cancel();
            untrack(|| examination.stop_background_job());
        }
    });
}

async fn carry_out(job: BackgroundWork, examination: Examination, batch: OpenedFiles) {
    let instruction = untrack(|| match job {
        BackgroundWork::Mend => examination.instruction_for_mend(),
        BackgroundWork::Measure => examination.instruction_for_measuring(),
        BackgroundWork::File(id) => batch.instruction_for(id),
    });
    let Some(instruction) = instruction else { return };
    if let BackgroundWork::File(id) = job {
        let outcome = examination.ask(&instruction, move |message| batch.hear(id, message)).await;
        return batch.finish(id, outcome.err());
    }
    let hear = move |message: ExaminerNews| {
        if let Some(reply) = message.into_reply() {
            examination.follow_up.update(|follow_up| follow_up.hear(reply));
        }
    };
    _ = examination.ask(&instruction, hear).await;
    // A job that broke down has sent no last reply. It is marked as cancelled, so that the user can start it again.
    examination.follow_up.update(|follow_up| match job {
        BackgroundWork::Mend if follow_up.is_looking() => follow_up.experiments = Experiments::Cancelled,
        BackgroundWork::Measure => follow_up.is_measuring_cancelled = follow_up.is_measuring(),
        _ => {}
    });
}
