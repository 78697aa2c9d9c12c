//! Messages about bad input and failures.

use std::sync::Arc;

use leptos::prelude::*;
use nqueens_engine::BoardSize;

use crate::link::{Fault, RACERS};
use crate::pool::Failure;
use crate::text::excerpt;

/// A new message replaces the last one on its topic.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Link,
    Input,
    Worker,
    Storage,
}

#[derive(Clone)]
pub struct Notice {
    pub topic: Topic,
    pub text: String,
    /// What the Retry button does. There may be several failed jobs behind one message.
    pub retries: Vec<Arc<dyn Fn() + Send + Sync>>,
}

#[derive(Clone, Copy)]
pub struct Notices(pub RwSignal<Vec<Notice>>);

impl Notices {
    pub fn new() -> Self {
        Self(RwSignal::default())
    }

    pub fn show(self, topic: Topic, text: String) {
        self.clear(topic);
        self.0.write().push(Notice { topic, text, retries: Vec::new() });
    }

    pub fn clear(self, topic: Topic) {
        self.0.try_maybe_update(|notices| {
            let before = notices.len();
            notices.retain(|notice| notice.topic != topic);
            (notices.len() < before, ())
        });
    }

    /// Reports a failed job, with a button that calls `retry`. The message goes when the view does.
    pub fn failure(self, failure: Failure, retry: impl Fn() + Send + Sync + 'static) {
        let mut notices = self.0.write();
        match notices.iter_mut().find(|notice| notice.topic == Topic::Worker) {
            Some(notice) => notice.retries.push(Arc::new(retry)),
            None => {
                let text = if failure == Failure::Stale { t!(worker_stale) } else { t!(worker_died) };
                notices.push(Notice { topic: Topic::Worker, text, retries: vec![Arc::new(retry)] });
            }
        }
    }

    pub fn link_faults(self, faults: &[Fault]) {
        if !faults.is_empty() {
            self.show(Topic::Link, faults.iter().map(describe).collect::<Vec<_>>().join(" "));
        }
    }
}

pub fn describe(fault: &Fault) -> String {
    let (min, max) = (BoardSize::MIN.get(), BoardSize::MAX.get());
    match fault {
        Fault::View(value) => t!(bad_view, value = excerpt(value)),
        Fault::Size(value) if value.trim().is_empty() => t!(no_size, min = min, max = max),
        Fault::Size(value) => t!(bad_size, value = excerpt(value), min = min, max = max),
        Fault::Racers(value) => t!(bad_racers, value = excerpt(value), max = RACERS.end()),
        Fault::Choice { name, value, choices } => {
            t!(bad_choice, name = name, value = excerpt(value), choices = choices)
        }
        Fault::Number { name, value, least } => t!(bad_number, name = name, value = excerpt(value), least = least),
        Fault::Square { name, value, size } => t!(bad_square, name = name, value = excerpt(value), n = size.get()),
    }
}
