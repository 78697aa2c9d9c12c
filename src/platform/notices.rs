//! Messages about bad input and failures.

use std::sync::Arc;

use leptos::prelude::*;

use crate::platform::lasting::Lasting;

/// A new message replaces the last one on its topic.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    Link,
    Input,
    Worker,
    Storage,
    Language,
    Release,
    /// Where the program went that was in the editor.
    Program,
    /// A program that storage has refused.
    Unsaved,
}

#[derive(Clone)]
pub struct Notice {
    pub topic: Topic,
    /// A function, so that the message follows a change of language. It may outlast its view, so it
    /// must not read the view's signals.
    pub text: Arc<dyn Fn() -> String + Send + Sync>,
    /// What its button does. There may be several failed tasks behind one message.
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

    /// Shows a message with a button, which does `action` and any earlier ones on the topic.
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

    fn put(self, notice: Notice) {
        self.clear(notice.topic);
        self.0.update(|notices| notices.push(notice));
    }
}
