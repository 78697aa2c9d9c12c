use leptos::ev::FocusEvent;
use leptos::prelude::*;
use maud::html;
use web_sys::HtmlInputElement;

use crate::i18n::Language;
use crate::platform::browser::{Slot, address, clipboard};
use crate::route::link::{Link, LinkPart, WatchLink};
use crate::route::{Outlets, Preferences, Router};
use crate::widgets::{Checkbox, CopyableText, Dialog, Icon, LabelledButton};

/// The link that gives a second person the same screen.
#[derive(Clone, Copy)]
struct Sharing {
    /// The link as it was when Share was pressed.
    link: RwSignal<Link>,
    with_wording: RwSignal<bool>,
    /// Whether the link has reached the clipboard, once that is known.
    copied: RwSignal<Option<bool>>,
    copying: Slot,
    preferences: Preferences,
}

impl Sharing {
    fn begin(self, link: Link) {
        // The receiver has other settings, so the sender's panels and code language go into the link.
        self.link.set(link.with(|watch: &mut WatchLink| {
            watch.panels = watch.panels.take().or_else(|| self.preferences.unusual_panels());
            watch.listing = self.preferences.chosen_listing();
        }));
        self.copy();
    }

    /// The language to put in the link. There is none if the page is in English and nobody chose that.
    fn language(self) -> Option<&'static Language> {
        let language = self.preferences.language();
        self.preferences.chosen_language().or((language != Language::english()).then_some(language))
    }

    fn has_own_wording(self) -> bool {
        self.language().is_some() || self.preferences.chosen_labels().is_some()
    }

    fn url(self, embed: bool) -> String {
        let mut link = self.link.get();
        link.options.language = self.language().filter(|_| self.with_wording.get());
        link.options.labels = self.preferences.chosen_labels().filter(|_| self.with_wording.get());
        link.options.embed = embed;
        if let Some(watch) = WatchLink::of_mut(&mut link).filter(|_| embed) {
            // An embedded page shows only the panels that its link names.
            watch.panels = Some(self.preferences.open_panels()).filter(|open| !open.is_empty());
        }
        address::with_hash(&link.to_string())
    }

    fn copy(self) {
        let url = untrack(|| self.url(false));
        self.copied.set(None);
        self.copying.start(async move { self.copied.set(Some(clipboard::copy(&url).await)) });
    }
}

/// The button that copies the link to what is on screen, and shows it.
#[component]
pub fn ShareButton() -> impl IntoView {
    let router = Router::from_context();
    let outlets = Outlets::from_context();
    let open = RwSignal::new(false);
    let sharing = Sharing {
        link: RwSignal::default(),
        with_wording: RwSignal::new(true),
        copied: RwSignal::new(None),
        copying: Slot::new(),
        preferences: Preferences::from_context(),
    };
    // The dialog describes the screen on which it was opened, so it closes when another link is opened.
    router.on_open(move |_| open.set(false));
    let share = move || {
        sharing.begin(outlets.link_to_share(router.link()));
        open.set(true);
    };
    view! {
        <LabelledButton icon=Icon::Share label=label!(share) on_press=share />
        <Dialog title=label!(share) open>
            <SharedLink sharing />
            <EmbedSnippet sharing />
            {outlets.share_section.get_untracked().run()}
        </Dialog>
    }
}

#[component]
fn SharedLink(sharing: Sharing) -> impl IntoView {
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let status = move || sharing.copied.get().map(|copied| if copied { t!(link_copied) } else { t!(copy_by_hand) });
    let set_with_wording = move |on: bool| {
        sharing.with_wording.set(on);
        sharing.copy();
    };
    view! {
        <input type="text" readonly aria-label=label!(link) value=move || sharing.url(false) on:focus=select_all />
        <Show when=move || sharing.has_own_wording()>
            <Checkbox label=label!(share_wording) checked=sharing.with_wording on_change=set_with_wording />
        </Show>
        <p class="note" role="status">
            {status}
        </p>
    }
}

#[component]
fn EmbedSnippet(sharing: Sharing) -> impl IntoView {
    let snippet = move || {
        html! { iframe src=(sharing.url(true)) title=(t!(title)) width="800" height="500" allow="clipboard-write" {} }
            .into_string()
    };
    view! {
        <h3>{label!(embed_snippet)}</h3>
        <CopyableText label=label!(embed_snippet) text=snippet />
    }
}
