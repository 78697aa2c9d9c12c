//! Drawings as SVG and PNG files.

use leptos::prelude::*;
use maud::{Markup, PreEscaped, html};

use super::{Button, Fault};
use crate::platform::browser::Slot;
use crate::platform::browser::files::{self, Download};

/// The styles of the page's own drawings. They are copied into each saved file.
const STYLE: &str = include_str!("../../style/drawings.css");
const THEME: &str = include_str!("../../style/theme.css");
/// A file has `SCALE` pixels for each unit of its drawing, or fewer if a side would be longer than `LONGEST_SIDE`.
const SCALE: f64 = 3.0;
const LONGEST_SIDE: f64 = 8000.0;

/// One of the page's drawings as an SVG file, in the light theme. `drawing` is an `<svg>` of this size.
pub fn standalone(drawing: &Markup, width: f64, height: f64) -> String {
    let scale = SCALE.min(LONGEST_SIDE / width.max(height));
    let file = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=((scale * width).round()) height=((scale * height).round())
            viewBox={ "0 0 " (width) " " (height) } font-family="sans-serif" {
            style { (PreEscaped(in_light_colours(STYLE))) }
            rect width="100%" height="100%" fill="#fff" {}
            (drawing)
        }
    };
    file.into_string() + "\n"
}

/// Replaces each CSS variable with its colour in the light theme. Most programs that open SVG cannot read variables.
fn in_light_colours(style: &str) -> String {
    let mut style = style.to_owned();
    for line in THEME.lines() {
        if let Some((name, colours)) = line.trim().split_once(": var(--light, ")
            && let Some((light, _dark)) = colours.split_once(')')
        {
            style = style.replace(&format!("var({name})"), light);
        }
    }
    style
}

#[component]
pub fn SavePicture(
    /// The file's name, without its extension.
    #[prop(into)]
    name: Signal<String>,
    /// The file's content. It is read only when a button is pressed.
    #[prop(into)]
    svg: Signal<String>,
    /// The labels of the two buttons, where the usual ones would not say which picture is meant.
    #[prop(default = [label!(save_svg), label!(save_png)])]
    labels: [Signal<String>; 2],
    #[prop(optional)] small: bool,
) -> impl IntoView {
    // A dialog covers the page's messages, so a failure is shown here.
    let has_failed = RwSignal::new(false);
    let saving = Slot::new();
    let save_svg = move || {
        let saved = Download::of(svg.get_untracked().as_bytes()).save(&(name.get_untracked() + ".svg"));
        has_failed.set(saved.is_err());
    };
    let save_png = move || {
        saving.start(async move {
            has_failed.set(files::save_as_png(&svg.get_untracked(), &(name.get_untracked() + ".png")).await.is_err());
        });
    };
    view! {
        <Button small label=labels[0] on_press=save_svg />
        <Button small label=labels[1] on_press=save_png />
        <Fault text=move || has_failed.get().then(|| t!(save_failed)) />
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_files_style_has_no_variable_and_nothing_that_xml_would_misread() {
        let style = in_light_colours(STYLE);
        assert!(style.contains("#2455c6") && !style.contains("var(") && !style.contains(['<', '&']));
    }
}
