use leptos::html;
use leptos::prelude::*;
use web_sys::Event;

use super::{Icon, IconButton, Keyed};
use crate::platform::browser::focus;

/// A modal dialog. Its content exists only while it is open.
#[component]
pub fn Dialog(
    title: Signal<String>,
    open: RwSignal<bool>,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = move || {
        let children = children.clone();
        view! {
            <OpenDialog title class on_close=move || open.set(false)>
                {children()}
            </OpenDialog>
        }
    };
    view! { <Keyed by=move || open.get()>{open.get().then(&dialog)}</Keyed> }
}

#[component]
fn OpenDialog(
    title: Signal<String>,
    class: &'static str,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    focus::return_after_removal();
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        if let Some(dialog) = element.get() {
            _ = dialog.show_modal();
        }
    });
    // Closing it the browser's way gives the focus back to the button that opened it.
    let close = move || {
        if let Some(dialog) = element.get_untracked() {
            dialog.close();
        }
    };
    // Close on the click, not on the press, or a finger's click would go to the page beneath. A drag that starts inside
    // and ends on the backdrop also counts as a click, and must not close the dialog.
    let is_on_backdrop = |event: &Event| event.target() == event.current_target();
    let pressed_on_backdrop = StoredValue::new(false);
    let on_click = move |event: leptos::ev::MouseEvent| {
        if is_on_backdrop(&event) && pressed_on_backdrop.get_value() {
            close();
        }
    };
    view! {
        <dialog
            node_ref=element
            class=class
            aria-label=title
            on:close=move |_| _ = on_close.try_run(())
            on:pointerdown=move |event| pressed_on_backdrop.set_value(is_on_backdrop(&event))
            on:click=on_click
        >
            <div>
                <div class="heading">
                    <h2>{title}</h2>
                    <IconButton icon=Icon::Close label=label!(close) on_press=close />
                </div>
                {children()}
            </div>
        </dialog>
    }
}
