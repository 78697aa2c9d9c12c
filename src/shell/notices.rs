use leptos::prelude::*;

use crate::platform::notices::{Notices, Topic};
use crate::widgets::{Button, Icon, IconButton};

#[component]
pub fn NoticeList() -> impl IntoView {
    let notices = Notices::from_context();
    view! {
        <div class="notices">
            <For each=move || notices.topics() key=|&topic| topic let:topic>
                <Toast notices topic />
            </For>
        </div>
    }
}

#[component]
fn Toast(notices: Notices, topic: Topic) -> impl IntoView {
    let text = move || notices.on_topic(topic).map(|notice| (notice.text)());
    let act = move || {
        let actions = untrack(|| notices.on_topic(topic)).map_or(Vec::new(), |notice| notice.actions);
        notices.clear(topic);
        for action in actions {
            // The task that owns this action may have been disposed.
            action.try_run(());
        }
    };
    let action_label = match topic {
        Topic::Worker => Some(label!(retry)),
        Topic::Release => Some(label!(reload)),
        Topic::Link | Topic::Input | Topic::Storage | Topic::Language | Topic::Program | Topic::Unsaved => None,
    };
    let is_good_news = matches!(topic, Topic::Release | Topic::Program);
    view! {
        <div class="toast" role=if is_good_news { "status" } else { "alert" }>
            <p>{text}</p>
            {action_label.map(|label| view! { <Button label on_press=act /> })}
            <IconButton icon=Icon::Close label=label!(dismiss) on_press=move || notices.clear(topic) />
        </div>
    }
}
