//! Trunk runs this after each build, to fill the two slots of `index.html`: `<!-- stamp -->` and `<!-- cover -->`.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::{env, fs, io};

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{Markup, html};
use sha2::{Digest, Sha256};

fn main() -> io::Result<()> {
    let policy = policy([fs::read("assets/boot.js")?, fs::read("runtimes/sandbox/frame.js")?]);
    env::set_current_dir(env::var("TRUNK_STAGING_DIR").expect("trunk runs this program"))?;
    let covers = html! { @for file in files_in("release/locales") { (cover(&file)?) } };
    let stamp = html! {
        @if !Path::new("release/debug").exists() { meta name="without-debug"; }
        // Only a release has the policy, which would block the script that `trunk serve` adds to reload the page.
        @if env::var("TRUNK_PROFILE").as_deref() == Ok("release") {
            meta name="release" content=(name_release()?);
            meta http-equiv="Content-Security-Policy" content=(policy);
        }
    };
    fill("index.html", [("<!-- stamp -->", &stamp.0), ("<!-- cover -->", &covers.0)])
}

/// The header and the empty board that show until the page starts, with every message that may replace them.
fn cover(locale_file: &str) -> io::Result<Markup> {
    let language = locale_file.trim_start_matches("release/locales/").trim_end_matches(".txt");
    let strings = fs::read_to_string(locale_file)?;
    let text = |key: &str| strings.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = ")).expect(key);
    Ok(html! { div lang=(language) hidden[language != "en"] {
        .cover-top aria-hidden="true" {
            b { span.queen-icon {} (text("title")) }
            @for view in ["watch", "compare", "solve", "solutions", "debug"] { span { (text(&format!("view_{view}"))) } }
        }
        .cover-board {}
        .cover-words {
            @for state in ["loading", "failed", "crashed", "unsupported", "file"] {
                p data-for=(state) hidden[state != "loading"] { (text(&format!("cover_{state}"))) }
            }
            button type="button" data-for="failed crashed unsupported" hidden { (text("reload")) }
        }
    }})
}

/// Names the release's folder after a checksum of the site, so that no cache can mix two releases.
fn name_release() -> io::Result<String> {
    let mut checksum = DefaultHasher::new();
    // The cover and the policy are not in the page yet, so their source stands in for them.
    checksum.write(include_bytes!("main.rs"));
    for file in files_in(".") {
        checksum.write(&fs::read(file)?);
    }
    let release = format!("release-{}", checksum.finish());
    fs::rename("release", &release)?;
    // Debug's files are large, so the service worker keeps each only once the page has needed it.
    let kept: Vec<_> = files_in(&release).filter(|file| !file.contains("/debug/")).collect();
    fill("service-worker.js", [("@RELEASE@", &release), ("@FILES@", &kept.join(" "))])?;
    Ok(release)
}

/// Debug's sandbox inherits this policy. It has one inline script, and starts its workers from blobs.
fn policy(inline_scripts: [Vec<u8>; 2]) -> String {
    let [boot, frame] = inline_scripts.map(|script| BASE64_STANDARD.encode(Sha256::digest(script)));
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' blob: 'sha256-{boot}' 'sha256-{frame}'; \
         style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'"
    )
}

fn fill(file: &str, slots: [(&str, &str); 2]) -> io::Result<()> {
    fs::write(file, slots.iter().fold(fs::read_to_string(file)?, |text, (slot, part)| text.replacen(slot, part, 1)))
}

fn files_in(folder: &str) -> impl Iterator<Item = String> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.path().is_file()).map(|file| file.path().to_string_lossy().replace('\\', "/"))
}
