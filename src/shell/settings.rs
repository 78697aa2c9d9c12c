use leptos::prelude::*;
use nqueens_engine::recipe::Order;

use crate::i18n::LANGUAGES;
use crate::model::settings::{ATTACKS, LINGER, Switch, THEME};
use crate::model::{Choice, Labels};
use crate::route::link::{Link, LinkPart, SearchLink, WatchLink};
use crate::route::{Preferences, Router};
use crate::widgets::{Button, Checkbox, Dialog, Icon, LabelledButton, Select, SelectOption};

#[component]
pub fn SettingsButton(keys_open: RwSignal<bool>) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <LabelledButton icon=Icon::Settings label=label!(settings) on_press=move || open.set(true) />
        <Dialog title=label!(settings) open>
            <SwitchSetting label=label!(show_attacks) switch=ATTACKS />
            <SwitchSetting label=label!(linger) switch=LINGER />
            <LabelsSetting />
            <OrderSetting />
            <ThemeSetting />
            <LanguageSetting />
            <div class="actions">
                <Button label=label!(keys) on_press=move || keys_open.set(true) />
            </div>
        </Dialog>
    }
}

#[component]
fn SwitchSetting(label: Signal<String>, switch: Switch) -> impl IntoView {
    let preferences = Preferences::from_context();
    view! {
        <Checkbox
            label
            checked=move || preferences.is_on(switch)
            on_change=move |on: bool| preferences.set_switch(switch, on)
        />
    }
}

#[component]
fn LabelsSetting() -> impl IntoView {
    let preferences = Preferences::from_context();
    let options = vec![
        ("", label!(labels_auto)),
        (Labels::Indices.word(), label!(labels_indices)),
        (Labels::OneBased.word(), label!(labels_one_based)),
        (Labels::Chess.word(), label!(labels_chess)),
    ];
    let chosen = move || preferences.chosen_labels().map_or("", Labels::word);
    view! {
        <MenuSetting
            label=label!(labels)
            options
            chosen
            on_choose=move |word: String| preferences.choose_labels(&word)
        />
    }
}

/// Chooses between filling rows and columns. That changes the search itself, so it is in the link and is not stored.
#[component]
fn OrderSetting() -> impl IntoView {
    let router = Router::from_context();
    let has_search = router.select(|link: &Link| SearchLink::of(link).is_some());
    let choose = move |word: String| {
        let order = Order::from_word(&word).unwrap_or_default();
        let link = Link { place: None, ..router.link() }.with(|search: &mut SearchLink| search.order = order);
        router.open(link.with(WatchLink::leave_introduction));
    };
    view! {
        <Show when=move || has_search.get()>
            <MenuSetting
                label=label!(order)
                options=vec![(Order::Rows.word(), label!(order_rows)), (Order::Columns.word(), label!(order_columns))]
                chosen=move || router.with(|link| link.part::<SearchLink>().order.word())
                on_choose=choose
            />
        </Show>
    }
}

#[component]
fn ThemeSetting() -> impl IntoView {
    let preferences = Preferences::from_context();
    let options = vec![("", label!(theme_system)), ("light", label!(theme_light)), ("dark", label!(theme_dark))];
    let chosen = move || preferences.get(THEME);
    view! {
        <MenuSetting label=label!(theme) options chosen on_choose=move |theme: String| preferences.set(THEME, &theme) />
    }
}

#[component]
fn LanguageSetting() -> impl IntoView {
    let preferences = Preferences::from_context();
    let mut options = vec![("", label!(language_auto))];
    options.extend(LANGUAGES.iter().map(|language| (language.code, language.name.into())));
    let chosen = move || preferences.chosen_language().map_or("", |language| language.code);
    view! {
        <MenuSetting
            label=label!(language)
            options
            chosen
            on_choose=move |code: String| preferences.choose_language(&code)
        />
    }
}

#[component]
fn MenuSetting(
    label: Signal<String>,
    options: Vec<SelectOption>,
    #[prop(into)] chosen: Signal<String>,
    #[prop(into)] on_choose: Callback<String>,
) -> impl IntoView {
    view! {
        <label class="choice">
            <span>{label}</span>
            <Select label options chosen on_choose />
        </label>
    }
}
