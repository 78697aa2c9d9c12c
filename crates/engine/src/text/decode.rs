//! From bytes to text with one spelling for each thing.

pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>())
    };
    let text = match (bytes, str::from_utf8(bytes)) {
        ([0xff, 0xfe, ..] | [1..=255, 0, ..], _) => utf16(bytes, u16::from_le_bytes),
        ([0xfe, 0xff, ..] | [0, 1..=255, ..], _) => utf16(bytes, u16::from_be_bytes),
        (_, Ok(text)) => text.to_owned(),
        // Old Windows files. Latin-1 agrees with them on every symbol that a board uses.
        _ => bytes.iter().copied().map(char::from).collect(),
    };
    let mut plain = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").replace("\\n", "\n").chars() {
        match c {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}' | '\\' => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\n' | '\t' => plain.push(c),
            '…' => plain += "...",
            '\'' | '`' | '“' | '”' | '‘' | '’' => plain.push('"'),
            '−' | '–' | '—' => plain.push('-'),
            '│' | '┃' | '║' => plain.push('|'),
            '、' => plain.push(','),
            '♛' | '♕' | '👑' => plain.push('Q'),
            '！'..='～' => plain.push(char::from((u32::from(c) - 0xfee0) as u8)),
            _ if c.is_whitespace() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain
}
