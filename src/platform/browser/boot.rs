//! Bindings to the functions and values of `assets/boot.js`.

use leptos::ev;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = nqueens)]
extern "C" {
    /// The address of the folder that holds this release's files.
    #[wasm_bindgen(thread_local_v2, js_name = base)]
    static BASE: String;

    /// The code of the language that the loading screen uses. Its strings are fetched along with the wasm module.
    #[wasm_bindgen(thread_local_v2, js_name = firstLanguage)]
    pub static FIRST_LANGUAGE: String;

    #[wasm_bindgen(thread_local_v2, js_name = firstStrings)]
    pub static FIRST_STRINGS: js_sys::JsString;

    #[wasm_bindgen(catch, js_name = downloadStrings)]
    pub async fn download_strings(language: &str) -> Result<js_sys::JsString, JsValue>;

    /// Starts a Web Worker. This fails if the worker's code cannot be fetched.
    #[wasm_bindgen(catch, js_name = startWorker)]
    pub async fn start_worker(name: &str, loader: &str) -> Result<web_sys::Worker, JsValue>;

    /// Whether `scripts/bundle` left Debug's files out of this build.
    #[wasm_bindgen(thread_local_v2, js_name = isWithoutDebug)]
    pub static IS_WITHOUT_DEBUG: bool;

    #[wasm_bindgen(js_name = checkForDeploy)]
    async fn check_for_deploy() -> JsValue;

    /// Reloads into the latest release.
    #[wasm_bindgen(js_name = switchRelease)]
    pub fn switch_release();
}

/// Asks the host whether another release has replaced this one. If so, the [`on_new_release`] handlers run too.
pub async fn is_release_replaced() -> bool {
    check_for_deploy().await.is_truthy()
}

pub fn url_of(file: &str) -> String {
    BASE.with(|base| format!("{base}{file}"))
}

/// Calls `handler` when a new release has arrived.
pub fn on_new_release(handler: impl Fn() + 'static) {
    super::on_window(ev::Custom::<web_sys::Event>::new("nqueens-release"), move |_| handler());
}
