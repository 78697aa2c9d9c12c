//! Drawings as markup. A picture of many shapes is far cheaper as one string than as a view.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, Node};

/// Appends to a `String`: `put!(svg, "<circle r='{r}'/>")`. Text goes in through [`escape`].
macro_rules! put {
    ($markup:expr, $($format:tt)*) => {{
        _ = std::fmt::Write::write_fmt(&mut $markup, format_args!($($format)*));
    }};
}
pub(crate) use put;

/// An element that holds whatever `markup` gives. A change is patched in, so that what stays the
/// same keeps its layout.
pub fn drawing(class: &'static str, markup: impl Fn() -> String + 'static) -> AnyView {
    fn build(class: &'static str, markup: Box<dyn Fn() -> String>) -> AnyView {
        let (element, mut shown) = (NodeRef::<Div>::new(), String::new());
        let follow = RenderEffect::new(move |_| {
            let (element, wanted) = (element.get()?, markup());
            if shown != wanted {
                patch(&element, &wanted);
                shown = wanted;
            }
            Some(())
        });
        StoredValue::new_local(follow);
        view! { <div class=class node_ref=element></div> }.into_any()
    }
    build(class, Box::new(markup))
}

/// The shape that `<use href='#queen'>` refers to. It must be on the page once.
pub fn queen_sprite() -> AnyView {
    drawing("spoken", || include_str!("../../assets/queen.svg").replacen("<svg", "<svg aria-hidden='true'", 1))
}

fn patch(element: &Element, markup: &str) -> Option<()> {
    if element.first_child().is_none() {
        element.set_inner_html(markup);
        return None;
    }
    let wanted = document().create_element("div").ok()?;
    wanted.set_inner_html(markup);
    patch_children(element, &wanted)
}

/// Makes the children of `old` equal those of `new`, which gives up the ones that it is asked for.
fn patch_children(old: &Node, new: &Node) -> Option<()> {
    let (mut next_old, mut next_new) = (old.first_child(), new.first_child());
    loop {
        let (have, want) = (next_old, next_new);
        (next_old, next_new) = (have.as_ref().and_then(Node::next_sibling), want.as_ref().and_then(Node::next_sibling));
        match (have, want) {
            (None, None) => return Some(()),
            (Some(have), None) => _ = old.remove_child(&have).ok()?,
            (None, Some(want)) => _ = old.append_child(&want).ok()?,
            (Some(have), Some(want)) if have.is_equal_node(Some(&want)) => {}
            (Some(have), Some(want))
                if want.has_child_nodes() && have.clone_node().ok()?.is_equal_node(want.clone_node().ok().as_ref()) =>
            {
                patch_children(&have, &want)?;
            }
            (Some(have), Some(want)) => _ = old.replace_child(&want, &have).ok()?,
        }
    }
}

/// The number in `attribute`, on the element where an event happened or on one around it.
pub fn number_at(event: &Event, attribute: &str) -> Option<usize> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(&format!("[{attribute}]")).ok()??.get_attribute(attribute)?.parse().ok()
}

/// Scrolls `frame`, and nothing around it, until the element that `selector` finds is in view.
pub fn reveal(frame: &Element, selector: &str) -> Option<()> {
    let (outer, inner) =
        (frame.get_bounding_client_rect(), frame.query_selector(selector).ok()??.get_bounding_client_rect());
    let shift = |from: f64, to: f64, at: f64, length: f64| match at < from + length.min(40.0) || at + length > to {
        true => at + length / 2.0 - (from + to) / 2.0,
        false => 0.0,
    };
    frame.scroll_by_with_x_and_y(
        shift(outer.left(), outer.right(), inner.x(), inner.width()),
        shift(outer.top(), outer.bottom(), inner.y(), inner.height()),
    );
    Some(())
}

/// A number to six decimal places. The library's way to print any float would add to the download.
pub struct Decimal(pub f64);

impl std::fmt::Display for Decimal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let millionths = (self.0.abs() * 1e6).round() as u64;
        write!(f, "{}{}.{:06}", if self.0 < 0.0 { "-" } else { "" }, millionths / 1_000_000, millionths % 1_000_000)
    }
}

pub fn escape(text: &str) -> String {
    if !text.bytes().any(|byte| matches!(byte, b'&' | b'<' | b'>' | b'"' | b'\'')) {
        return text.into();
    }
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '&' => escaped += "&amp;",
            '<' | '>' | '"' | '\'' => put!(escaped, "&#{};", u32::from(c)),
            _ => escaped.push(c),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    #[test]
    fn markup_becomes_text() {
        assert_eq!(super::escape("<a b='c'>&"), "&#60;a b=&#39;c&#39;&#62;&amp;");
    }
}
