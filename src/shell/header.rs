use leptos::ev::MouseEvent;
use leptos::prelude::*;
use nqueens_engine::BoardSize;

use super::keys::KeyList;
use super::present::PresentButton;
use super::settings::SettingsButton;
use super::share::ShareButton;
use crate::i18n::names::view_name;
use crate::i18n::number;
use crate::model::{Choice, Mode, View};
use crate::platform::browser::screen;
use crate::platform::notices::{Notices, Topic};
use crate::route::link::{Link, LinkFault, WatchLink};
use crate::route::{Outlets, Router, describe_fault};
use crate::views::watch::StrategyMenu;
use crate::widgets::{Icon, IconButton, NumberField};

#[component]
pub fn Header(presenting: RwSignal<bool>) -> impl IntoView {
    let router = Router::from_context();
    let is_worksheet = router.select(|watch: &WatchLink| watch.mode == Some(Mode::Worksheet));
    let is_watch = router.select(|link: &Link| link.view() == View::Watch);
    let narrow = screen::is_narrow();
    let keys_open = RwSignal::new(false);
    view! {
        <header class="top">
            <h1>
                <span class="queen-icon"></span>
                <span class="name">{label!(title)}</span>
            </h1>
            <nav aria-label=label!(views)>{View::ALL.iter().map(|&view| view! { <Tab view /> }).collect_view()}</nav>
            <div class="tools">
                <SizeControl />
                <Show when=move || is_watch.get() && !is_worksheet.get() && !narrow.get()>
                    <StrategyMenu />
                </Show>
                <Show when=move || !is_worksheet.get()>
                    <PresentButton presenting />
                </Show>
                <ShareButton />
                <SettingsButton keys_open />
            </div>
            <KeyList open=keys_open />
        </header>
    }
}

#[component]
fn Tab(view: View) -> impl IntoView {
    let router = Router::from_context();
    let is_current = router.select(move |link: &Link| link.view() == view);
    let on_click = move |event: MouseEvent| {
        if is_current.get_untracked() {
            event.prevent_default();
        } else {
            // Update the address before leaving, so that Back returns to this view as it is now.
            router.write_address();
        }
    };
    view! {
        <a
            href=move || router.link_to(view).to_string()
            aria-current=move || is_current.get().then_some("page")
            on:click=on_click
        >
            {move || view_name(view)}
        </a>
    }
}

#[component]
fn SizeControl() -> impl IntoView {
    let router = Router::from_context();
    let notices = Notices::from_context();
    let outlets = Outlets::from_context();
    let size = router.select(|link: &Link| link.size);
    let smaller = move || BoardSize::new(size.get().get() - 1).ok();
    let larger = move || BoardSize::new(size.get().get() + 1).ok();
    let resize = move |wanted: Option<BoardSize>| {
        notices.clear(Topic::Input);
        if let Some(wanted) = wanted.filter(|&wanted| wanted != size.get_untracked()) {
            router.open(outlets.link_for_size(&router.link(), wanted));
        }
    };
    let on_enter = move |text: String| match number::board_size(&text) {
        Some(size) => resize(Some(size)),
        None => notices.show(Topic::Input, move || describe_fault(&LinkFault::Size(text.clone()))),
    };
    view! {
        <div class="size">
            <span aria-hidden="true">{label!(board_size)}</span>
            <div class="stepper">
                <IconButton
                    icon=Icon::Minus
                    label=label!(smaller_board)
                    idle=move || smaller().is_none()
                    on_press=move || resize(smaller())
                />
                <NumberField
                    label=label!(board_size)
                    value=move || size.get().get().to_string()
                    width=3_usize
                    on_enter
                />
                <IconButton
                    icon=Icon::Plus
                    label=label!(larger_board)
                    idle=move || larger().is_none()
                    on_press=move || resize(larger())
                />
            </div>
        </div>
    }
}
