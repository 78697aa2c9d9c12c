//! Messages about bad input and failures.

use std::sync::Arc;

use leptos::prelude::*;

use crate::platform::lasting::Lasting;

/// What a message is about. A new message replaces the last one on the same topic.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    Link,
    Input,
    Worker,
    Storage,
    Language,
    Release,
    /// Says where to find a program that another has replaced in the editor.
    Program,
    /// Warns that a program could not be stored.
    Unsaved,
}

#[derive(Clone)]
pub struct Notice {
    pub topic: Topic,
    /// The text is a function, so that it follows a change of language. A message may live longer than its view, so the
    /// function must not read the view's signals.
    pub text: Arc<dyn Fn() -> String + Send + Sync>,
    /// The actions that the message's button runs. One message may stand for several failed tasks.
    pub actions: Vec<Callback<()>>,
}

#[derive(Clone, Copy, Default)]
pub struct Notices(Lasting<Vec<Notice>>);

impl Notices {
    pub fn from_context() -> Self {
        expect_context()
    }

    pub fn topics(self) -> Vec<Topic> {
        self.0.with(|notices| notices.iter().map(|notice| notice.topic).collect())
    }

    pub fn on_topic(self, topic: Topic) -> Option<Notice> {
        self.0.with(|notices| notices.iter().find(|notice| notice.topic == topic).cloned())
    }

    pub fn show(self, topic: Topic, text: impl Fn() -> String + Send + Sync + 'static) {
        self.put(Notice { topic, text: Arc::new(text), actions: Vec::new() });
    }

    /// Shows a message with a button, which runs `action` and any earlier actions on the same topic.
    pub fn offer(self, topic: Topic, text: fn() -> String, action: Callback<()>) {
        let mut actions = untrack(|| self.on_topic(topic)).map_or(Vec::new(), |notice| notice.actions);
        actions.push(action);
        self.put(Notice { topic, text: Arc::new(text), actions });
    }

    pub fn clear(self, topic: Topic) {
        if untrack(|| self.topics()).contains(&topic) {
            self.0.update(|notices| notices.retain(|notice| notice.topic != topic));
        }
    }

    /// Takes one action back from a message's button, and removes a message that has none left.
    pub fn withdraw(self, topic: Topic, action: Callback<()>) {
        let Some(mut notice) = untrack(|| self.on_topic(topic)) else { return };
        notice.actions.retain(|other| !other.matches(&action));
        if notice.actions.is_empty() { self.clear(topic) } else { self.put(notice) }
    }

    fn put(self, notice: Notice) {
        self.clear(notice.topic);
        self.0.update(|notices| notices.push(notice));
    }
}
