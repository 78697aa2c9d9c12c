//! A count in progress, as it is stored. `docs/links.md` describes the format.

use nqueens_engine::BoardSize;

/// The sum of the solutions in the first `pieces` pieces of the count. That is true whichever tab wrote it, so tabs
/// that share a save can at worst repeat work, and never add it twice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Save {
    pub pieces: usize,
    pub solutions: u64,
    pub paused: bool,
}

pub fn key(size: BoardSize) -> String {
    format!("nqueens.count.{}", size.get())
}

/// The 32-bit FNV-1a hash.
fn fnv1a(text: &str) -> u32 {
    let mut hash = 0x811c_9dc5_u32;
    for byte in text.bytes() {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    hash
}

impl Save {
    pub fn to_text(self, size: BoardSize) -> String {
        let fields = format!(
            "version=1 n={} pieces={} solutions={} paused={}",
            size.get(),
            self.pieces,
            self.solutions,
            u8::from(self.paused)
        );
        format!("{fields} check={}", fnv1a(&fields))
    }

    /// Reads the stored form, or returns `None` if it is damaged or is for another size.
    pub fn parse(text: &str, size: BoardSize) -> Option<Self> {
        let field = |name: &str| text.split(' ').find_map(|field| field.strip_prefix(name)?.parse::<u64>().ok());
        let save = Self {
            pieces: field("pieces=")? as usize,
            solutions: field("solutions=")?,
            paused: field("paused=")? == 1,
        };
        (save.to_text(size) == text).then_some(save)
    }
}

#[cfg(test)]
mod tests {
    use nqueens_engine::count;

    use super::*;

    const VERSION_1: &str = "version=1 n=17 pieces=5000 solutions=673136 paused=1 check=792868218";

    #[test]
    fn a_version_1_save_is_the_sum_of_its_pieces() {
        let size = BoardSize::new(17).unwrap();
        let solutions = count::solutions(size, 0..5000);
        assert_eq!(Save::parse(VERSION_1, size), Some(Save { pieces: 5000, solutions, paused: true }));
    }

    #[test]
    fn any_changed_or_missing_character_is_noticed() {
        let size = BoardSize::new(17).unwrap();
        for i in 0..VERSION_1.len() {
            let (before, after) = (&VERSION_1[..i], &VERSION_1[i + 1..]);
            for damaged in [before.to_owned(), format!("{before}{after}"), format!("{before}7{after}")] {
                assert_eq!(Save::parse(&damaged, size).is_some(), damaged == VERSION_1);
            }
        }
        assert_eq!(Save::parse(VERSION_1, BoardSize::new(18).unwrap()), None);
    }
}
