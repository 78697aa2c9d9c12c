//! Turns `locales/en.txt` into one struct for each string, with a field for each `{argument}`. So a
//! wrong key or argument does not compile, and a string that nothing uses is a warning. Every other
//! language must have the same keys in the same order, with the same arguments.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

#[path = "src/i18n/catalogue.rs"]
mod catalogue;

use catalogue::{arguments, entries};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let english = fs::read_to_string("locales/en.txt")?;
    let code = key_structs(&english)? + &language_list(&english)?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("keys.rs"), code)?;
    Ok(())
}

fn key_structs(english: &str) -> Result<String, Box<dyn Error>> {
    let mut code = String::new();
    for (id, (key, text)) in entries(english).enumerate() {
        // scripts/stamp uses the cover's strings, and the list of languages uses their names.
        if key.starts_with("cover_") || key == "language_name" {
            continue;
        }
        let names = arguments(text);
        let count = names.len();
        let (lifetime, borrow) = if names.is_empty() { ("", "'static") } else { ("<'a>", "'a") };
        let fields: String = names.iter().map(|name| format!("pub {name}: Arg<'a>,")).collect();
        let values: String = names.iter().map(|name| format!("self.{name},")).collect();
        writeln!(code, "pub struct {key}{lifetime} {{ {fields} }}")?;
        writeln!(code, "impl{lifetime} {key}{lifetime} {{")?;
        writeln!(code, "pub fn message(self) -> Message<{borrow}, {count}> {{")?;
        writeln!(code, "Message {{ id: {id}, args: [{values}] }} }} }}")?;
    }
    Ok(code)
}

fn language_list(english: &str) -> Result<String, Box<dyn Error>> {
    let mut languages = Vec::new();
    for file in fs::read_dir("locales")? {
        let path = file?.path();
        let strings = fs::read_to_string(&path)?;
        check(&strings, english).map_err(|fault| format!("{}: {fault}", path.display()))?;
        let code = path.file_stem().unwrap_or_default().to_string_lossy();
        let (_, name) = entries(&strings).find(|(key, _)| *key == "language_name").unwrap_or_default();
        languages.push(format!("Language {{ code: {code:?}, name: {name:?}, strings: std::sync::OnceLock::new() }},"));
    }
    languages.sort();
    Ok(format!("pub static LANGUAGES: [Language; {}] = [{}];", languages.len(), languages.concat()))
}

fn check(strings: &str, english: &str) -> Result<(), String> {
    let mut translated = entries(strings);
    for (key, text) in entries(english) {
        let Some((_, translation)) = translated.next().filter(|(translated_key, _)| *translated_key == key) else {
            return Err(format!("`{key}` is missing or out of order"));
        };
        if translation.is_empty() || arguments(translation) != arguments(text) {
            return Err(format!("`{key}` must have text, with the arguments {:?}", arguments(text)));
        }
    }
    match translated.next() {
        Some((key, _)) => Err(format!("`{key}` is not in en.txt")),
        None => Ok(()),
    }
}
