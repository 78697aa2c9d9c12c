//! Parses the files in `locales/`. `build.rs` uses this module too.

/// Each key of a locale file with its text, in the order of the file.
pub fn entries(source: &str) -> impl Iterator<Item = (&str, &str)> {
    source
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| line.split_once(" = ").unwrap_or((line, "")))
}

/// The names of a text's arguments, sorted, which is the order in which they are passed.
pub fn arguments(text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for name in text.split('{').skip(1).filter_map(|rest| rest.split(['}', '|']).next()) {
        if let Err(place) = names.binary_search(&name) {
            names.insert(place, name);
        }
    }
    names
}
