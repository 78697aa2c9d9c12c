use leptos::prelude::*;

use crate::app::App;
use crate::settings::{ATTACKS, LABELS, LANGUAGE, LINGER, THEME};
use crate::text::keys::LANGUAGES;
use crate::widgets::{Icon, button, checkbox, dialog, labelled_button, select};

pub fn apply_theme(app: App) {
    Effect::new(move |_| {
        document().document_element()?.set_attribute("data-theme", app.settings.read().get(THEME)).ok()
    });
}

pub fn control(app: App, keys_open: RwSignal<bool>) -> impl IntoView {
    let open = RwSignal::new(false);
    let content = move || {
        let switch = |label, switch| {
            checkbox(label, Signal::derive(move || app.is_on(switch)), move |on| app.switch(switch, on))
        };
        let choice = |label: String, name: &'static str, options| {
            let chosen = Signal::derive(move || app.settings.read().get(name).to_owned());
            view! { <label class="choice"><span>{label.clone()}</span>{select(label, options, chosen, move |value| app.choose(name, value))}</label> }
        };
        let languages = [("", t!(language_auto))]
            .into_iter()
            .chain(LANGUAGES.iter().map(|&(code, name)| (code, name.into())))
            .collect();
        let language = Signal::derive(move || {
            app.link.read().language.map_or_else(|| app.settings.read().get(LANGUAGE).into(), String::from)
        });
        view! {
            {switch(t!(show_attacks), ATTACKS)}
            {switch(t!(linger), LINGER)}
            {choice(t!(labels), LABELS, vec![("", t!(labels_auto)), ("indices", t!(labels_indices)), ("chess", t!(labels_chess))])}
            {choice(t!(theme), THEME, vec![("", t!(theme_system)), ("light", t!(theme_light)), ("dark", t!(theme_dark))])}
            <label class="choice"><span>{t!(language)}</span>{select(t!(language), languages, language, move |code| app.choose_language(code))}</label>
            <div class="actions">{button("", t!(keys), move || keys_open.set(true))}</div>
        }
        .into_any()
    };
    (labelled_button(Icon::Settings, t!(settings), move || open.set(true)), dialog("", t!(settings), open, content))
}
