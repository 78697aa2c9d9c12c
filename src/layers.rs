//! Tests that each folder of `src/` uses only the layers that `lib.rs` lists before it.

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
