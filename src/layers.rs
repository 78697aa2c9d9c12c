//! Tests that each folder of `src/` uses only the layers that `lib.rs` lists before it, and that one name
//! means one thing.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 8] = ["model", "platform", "i18n", "widgets", "route", "playback", "views", "shell"];
const VIEWS: [&str; 5] = ["watch", "compare", "solve", "solutions", "debug"];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn assert_never_uses(folder: &str, module: &str) {
    for file in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)) {
        let source = fs::read_to_string(&file).unwrap();
        assert!(!source.contains(&format!("crate::{module}")), "{} uses {module}", file.display());
    }
}

#[test]
fn a_layer_uses_only_those_before_it() {
    for (number, layer) in LAYERS.iter().enumerate() {
        for later in &LAYERS[number + 1..] {
            assert_never_uses(layer, later);
        }
    }
}

#[test]
fn no_view_uses_another() {
    for view in VIEWS {
        for other in VIEWS.iter().filter(|&&other| other != view) {
            assert_never_uses(&format!("views/{view}"), &format!("views::{other}"));
        }
    }
}

/// The runtimes for Java and C++ are left out. Each has its own `Machine` and `Tracer`, which do the same job.
#[test]
fn no_two_types_of_the_page_and_its_crates_share_a_name() {
    let crates = ["engine", "trace", "debugger", "player", "animation", "worker"];
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = crates.map(|name| root.join("crates").join(name).join("src")).into_iter().chain([root.join("src")]);
    let mut first_files = HashMap::new();
    for file in folders.flat_map(|folder| files_in(&folder)).filter(|file| !file.ends_with("tests.rs")) {
        for name in fs::read_to_string(&file).unwrap().lines().filter_map(type_defined_by) {
            assert_eq!(first_files.insert(name.to_owned(), file.clone()), None, "{name} is also in {}", file.display());
        }
    }
    assert!(first_files.contains_key("BoardSize"));
}

/// The name of the type that a line defines at the top level of its file.
fn type_defined_by(line: &str) -> Option<&str> {
    let definition = if line.starts_with("pub") { line.split_once(' ')?.1 } else { line };
    let (keyword, rest) = definition.split_once(' ')?;
    let name = rest.split(|letter: char| !letter.is_alphanumeric()).next()?;
    ["struct", "enum", "trait", "type"].contains(&keyword).then_some(name)
}
