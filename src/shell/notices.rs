use leptos::prelude::*;

use crate::app::{App, Notice};
use crate::widgets::{Icon, button, icon_button};

#[component]
pub fn Notices() -> impl IntoView {
    let notices = App::get().notices;
    let toast = move |Notice { topic, text, retries }: Notice| {
        let can_retry = !retries.is_empty();
        let retry = move || {
            notices.clear(topic);
            retries.iter().for_each(|retry| retry());
        };
        view! {
            <div class="toast" role="alert">
                <p>{text}</p>
                {can_retry.then(|| button("", t!(retry), retry))}
                {icon_button(Icon::Close, t!(dismiss), false.into(), move || notices.clear(topic))}
            </div>
        }
    };
    view! { <div class="notices">{move || notices.0.get().into_iter().map(toast).collect::<Vec<_>>()}</div> }
}
