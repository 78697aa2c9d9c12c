//! Turns `locales/en.txt` into one struct for each string, with a field for each `{argument}`. So a
//! wrong key or argument does not compile, and a string that nothing uses is a warning.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let (mut code, mut templates) = (String::new(), String::new());
    let source = fs::read_to_string("locales/en.txt")?;
    let entries = source.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    for (id, line) in entries.enumerate() {
        let (key, text) = line.split_once(" = ").ok_or_else(|| format!("en.txt: no ` = ` in `{line}`"))?;
        let mut names: Vec<&str> = text.split('{').skip(1).filter_map(|rest| rest.split(['}', '|']).next()).collect();
        names.sort_unstable();
        names.dedup();
        let lifetime = if names.is_empty() { "" } else { "<'a>" };
        let fields: String = names.iter().map(|name| format!("pub {name}: Arg<'a>,")).collect();
        let values: String = names.iter().map(|name| format!("self.{name},")).collect();
        writeln!(code, "pub struct {key}{lifetime} {{ {fields} }}")?;
        writeln!(code, "impl{lifetime} {key}{lifetime} {{")?;
        writeln!(code, "#[inline(always)] pub fn text(self) -> String {{ render({id}, &[{values}]) }} }}")?;
        // At run time an argument is known by its place in the list.
        let numbered = names.iter().enumerate().fold(text.to_owned(), |text, (place, name)| {
            text.replace(&format!("{{{name}}}"), &format!("{{{place}}}"))
                .replace(&format!("{{{name}|"), &format!("{{{place}|"))
        });
        writeln!(templates, "{numbered}")?;
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("keys.rs"), code)?;
    fs::write(Path::new(&out).join("en.txt"), templates)?;
    Ok(())
}
