use leptos::prelude::*;
use nqueens_engine::BoardSize;

use super::{keys, present, settings, share};
use crate::app::{App, strategy_menu};
use crate::browser::screen;
use crate::link::View;
use crate::widgets::{Icon, field, icon_button};

#[component]
pub fn Header() -> impl IntoView {
    let app = App::get();
    let narrow = screen::is_narrow();
    let keys_open = RwSignal::new(false);
    view! {
        <header class="top">
            <h1><span class="queen-icon"></span><span class="name">{t!(title)}</span></h1>
            <nav aria-label=t!(views)>{Vec::from(View::ALL.map(|view| tab(app, view)))}</nav>
            <div class="tools">
                {size_control(app)}
                {move || (app.view == View::Watch && !narrow.get()).then(|| strategy_menu(app))}
                {(app.view == View::Watch).then(|| present::control(app))}
                {share::control(app)}
                {settings::control(app, keys_open)}
            </div>
            {keys::list(keys_open)}
        </header>
    }
}

pub fn view_name(view: View) -> String {
    match view {
        View::Watch => t!(view_watch),
        View::Compare => t!(view_compare),
        View::Solutions => t!(view_solutions),
        View::Solve => t!(view_solve),
    }
}

fn tab(app: App, view: View) -> AnyView {
    let href = move || app.opened.with(|_| app.link_to(view).to_string());
    let current = (app.view == view).then_some("page");
    let on_click = move |event: leptos::ev::MouseEvent| match current {
        Some(_) => event.prevent_default(),
        None => app.write_address_now(),
    };
    view! { <a href=href aria-current=current on:click=on_click>{view_name(view)}</a> }.into_any()
}

fn size_control(app: App) -> impl IntoView {
    let size = Memo::new(move |_| app.opened.read().size);
    let nudge = |picture, label, by| {
        let next = move || BoardSize::new(size.get().get().saturating_add_signed(by)).ok();
        icon_button(picture, label, Signal::derive(move || next().is_none()), move || {
            untrack(next).into_iter().for_each(|size| app.resize(size))
        })
    };
    view! {
        <div class="size">
            <span aria-hidden="true">{t!(board_size)}</span>
            <div class="stepper">
                {nudge(Icon::Minus, t!(smaller_board), -1)}
                {field(t!(board_size), Signal::derive(move || size.get().get().to_string()), 3.into(), move |text| app.resize_to_text(&text))}
                {nudge(Icon::Plus, t!(larger_board), 1)}
            </div>
        </div>
    }
}
