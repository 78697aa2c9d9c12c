//! Writes solutions as a file. All solutions of one size take the same number of bytes, so its size is known up front.

use std::fmt::Write;

#[derive(Clone, Copy, PartialEq)]
pub enum ListFormat {
    Json,
    Csv,
}

impl ListFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Csv => "csv",
        }
    }

    /// The size in bytes of a file of `count` solutions. `count` must be at least 1.
    pub fn size(self, n: usize, count: u64) -> u64 {
        self.measure(n, 1).saturating_add((count - 1).saturating_mul(self.bytes_per_solution(n)))
    }

    /// How many solutions fit into a file of this many bytes.
    pub fn most_solutions(self, n: usize, bytes: u64) -> u64 {
        1 + (bytes - self.measure(n, 1)) / self.bytes_per_solution(n)
    }

    fn bytes_per_solution(self, n: usize) -> u64 {
        self.measure(n, 2) - self.measure(n, 1)
    }

    /// Writes a small file and returns its length. Any permutation of the columns takes as many bytes as a solution.
    fn measure(self, n: usize, count: usize) -> u64 {
        let columns: Vec<u8> = (0..n as u8).collect();
        let mut file = SolutionsFile::new(self, n);
        for _ in 0..count {
            file.push(&columns);
        }
        file.finish().len() as u64
    }
}

/// A file that is written, and handed on, a part at a time.
pub struct SolutionsFile {
    pub format: ListFormat,
    text: String,
    len: u64,
}

impl SolutionsFile {
    pub fn new(format: ListFormat, n: usize) -> Self {
        let text = match format {
            ListFormat::Json => "[".into(),
            ListFormat::Csv => (0..n).map(|row| format!("row{row}")).collect::<Vec<_>>().join(","),
        };
        Self { format, text, len: 0 }
    }

    /// How many solutions have been written.
    pub fn len(&self) -> u64 {
        self.len
    }

    pub fn push(&mut self, columns: &[u8]) {
        self.text += match self.format {
            ListFormat::Json if self.len == 0 => "\n[",
            ListFormat::Json => ",\n[",
            ListFormat::Csv => "\n",
        };
        for (row, &col) in columns.iter().enumerate() {
            if row > 0 {
                self.text.push(',');
            }
            match self.format {
                ListFormat::Json => self.push_row(col, columns.len()),
                ListFormat::Csv => _ = write!(self.text, "{col}"),
            }
        }
        if self.format == ListFormat::Json {
            self.text.push(']');
        }
        self.len += 1;
    }

    fn push_row(&mut self, queen: u8, n: usize) {
        self.text.push('"');
        for col in 0..n as u8 {
            self.text.push(if col == queen { 'Q' } else { '.' });
        }
        self.text.push('"');
    }

    /// What has been written since the last call.
    pub fn take_text(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    /// Ends the file, and returns the text that has not been taken yet.
    pub fn finish(self) -> String {
        match self.format {
            ListFormat::Json => self.text + "\n]\n",
            ListFormat::Csv => self.text + "\n",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_as_the_docs_promise_and_as_large_as_foretold() {
        let json = "[\n[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],\n[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]\n]\n";
        for (format, expected) in
            [(ListFormat::Json, json), (ListFormat::Csv, "row0,row1,row2,row3\n1,3,0,2\n2,0,3,1\n")]
        {
            let mut file = SolutionsFile::new(format, 4);
            file.push(&[1, 3, 0, 2]);
            let first_part = file.take_text();
            file.push(&[2, 0, 3, 1]);
            assert_eq!(first_part + &file.finish(), expected);
            let bytes = expected.len() as u64;
            assert_eq!(format.size(4, 2), bytes);
            assert_eq!([bytes - 1, bytes].map(|limit| format.most_solutions(4, limit)), [1, 2]);
        }
    }
}
