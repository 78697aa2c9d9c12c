//! Turns a file's bytes into text, in whichever encoding its editor saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};

/// The detector is slow beside the decoder, so it sees only this much of a file.
const SAMPLE_BYTES: usize = 64 * 1024;

/// Decodes the bytes of a file. A byte order mark decides the encoding. Without one, the file is UTF-8 if it is valid
/// as that, and otherwise its encoding is guessed. `languages` are the user's language tags, such as `ko-KR`, which
/// settle the guess for a file with few letters.
pub fn decode(bytes: &[u8], languages: &[String]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { guess(bytes, languages) };
    // `decode` looks for a byte order mark before it uses the encoding.
    let (text, _encoding_used, _had_errors) = encoding.decode(bytes);
    text.into_owned()
}

fn guess(bytes: &[u8], languages: &[String]) -> &'static Encoding {
    // The sample starts just before the first byte that is not ASCII, since the letters beside it count too.
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(2)..];
    let sample = &rest[..rest.len().min(SAMPLE_BYTES)];
    if let Some(encoding) = encoding_of_drawing(sample) {
        return encoding;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == rest.len());
    let domain = languages.iter().find_map(|tag| country_domain(tag));
    detector.guess(domain.map(str::as_bytes), Utf8Detection::Deny)
}

/// Finds the encoding, if there is one, in which most characters outside ASCII are shapes. chardetng cannot do that:
/// it recognises an encoding by its letters, and a board that is drawn with `●` or `·` has none.
fn encoding_of_drawing(bytes: &[u8]) -> Option<&'static Encoding> {
    let drawings = [WINDOWS_1252, BIG5, SHIFT_JIS, GBK, EUC_KR].into_iter().filter_map(|encoding| {
        let (text, _had_errors) = encoding.decode_without_bom_handling(bytes);
        let shapes = text.chars().filter(|&c| is_shape(c)).count();
        let not_ascii = text.chars().filter(|c| !c.is_ascii()).count();
        (2 * shapes > not_ascii).then_some((encoding, shapes))
    });
    drawings.max_by_key(|&(_, shapes)| shapes).map(|(encoding, _)| encoding)
}

/// Whether boards are drawn with this character. The range holds table borders, blocks, squares, circles and stars.
fn is_shape(c: char) -> bool {
    matches!(c, '─'..='☆' | '·' | '•' | '×' | '\u{a0}')
}

/// chardetng takes its hint as the country domain of a web site.
fn country_domain(language_tag: &str) -> Option<&'static str> {
    match language_tag.split('-').collect::<Vec<_>>()[..] {
        ["ko", ..] => Some("kr"),
        ["ja", ..] => Some("jp"),
        ["zh", "TW" | "HK" | "Hant", ..] => Some("tw"),
        ["zh", ..] => Some("cn"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_is_read_in_its_own_encoding_without_a_hint() {
        for (encoding, text) in [
            (EUC_KR, "n = 8  # 퀸을 놓을 수 있는지 확인한다\n"),
            (GBK, "n = 8  # 检查是否可以放置皇后\n"),
            (SHIFT_JIS, "n = 8  # クイーンを置けるか調べる\n"),
            (WINDOWS_1252, "n = 8  # vérifie si la reine est placée\n"),
            (UTF_8, "n = 8  # 퀸 ♛\n"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0, &[]), text);
        }
    }

    #[test]
    fn a_board_that_has_no_letters_keeps_its_shapes() {
        for board in ["○ ● ○ ○\n○ ○ ○ ●\n● ○ ○ ○\n○ ○ ● ○\n", "□■□□\n□□□■\n■□□□\n□□■□\n"]
        {
            for encoding in [EUC_KR, GBK, SHIFT_JIS] {
                assert_eq!(decode(&encoding.encode(board).0, &[]), board, "{}", encoding.name());
            }
        }
        assert_eq!(decode(b"\xb7Q\xb7\xb7\n\xb7\xb7\xb7Q\n", &[]), "·Q··\n···Q\n");
    }

    #[test]
    fn the_users_language_settles_a_text_of_one_word() {
        for (encoding, language, text) in [(EUC_KR, "ko-KR", "# 퀸\n"), (GBK, "zh-CN", "# 皇后\n")] {
            assert_eq!(decode(&encoding.encode(text).0, &["en".into(), language.into()]), text);
        }
    }

    #[test]
    fn a_byte_order_mark_decides_and_is_left_out() {
        for bytes in [&b"\xff\xfeQ\0\x5b\x26"[..], b"\xfe\xff\0Q\x26\x5b", b"\xef\xbb\xbfQ\xe2\x99\x9b"] {
            assert_eq!(decode(bytes, &["ko".into()]), "Q♛");
        }
    }
}
