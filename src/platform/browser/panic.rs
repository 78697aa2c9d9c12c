use leptos::prelude::window;

/// Sends a panic to the console, and has `boot.js` put a message in place of the dead page.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        if let Ok(event) = web_sys::Event::new("nqueens-panic") {
            _ = window().dispatch_event(&event);
        }
    }));
}
