//! Parses numbers in the forms that people type.

use nqueens_engine::BoardSize;
use nqueens_player::{Place, Unit};

/// Reads ` 8 `, `08`, `８`, `1,000` or `1 000`. A separator must stand between groups of three, so
/// `4,5` is not taken for 45. `None` for anything else, and for what does not fit 64 bits.
pub fn whole(text: &str) -> Option<u64> {
    let is_separator = |c: char| c.is_whitespace() || ",，'’_".contains(c);
    let groups: Vec<&str> = text.trim().split(is_separator).collect();
    let lengths: Vec<usize> = groups.iter().map(|group| group.chars().count()).collect();
    let is_well_grouped = match lengths[..] {
        [only] => only > 0,
        [first, ref others @ ..] => (1..=3).contains(&first) && others.iter().all(|&length| length == 3),
        [] => false,
    };
    if !is_well_grouped {
        return None;
    }
    let mut value = 0u64;
    for c in groups.concat().chars() {
        value = value.checked_mul(10)?.checked_add(digit(c)?.into())?;
    }
    Some(value)
}

/// Reads a whole number, or one such as `0.25`, `.25` or `0,25`.
pub fn decimal(text: &str) -> Option<f64> {
    /// More digits than this might not be read back exactly.
    const MOST_PLACES: usize = 9;
    let Some((units, places)) = text.trim().split_once(['.', ',', '．']) else { return Some(whole(text)? as f64) };
    let count = places.chars().count();
    if count > MOST_PLACES || !places.chars().all(|c| digit(c).is_some()) {
        return None;
    }
    Some(whole(&[units, places].concat())? as f64 / 10u64.pow(count as u32) as f64)
}

/// Chinese and Korean keyboards may give full-width digits.
fn digit(c: char) -> Option<u32> {
    match c {
        '０'..='９' => Some(u32::from(c) - u32::from('０')),
        _ => c.to_digit(10),
    }
}

/// A place whose number was typed, or written in a link.
pub fn place(unit: Unit, written: &str) -> Place {
    Place { unit, number: whole(written), written: written.into(), line: None }
}

pub fn board_size(text: &str) -> Option<BoardSize> {
    BoardSize::new(whole(text)?.try_into().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_write_them() {
        for text in [" 8 ", "08", "８", "\u{3000}8"] {
            assert_eq!(whole(text), Some(8), "{text}");
        }
        for text in ["1,000", "1 000", "1\u{202f}000", "1'000", "１，０００"] {
            assert_eq!(whole(text), Some(1000), "{text}");
        }
        assert_eq!(whole("18,446,744,073,709,551,615"), Some(u64::MAX));
    }

    #[test]
    fn decimals_are_read_with_a_point_or_a_comma() {
        assert_eq!(["0.9995", " .25", "0,25", "2.", "7"].map(decimal), [0.9995, 0.25, 0.25, 2.0, 7.0].map(Some));
        assert_eq!(["", ".", "-0.5", "1e3", "0.1.2", "NaN"].map(decimal), [None; 6]);
    }

    #[test]
    fn anything_doubtful_is_refused() {
        for text in
            ["", " ", "-1", "4.5", "4,5", "1.000", "1,0000", "1234,000", ",100", "abc", "1e3", "18446744073709551616"]
        {
            assert_eq!(whole(text), None, "{text}");
        }
        for text in ["0", "101", "4294967304"] {
            assert_eq!(board_size(text), None, "{text}");
        }
    }
}
