//! The lines of a text, each with its kind and without its labels.

use super::kinds::{self, LineKind};
use crate::text::read::clean::alphabet::Alphabet;
use crate::text::read::clean::header::Header;
use crate::text::read::clean::spelling::respell;
use crate::text::read::clean::stamps::Stamps;
use crate::text::read::clean::{margin, shading};
use crate::text::read::progress::ReadProgress;
use crate::text::read::words::SMALLEST;

/// All the lines of a text. There may be eight million, so each costs only its own text and one byte for its kind.
pub struct Lines<'a> {
    /// The text of each line without its labels, each followed by a line break.
    content: String,
    pub kinds: Vec<LineKind>,
    /// Each kind that occurs, once.
    present: Vec<LineKind>,
    pub progress: &'a ReadProgress<'a>,
}

#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    /// The line's number, from 1.
    pub number: usize,
    pub kind: LineKind,
    pub text: &'a str,
    /// The number of the line's block. Lines with no title or blank line between them are in one block.
    pub block: usize,
    /// How many bytes of content come before the line.
    pub offset: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &str, progress: &'a ReadProgress<'a>) -> Self {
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
                Some("") => (LineKind::Prose, String::new()),
                message => {
                    let plain = respell(message.unwrap_or(unquoted));
                    let translated = alphabet.as_ref().and_then(|alphabet| alphabet.translate(&plain));
                    kinds::classify(shading::without_shading(translated.unwrap_or(plain)))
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
        flatten_tall_cells(&mut lines.kinds);
        lines
    }

    pub fn has(&self, kind: LineKind) -> bool {
        self.present.contains(&kind)
    }

    /// The lines of the wanted kinds. Any other line is skipped, and starts a new block unless it is a decoration.
    pub fn of(&self, wanted: &'static [LineKind]) -> impl Iterator<Item = TextLine<'_>> {
        let mut block = 0;
        let mut end = 0;
        let kinds = if wanted.iter().any(|&kind| self.has(kind)) { &self.kinds[..] } else { &[] };
        let numbered = (1..).zip(self.content.split('\n').zip(kinds));
        numbered.filter_map(move |(number, (text, &kind))| {
            let offset = end;
            end += text.len() + 1;
            self.reach(offset);
            if wanted.contains(&kind) {
                return Some(TextLine { number, kind, text, block, offset });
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

/// In a table whose cells are several lines tall, marks the blank lines as borders, so that each row keeps one line.
fn flatten_tall_cells(kinds: &mut [LineKind]) {
    for table in kinds.split_mut(|kind| !matches!(kind, LineKind::Border | LineKind::Drawn | LineKind::Punctuation)) {
        let bands = || table.split(|&kind| kind == LineKind::Border).filter(|band| !band.is_empty());
        let height = bands().next().map_or(0, <[LineKind]>::len);
        let is_one_row = |band: &[LineKind]| {
            band.len() == height && band.iter().filter(|&&kind| kind == LineKind::Drawn).count() < 2
        };
        if !(2..SMALLEST).contains(&height) || bands().count() < SMALLEST || !bands().all(is_one_row) {
            continue;
        }
        for band in table.split_mut(|&kind| kind == LineKind::Border).filter(|band| !band.is_empty()) {
            let row = band.iter().position(|&kind| kind == LineKind::Drawn).unwrap_or(0);
            let kind = band[row];
            band.fill(LineKind::Border);
            band[row] = kind;
        }
    }
}
