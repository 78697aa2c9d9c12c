//! Solutions as a file. Every solution of one size takes the same room, so the size is known at once.

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Json,
    Csv,
}

impl Format {
    pub fn extension(self) -> &'static str {
        if self == Self::Json { "json" } else { "csv" }
    }

    pub fn head(self, n: usize) -> String {
        match self {
            Self::Json => "[".into(),
            Self::Csv => (0..n).map(|row| format!("row{row}")).collect::<Vec<_>>().join(","),
        }
    }

    /// Appends one solution, with what separates it from the one before.
    pub fn push(self, bytes: &mut Vec<u8>, columns: &[u8], is_first: bool) {
        bytes.extend(match self {
            Self::Json if is_first => &b"\n["[..],
            Self::Json => b",\n[",
            Self::Csv => b"\n",
        });
        for &col in columns {
            match self {
                Self::Json => {
                    bytes.push(b'"');
                    bytes.extend((0..columns.len() as u8).map(|place| if place == col { b'Q' } else { b'.' }));
                    bytes.push(b'"');
                }
                Self::Csv => bytes.extend([b'0' + col / 10, b'0' + col % 10].into_iter().skip(usize::from(col < 10))),
            }
            bytes.push(b',');
        }
        bytes.pop();
        bytes.extend((self == Self::Json).then_some(b']'));
    }

    pub fn tail(self) -> &'static str {
        if self == Self::Json { "\n]\n" } else { "\n" }
    }

    /// The bytes of a file of `count` solutions, which is at least one.
    pub fn size(self, n: usize, count: u64) -> u64 {
        let length = |is_first| {
            let mut bytes = Vec::new();
            self.push(&mut bytes, &Vec::from_iter(0..n as u8), is_first);
            bytes.len() as u64
        };
        (self.head(n).len() + self.tail().len()) as u64 + length(true) + length(false) * count.saturating_sub(1)
    }
}
