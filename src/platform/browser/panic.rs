use leptos::prelude::window;

/// Logs a panic to the console, and has `boot.js` replace the dead page with an error message.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        if let Ok(event) = web_sys::Event::new("nqueens-panic") {
            _ = window().dispatch_event(&event);
        }
    }));
}
