//! Turns `locales/en.txt` into one struct for each string, with a field for each `{argument}`. So a
//! wrong key or argument does not compile, and a string that nothing uses is a warning. Every other
//! language must have the same keys in the same order, with the same arguments.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

#[path = "src/text/catalogue.rs"]
mod catalogue;

use catalogue::{arguments, entries};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let english = fs::read_to_string("locales/en.txt")?;
    let mut code = String::new();
    // The page does not use the cover's strings: scripts/stamp does.
    for (id, (key, text)) in
        entries(&english).enumerate().filter(|(_, (key, _))| !key.starts_with("cover_") && *key != "language_name")
    {
        let names = arguments(text);
        let lifetime = if names.is_empty() { "" } else { "<'a>" };
        let fields: String = names.iter().map(|name| format!("pub {name}: Arg<'a>,")).collect();
        let values: String = names.iter().map(|name| format!("self.{name},")).collect();
        writeln!(code, "pub struct {key}{lifetime} {{ {fields} }}")?;
        writeln!(code, "impl{lifetime} {key}{lifetime} {{")?;
        writeln!(code, "#[inline(always)] pub fn text(self) -> String {{ render({id}, &[{values}]) }} }}")?;
    }

    let mut languages = Vec::new();
    for file in fs::read_dir("locales")? {
        let path = file?.path();
        let source = fs::read_to_string(&path)?;
        check(&source, &english).map_err(|fault| format!("{}: {fault}", path.display()))?;
        let name = entries(&source).find(|entry| entry.0 == "language_name").unwrap_or_default().1;
        languages.push((path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), name.to_owned()));
    }
    languages.sort();
    writeln!(code, "pub const LANGUAGES: &[(&str, &str)] = &{languages:?};")?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("keys.rs"), code)?)
}

fn check(source: &str, english: &str) -> Result<(), String> {
    let mut translated = entries(source);
    for (key, text) in entries(english) {
        match translated.next() {
            Some(entry) if entry.0 == key && arguments(entry.1) == arguments(text) && !entry.1.is_empty() => {}
            Some(entry) if entry.0 == key => {
                return Err(format!("`{key}` must have text, with the arguments {:?}", arguments(text)));
            }
            _ => return Err(format!("`{key}` is missing or out of order")),
        }
    }
    translated.next().map_or(Ok(()), |entry| Err(format!("`{}` is not in en.txt", entry.0)))
}
