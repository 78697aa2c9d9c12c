//! The entry points of the four modules.

use std::any::Any;
use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::closure::Closure;

use crate::app::App;
use crate::browser::{boot, panic};
use crate::link::View;
use crate::shell::Shell;
use crate::{compare, solutions, solve, text, watch};

pub fn offer_watch() {
    offer(View::Watch, watch::view);
}

pub fn offer_compare() {
    offer(View::Compare, compare::view);
}

pub fn offer_solve() {
    offer(View::Solve, solve::view);
}

pub fn offer_solutions() {
    offer(View::Solutions, solutions::view);
}

thread_local! {
    /// The page stays mounted for as long as the second of these is held.
    static MOUNTED: RefCell<Option<(Owner, Box<dyn Any>)>> = const { RefCell::new(None) };
}

fn offer(view: View, content: fn(App) -> AnyView) {
    panic::report_panics();
    let start = move |strings: String| {
        text::set_language(&strings);
        let owner = std::rc::Rc::new(RefCell::new(None));
        let seen = owner.clone();
        let handle = leptos::mount::mount_to(
            document().body().unwrap_or_else(|| unreachable!("boot.js runs inside the body")),
            move || {
                seen.replace(Owner::current());
                view! { <Shell view content /> }
            },
        );
        MOUNTED.set(owner.take().map(|owner| (owner, Box::new(handle) as Box<dyn Any>)));
    };
    let stop = || {
        if let Some((owner, handle)) = MOUNTED.take() {
            owner.pause();
            drop(handle);
            owner.cleanup();
        }
    };
    boot::offer(
        view.module(),
        Closure::<dyn Fn(String)>::new(start).into_js_value(),
        Closure::<dyn Fn()>::new(stop).into_js_value(),
    );
}
