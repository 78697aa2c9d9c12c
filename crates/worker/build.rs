//! Fingerprints the code that the page and its workers must agree on.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

fn hash_tree(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        fs::read(path)?.hash(hasher);
        return Ok(());
    }
    let mut entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    entries.sort();
    entries.iter().try_for_each(|entry| hash_tree(entry, hasher))
}

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for path in ["src", "../engine/src", "../../Cargo.lock", "../../assets/worker-loader.js"] {
        println!("cargo::rerun-if-changed={path}");
        hash_tree(Path::new(path), &mut hasher)?;
    }
    println!("cargo::rustc-env=WORKER_VERSION={:016x}", hasher.finish());
    Ok(())
}
