//! Messages about bad input and failures.

use std::sync::Arc;

use leptos::prelude::*;
use nqueens_engine::BoardSize;

use crate::link::{Fault, RACERS};
use crate::pool::Failure;
use crate::text::{excerpt, sentences};

/// A new message replaces the last one on its topic.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Link,
    Input,
    Worker,
    Storage,
    Update,
}

#[derive(Clone)]
pub struct Notice {
    pub topic: Topic,
    pub text: String,
    /// What its button does. There may be several failed jobs behind one message.
    pub actions: Vec<Arc<dyn Fn() + Send + Sync>>,
}

#[derive(Clone, Copy)]
pub struct Notices(pub RwSignal<Vec<Notice>>);

impl Notices {
    pub fn new() -> Self {
        Self(RwSignal::default())
    }

    pub fn show(self, topic: Topic, text: String) {
        self.clear(topic);
        self.0.write().push(Notice { topic, text, actions: Vec::new() });
    }

    pub fn clear(self, topic: Topic) {
        self.0.try_maybe_update(|notices| {
            let before = notices.len();
            notices.retain(|notice| notice.topic != topic);
            (notices.len() < before, ())
        });
    }

    /// Reports a failed job, with a button that calls `retry`. The message goes when the view does.
    pub fn failure(self, _: Failure, retry: impl Fn() + Send + Sync + 'static) {
        self.offer(Topic::Worker, t!(worker_died), Arc::new(retry));
    }

    pub fn offer(self, topic: Topic, text: String, action: Arc<dyn Fn() + Send + Sync>) {
        let mut notices = self.0.write();
        match notices.iter_mut().find(|notice| notice.topic == topic) {
            Some(notice) => notice.actions.push(action),
            None => notices.push(Notice { topic, text, actions: vec![action] }),
        }
    }

    pub fn link_faults(self, faults: &[Fault]) {
        if !faults.is_empty() {
            self.show(Topic::Link, sentences(&faults.iter().map(describe).collect::<Vec<_>>()));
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
