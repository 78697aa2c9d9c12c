//! Drawings as SVG text. A picture of thousands of shapes is far cheaper as one string than as a view.

/// Appends to a `String`: `put!(svg, "<circle r='{r}'/>")`. Text goes in through [`escape`].
macro_rules! put {
    ($markup:expr, $($format:tt)*) => {{
        _ = std::fmt::Write::write_fmt(&mut $markup, format_args!($($format)*));
    }};
}
pub(crate) use put;

pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '<' | '>' | '&' | '"' | '\'' => put!(escaped, "&#{};", u32::from(c)),
            _ => escaped.push(c),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    #[test]
    fn markup_becomes_text() {
        assert_eq!(super::escape("<a b='c'>&"), "&#60;a b=&#39;c&#39;&#62;&#38;");
    }
}
