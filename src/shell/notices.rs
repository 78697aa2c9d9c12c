use leptos::prelude::*;

use crate::app::{App, Notice, Topic};
use crate::widgets::{Icon, button, icon_button};

#[component]
pub fn Notices() -> impl IntoView {
    let notices = App::get().notices;
    let toast = move |Notice { topic, text, actions }: Notice| {
        let has_action = !actions.is_empty();
        let (role, label) = if topic == Topic::Update { ("status", t!(reload)) } else { ("alert", t!(retry)) };
        let act = move || {
            notices.clear(topic);
            actions.iter().for_each(|action| action());
        };
        view! {
            <div class="toast" role=role>
                <p>{text}</p>
                {has_action.then(|| button("", label, act))}
                {icon_button(Icon::Close, t!(dismiss), false.into(), move || notices.clear(topic))}
            </div>
        }
    };
    view! { <div class="notices">{move || notices.0.get().into_iter().map(toast).collect::<Vec<_>>()}</div> }
}
