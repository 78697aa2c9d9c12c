use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Takes the focus from whichever control has it, so that all shortcuts work.
pub fn blur() {
    if let Some(focused) = document().active_element() {
        _ = focused.unchecked_into::<HtmlElement>().blur();
    }
}

/// Call it before a part of the page is replaced. If the focused control goes with that part, the
/// focus passes to the new control of the same name.
pub fn keep_through_rebuild() {
    let Some(focused) = document().active_element().filter(|focused| focused.tag_name() != "BODY") else { return };
    queue_microtask(move || {
        if !focused.is_connected()
            && let Some(successor) = namesake(&focused)
        {
            _ = successor.focus();
        }
    });
}

/// Call it as a dialog opens. If the dialog is removed with the focus in it, the focus returns to where it is now.
pub fn return_after_removal() {
    StoredValue::new_local(Opener(document().active_element()));
}

struct Opener(Option<Element>);

impl Drop for Opener {
    fn drop(&mut self) {
        let Some(opener) = self.0.take() else { return };
        request_animation_frame(move || {
            if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
                _ = opener.unchecked_into::<HtmlElement>().focus();
            }
        });
    }
}

fn namesake(control: &Element) -> Option<HtmlElement> {
    let wanted = name(control).filter(|name| !name.is_empty())?;
    let candidates = document().query_selector_all(&control.tag_name()).ok()?;
    (0..candidates.length())
        .filter_map(|i| candidates.get(i)?.dyn_into::<HtmlElement>().ok())
        .find(|candidate| name(candidate).as_ref() == Some(&wanted))
}

fn name(control: &Element) -> Option<String> {
    control.get_attribute("aria-label").or_else(|| control.text_content())
}
