//! What Debug loads on demand: the editor, and the sandbox with its examiner. `assets/debug/index.js` is the other side.

use js_sys::{Function, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::boot;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Tools;

    /// Loads Debug's tools. This fails if the build was made without them, or if they cannot be fetched.
    #[wasm_bindgen(catch, js_namespace = nqueens, js_name = loadDebugTools)]
    pub async fn load() -> Result<Tools, JsValue>;

    /// Compresses and encodes a program's text for a link.
    #[wasm_bindgen(method)]
    async fn pack(this: &Tools, text: &str) -> JsValue;

    #[wasm_bindgen(method, catch)]
    async fn unpack(this: &Tools, code: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn submit(this: &Tools, instruction: &[u8], on_message: &Function) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, js_name = downloadOf)]
    async fn download_of(this: &Tools, runtime: &str) -> JsValue;

    /// Stops the examiner's current instruction. What has been recorded so far is still reported.
    #[wasm_bindgen(method)]
    pub fn stop(this: &Tools);

    #[wasm_bindgen(method, js_name = createEditor)]
    fn create_editor(
        this: &Tools,
        parent: &HtmlElement,
        on_edit: &Function,
        on_breakpoints: &Function,
        on_run: &Function,
    ) -> Editor;

    /// How far the download of a runtime has come.
    type Progress;

    #[wasm_bindgen(method, getter)]
    fn done(this: &Progress) -> f64;

    #[wasm_bindgen(method, getter)]
    fn total(this: &Progress) -> f64;

    #[wasm_bindgen(method, getter)]
    fn extra(this: &Progress) -> Option<String>;

    pub type Editor;

    /// Shows another program, and forgets the Undo history of the last.
    #[wasm_bindgen(method, js_name = setText)]
    pub fn set_text(this: &Editor, text: &str);

    #[wasm_bindgen(method, js_name = setOptions)]
    pub fn set_options(this: &Editor, runtime: &str, label: &str);

    #[wasm_bindgen(method, js_name = setBreakpoints)]
    pub fn set_breakpoints(this: &Editor, lines: &[u32]);

    /// Highlights a line and scrolls to it. Line 0 clears the highlight.
    #[wasm_bindgen(method)]
    pub fn mark(this: &Editor, line: u32, is_fault: bool);

    /// Changes the text as if the user had, so that her Undo takes it back.
    #[wasm_bindgen(method)]
    pub fn rewrite(this: &Editor, text: &str);

    /// Gives some lines a class and a note. `notes` is JSON: a list of a line, a class and a note each.
    #[wasm_bindgen(method)]
    pub fn annotate(this: &Editor, notes: &str);

    /// Scrolls to a line.
    #[wasm_bindgen(method)]
    pub fn reveal(this: &Editor, line: u32);

    #[wasm_bindgen(method)]
    pub fn focus(this: &Editor);

    #[wasm_bindgen(method)]
    fn destroy(this: &Editor);
}

/// A message that arrives while the examiner carries out an instruction.
pub enum ExaminerMessage {
    Downloading(DownloadProgress),
    Starting,
    Running,
    Report(Vec<u8>),
}

impl ExaminerMessage {
    fn of(message: JsValue) -> Self {
        if let Some(report) = message.dyn_ref::<Uint8Array>() {
            Self::Report(report.to_vec())
        } else if message == "starting" {
            Self::Starting
        } else if message == "running" {
            Self::Running
        } else {
            let progress: Progress = message.unchecked_into();
            Self::Downloading(DownloadProgress {
                done: progress.done(),
                total: progress.total(),
                extra: progress.extra(),
            })
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct DownloadProgress {
    /// The bytes that have arrived.
    pub done: f64,
    pub total: f64,
    /// The name of the file, if it is one that only some programs need, such as `numpy.whl`.
    pub extra: Option<String>,
}

/// Why the examiner could not carry out an instruction.
#[derive(Clone, Copy, PartialEq)]
pub enum Breakdown {
    NoSandbox,
    /// The site was built without the program's runtime.
    NoRuntime,
    NoDownload,
    /// A download failed because a deploy has taken this release's files off the host.
    ReleaseGone,
    Crash,
}

/// Why the tools could not be loaded.
#[derive(Clone, Copy, PartialEq)]
pub enum Absence {
    NotBuilt,
    ReleaseGone,
    Unreachable,
}

pub async fn why_absent() -> Absence {
    if boot::IS_WITHOUT_DEBUG.with(bool::clone) {
        Absence::NotBuilt
    } else if boot::is_release_replaced().await {
        Absence::ReleaseGone
    } else {
        Absence::Unreachable
    }
}

/// A change that the user has made in the editor.
pub struct EditorChange {
    /// The whole text after the change.
    pub source: String,
    pub is_paste: bool,
    /// Whether the user typed or pasted over the whole text, or into an empty editor.
    pub replaces_all: bool,
}

impl Tools {
    pub async fn packed(&self, text: &str) -> Option<String> {
        self.pack(text).await.as_string()
    }

    pub async fn unpacked(&self, code: &str) -> Option<String> {
        self.unpack(code).await.ok()?.as_string()
    }

    /// How many bytes must be downloaded before this runtime can run a program.
    pub async fn bytes_to_download(&self, runtime: &str) -> f64 {
        self.download_of(runtime).await.as_f64().unwrap_or_default()
    }

    /// Sends an encoded instruction to the examiner. It replaces any earlier one, which sends no more messages.
    pub async fn carry_out(
        &self,
        instruction: &[u8],
        on_message: impl Fn(ExaminerMessage) + 'static,
    ) -> Result<(), Breakdown> {
        let listener = Closure::<dyn Fn(JsValue)>::new(move |message| on_message(ExaminerMessage::of(message)));
        match self.submit(instruction, listener.into_js_value().unchecked_ref()).await {
            Ok(_) => Ok(()),
            Err(reason) if reason == "sandbox" => Err(Breakdown::NoSandbox),
            Err(reason) if reason == "missing" => Err(Breakdown::NoRuntime),
            Err(reason) if reason == "download" && boot::is_release_replaced().await => Err(Breakdown::ReleaseGone),
            Err(reason) if reason == "download" => Err(Breakdown::NoDownload),
            Err(_) => Err(Breakdown::Crash),
        }
    }

    pub fn editor(
        &self,
        parent: &HtmlElement,
        on_edit: impl Fn(EditorChange) + 'static,
        on_breakpoints: impl Fn(Vec<u32>) + 'static,
        on_run: impl Fn() + 'static,
    ) -> StoredValue<OwnedEditor, LocalStorage> {
        let on_edit = move |source, is_paste, replaces_all| on_edit(EditorChange { source, is_paste, replaces_all });
        let editor = self.create_editor(
            parent,
            Closure::<dyn Fn(String, bool, bool)>::new(on_edit).into_js_value().unchecked_ref(),
            Closure::<dyn Fn(Vec<u32>)>::new(on_breakpoints).into_js_value().unchecked_ref(),
            Closure::<dyn Fn()>::new(on_run).into_js_value().unchecked_ref(),
        );
        StoredValue::new_local(OwnedEditor(editor))
    }
}

/// An editor that is destroyed when this value is dropped.
pub struct OwnedEditor(pub Editor);

impl Drop for OwnedEditor {
    fn drop(&mut self) {
        self.0.destroy();
    }
}
