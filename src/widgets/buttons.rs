use leptos::prelude::*;
use nqueens_player::Direction;

use super::{Glyph, Icon};
use crate::platform::browser::files::Download;
use crate::platform::browser::{Slot, clipboard, sleep};
use crate::platform::notices::{Notices, Topic};

const CONFIRMATION_SECONDS: f64 = 1.5;

#[component]
pub fn Button(
    label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] primary: bool,
    #[prop(optional)] small: bool,
) -> impl IntoView {
    view! {
        <button type="button" class:primary=primary class:small=small on:click=move |_| on_press.run(())>
            {label}
        </button>
    }
}

#[component]
pub fn IconButton(
    icon: Icon,
    label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    /// Dims a button that has nothing to do. It is not disabled, because a disabled button would drop the focus.
    #[prop(optional, into)]
    idle: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="icon"
            class:idle=idle
            aria-label=label
            title=label
            on:click=move |_| on_press.run(())
        >
            <Glyph icon />
        </button>
    }
}

/// A button that shows its label, or only its icon where the screen is narrow.
#[component]
pub fn LabelledButton(icon: Icon, label: Signal<String>, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! {
        <button type="button" class="labelled" on:click=move |_| on_press.run(())>
            <Glyph icon />
            <span>{label}</span>
        </button>
    }
}

/// A small toggle button.
#[component]
pub fn Toggle(
    label: Signal<String>,
    #[prop(into)] pressed: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="small"
            aria-pressed=move || pressed.get().to_string()
            on:click=move |_| on_press.run(())
        >
            {label}
        </button>
    }
}

/// Copies `text`, and says so on the button for a moment.
#[component]
pub fn CopyButton(#[prop(into)] text: Signal<String>, #[prop(optional)] small: bool) -> impl IntoView {
    let notices = Notices::from_context();
    let has_copied = RwSignal::new(false);
    let copying = Slot::new();
    let copy = move || {
        copying.start(async move {
            if clipboard::copy(&text.get_untracked()).await {
                has_copied.set(true);
                sleep(CONFIRMATION_SECONDS).await;
                has_copied.set(false);
            } else {
                notices.show(Topic::Input, || t!(copy_refused));
            }
        });
    };
    let label = Signal::derive(move || if has_copied.get() { t!(copied) } else { t!(copy) });
    view! { <Button small label on_press=copy /> }
}

/// Saves `text` as a file. It is read only when the button is pressed.
#[component]
pub fn SaveButton(
    label: Signal<String>,
    #[prop(into)] file_name: Signal<String>,
    #[prop(into)] text: Signal<String>,
) -> impl IntoView {
    let notices = Notices::from_context();
    let save = move || {
        if Download::of(text.get_untracked().as_bytes()).save(&file_name.get_untracked()).is_err() {
            notices.show(Topic::Input, || t!(save_failed));
        }
    };
    view! { <Button label on_press=save /> }
}

/// A pair of buttons that make a move backwards and forwards.
#[component]
pub fn BothWays(
    caption: Signal<String>,
    back: Signal<String>,
    forward: Signal<String>,
    #[prop(into)] go: Callback<Direction>,
) -> impl IntoView {
    view! {
        <div class="stepper">
            <IconButton icon=Icon::Previous label=back on_press=move || go.run(Direction::Back) />
            <span aria-hidden="true">{caption}</span>
            <IconButton icon=Icon::Next label=forward on_press=move || go.run(Direction::Forward) />
        </div>
    }
}
