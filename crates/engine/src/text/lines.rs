//! The lines of a text, each with its kind and without its labels.

use super::alphabet::Alphabet;
use super::decode::respell;
use super::header::Header;
use super::kinds::{self, Kind};
use super::progress::Progress;
use super::stamps::Stamps;
use super::{margin, ruled};

/// A text may have eight million lines, so a line costs only its own text and one byte.
pub struct Lines<'a> {
    /// What is left of each line, and a line break.
    content: String,
    pub kinds: Vec<Kind>,
    /// Each kind that occurs, once.
    present: Vec<Kind>,
    pub progress: &'a Progress<'a>,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub kind: Kind,
    pub text: &'a str,
    /// Lines with no title or blank line between them share this.
    pub block: usize,
    /// How many bytes of content come before it.
    pub offset: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &str, progress: &'a Progress<'a>) -> Self {
        let mut lines = Self { content: String::new(), kinds: Vec::new(), present: Vec::new(), progress };
        let marker = margin::find(text);
        let stamps = Stamps::of(text);
        let alphabet = Alphabet::of(text);
        let mut header: Option<Header> = None;
        let mut offset = 0;
        for line in text.lines() {
            let unquoted = margin::strip(line, marker);
            let reordered = header.as_ref().and_then(|header| header.reorder(unquoted));
            header = Header::of(unquoted).or(header);
            let unquoted = reordered.as_deref().unwrap_or(unquoted);
            let (kind, data) = match stamps.strip(unquoted) {
                Some("") => (Kind::Prose, String::new()),
                message => {
                    let plain = respell(message.unwrap_or(unquoted));
                    let translated = alphabet.as_ref().and_then(|alphabet| alphabet.translate(&plain));
                    kinds::classify(ruled::without_shading(translated.unwrap_or(plain)))
                }
            };
            if !lines.present.contains(&kind) {
                lines.present.push(kind);
            }
            lines.kinds.push(kind);
            lines.content += &data;
            lines.content.push('\n');
            offset += line.len() + 1;
            progress.reach(offset, text.len());
        }
        ruled::flatten_tall_cells(&mut lines.kinds);
        lines
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.present.contains(&kind)
    }

    /// The lines of some kinds. To the reader that asks for them, all others are noise.
    pub fn of(&self, wanted: &'static [Kind]) -> impl Iterator<Item = Line<'_>> {
        let mut block = 0;
        let mut end = 0;
        let kinds = if wanted.iter().any(|&kind| self.has(kind)) { &self.kinds[..] } else { &[] };
        let numbered = (1..).zip(self.content.split('\n').zip(kinds));
        numbered.filter_map(move |(number, (text, &kind))| {
            let offset = end;
            end += text.len() + 1;
            self.reach(offset);
            if wanted.contains(&kind) {
                return Some(Line { number, kind, text, block, offset });
            }
            if !kind.is_decoration() {
                block += 1;
            }
            None
        })
    }

    /// Reports that a reader has come this far.
    pub fn reach(&self, offset: usize) {
        self.progress.reach(offset, self.content.len());
    }
}
