//! The header and its dialogs, around the current view.

mod header;
mod keys;
mod language;
mod notices;
mod present;
mod settings;
mod share;

use header::Header;
use leptos::html;
use leptos::prelude::*;
use notices::NoticeList;

use crate::i18n::names::view_name;
use crate::model::View;
use crate::model::settings::THEME;
use crate::platform::browser::{self, boot, screen};
use crate::platform::notices::{Notices, Topic};
use crate::platform::reactive::run_now_and_on_change;
use crate::route::link::Link;
use crate::route::{self, DataAttributes, Outlets, Preferences, Router};
use crate::views::compare::{Compare, CompareMemory};
use crate::views::debug::{Debug, DebugMemory};
use crate::views::solutions::Solutions;
use crate::views::solve::{Solve, SolveMemory};
use crate::views::watch::{Watch, WatchMemory};
use crate::widgets::Button;
use crate::widgets::board::UnfinishedBoards;

/// The whole page.
#[component]
pub fn Shell() -> impl IntoView {
    language::speak_first();
    route::provide_contexts();
    let router = Router::from_context();
    let view = router.select(Link::view);
    let embedded = router.select(|link: &Link| link.options.embed);
    let presenting = RwSignal::new(false);
    language::follow_preference();
    apply_theme();
    offer_new_releases(embedded);
    run_now_and_on_change(move || document().set_title(&t!(page_title, view = view_name(view.get()))));
    Effect::watch(move || view.get(), |_, _, _| screen::scroll_to_top(), false);
    view! {
        <div id="app" class:embedded=embedded class:presenting=presenting>
            <Header presenting />
            <NoticeList />
            <WayBack embedded />
            <Main>
                <h1 class="spoken" hidden=move || !embedded.get()>
                    {label!(title)}
                </h1>
                <CurrentView />
            </Main>
        </div>
    }
}

/// An embedded page has no tabs, so a button leads back to the view that it began with.
#[component]
fn WayBack(embedded: Memo<bool>) -> impl IntoView {
    let router = Router::from_context();
    let home = router.link().view();
    let go_back = move || router.visit(&untrack(|| router.link_to(home)));
    view! {
        <Show when=move || embedded.get() && router.with(|link| link.view() != home)>
            <nav class="way-back">
                <Button small=true label=label!(back_to, view = view_name(home)) on_press=go_back />
            </nav>
        </Show>
    }
}

fn apply_theme() {
    let preferences = Preferences::from_context();
    let theme = Memo::new(move |_| preferences.get(THEME));
    run_now_and_on_change(move || browser::set_page_attribute("data-theme", &theme.get()));
}

fn offer_new_releases(embedded: Memo<bool>) {
    let notices = Notices::from_context();
    let switch = Callback::new(|()| boot::switch_release());
    boot::on_new_release(move || {
        if !embedded.get_untracked() {
            notices.offer(Topic::Release, || t!(update_ready), switch);
        }
    });
}

/// The `<main>` element, with the attributes that `docs/links.md` promises.
#[component]
fn Main(children: Children) -> impl IntoView {
    let outlets = Outlets::from_context();
    let router = Router::from_context();
    // A script may read the squares as soon as it sees the attributes, so they are held back until the squares exist.
    let unfinished = UnfinishedBoards::default();
    provide_context(unfinished);
    let size = router.select(|link: &Link| link.size);
    let main = NodeRef::<html::Main>::new();
    let mut written = DataAttributes::default().list(None);
    run_now_and_on_change(move || {
        let Some(main) = main.get() else { return };
        let wanted = match unfinished.any() {
            true => DataAttributes::default().list(None),
            false => outlets.attributes.get().list(Some(size.get())),
        };
        for (new, old) in wanted.iter().zip(&written) {
            match new {
                _ if new == old => {}
                (name, Some(value)) => _ = main.set_attribute(name, value),
                (name, None) => _ = main.remove_attribute(name),
            }
        }
        written = wanted;
    });
    view! { <main node_ref=main>{children()}</main> }
}

/// Builds the view that the link names. A view is disposed when another is opened, so any state that must last longer,
/// and is not in the link, lives in a memory such as `WatchMemory`.
#[component]
fn CurrentView() -> impl IntoView {
    let watch = WatchMemory::start();
    let compare = CompareMemory::new();
    let solve = SolveMemory::start();
    let debug = DebugMemory::start();
    route::part_for(Link::view, move |view| match view {
        View::Watch => view! { <Watch memory=watch /> }.into_any(),
        View::Compare => view! { <Compare memory=compare /> }.into_any(),
        View::Solve => view! { <Solve memory=solve /> }.into_any(),
        View::Solutions => view! { <Solutions /> }.into_any(),
        View::Debug => view! { <Debug memory=debug /> }.into_any(),
    })
}
