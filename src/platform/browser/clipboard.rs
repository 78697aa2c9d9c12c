use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

/// Copies `text` to the clipboard, and returns whether that worked. A page served over plain HTTP has no clipboard.
pub async fn copy(text: &str) -> bool {
    window().is_secure_context() && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}
