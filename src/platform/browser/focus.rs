use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Takes the focus from whichever control has it, so that all shortcuts work.
pub fn blur() {
    if let Some(focused) = document().active_element() {
        _ = focused.unchecked_into::<HtmlElement>().blur();
    }
}

pub fn move_to(part: NodeRef<Div>) {
    if let Some(part) = part.get_untracked() {
        _ = part.focus();
    }
}

/// Call this before a part of the page is rebuilt. If the focused control is removed with that part, the focus passes
/// to the new control of the same name.
pub fn keep_through_rebuild() {
    let Some(focused) = document().active_element().filter(|focused| focused.tag_name() != "BODY") else { return };
    let Some(control) = Control::of(&focused) else { return };
    queue_microtask(move || {
        if is_lost()
            && let Some(successor) = control.find()
        {
            _ = successor.focus();
        }
    });
}

fn is_lost() -> bool {
    document().active_element().is_none_or(|focused| focused.tag_name() == "BODY")
}

/// Call this as a dialog opens. If the dialog is removed with the focus in it, the focus returns to where it is now.
pub fn return_after_removal() {
    StoredValue::new_local(Opener(document().active_element()));
}

struct Opener(Option<Element>);

impl Drop for Opener {
    fn drop(&mut self) {
        let Some(opener) = self.0.take() else { return };
        request_animation_frame(move || {
            if is_lost() {
                _ = opener.unchecked_into::<HtmlElement>().focus();
            }
        });
    }
}

/// Identifies a control, so that its replacement can be found after its element is removed.
#[derive(PartialEq)]
struct Control {
    tag: String,
    name: String,
}

impl Control {
    fn of(element: &Element) -> Option<Self> {
        let name = element.get_attribute("aria-label").or_else(|| element.text_content())?;
        (!name.is_empty()).then(|| Self { tag: element.tag_name(), name })
    }

    fn find(&self) -> Option<HtmlElement> {
        let candidates = document().query_selector_all(&self.tag).ok()?;
        (0..candidates.length())
            .filter_map(|i| candidates.get(i)?.dyn_into::<HtmlElement>().ok())
            .find(|candidate| Self::of(candidate).as_ref() == Some(self))
    }
}
