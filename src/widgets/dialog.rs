use leptos::html::Dialog;
use leptos::prelude::*;

use super::{Icon, icon_button, remount};

/// A modal dialog. Its content exists only while it is open.
pub fn dialog(
    class: &'static str,
    title: String,
    open: RwSignal<bool>,
    content: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let content = Callback::new(move |()| content());
    opened(class, title, open, content)
}

fn opened(class: &'static str, title: String, open: RwSignal<bool>, content: Callback<(), AnyView>) -> AnyView {
    let build = move || {
        if !open.get() {
            return ().into_any();
        }
        let element = NodeRef::<Dialog>::new();
        Effect::new(move |_| element.get().map(|dialog| dialog.show_modal().is_ok()));
        // Closing it the browser's way gives the focus back to the button that opened it.
        let close = move || element.get_untracked().iter().for_each(|dialog| dialog.close());
        view! {
            <dialog
                node_ref=element
                class=class
                aria-label=title.clone()
                on:close=move |_| open.set(false)
                on:pointerdown=move |event| if event.target() == event.current_target() { close() }
            >
                <div>
                    <div class="heading">
                        <h2>{title.clone()}</h2>
                        {icon_button(Icon::Close, t!(close), false.into(), close)}
                    </div>
                    {content.run(())}
                </div>
            </dialog>
        }
        .into_any()
    };
    remount(move || open.get(), build)
}
