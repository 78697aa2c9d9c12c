//! The memory that reading takes. Linux records the peak for a whole process, so this test has a binary to itself.
#![cfg(target_os = "linux")]

use nqueens_engine::BoardSize;
use nqueens_engine::text::MAX_BYTES;
use nqueens_engine::text::paste::{self, Pick};

#[test]
fn the_longest_texts_take_less_than_400_mb() {
    for piece in ["Q\n", "a1\n\n", "Q", "["] {
        let text = piece.repeat(MAX_BYTES / piece.len());
        paste::check(&text, BoardSize::MAX, None, Pick::default(), &|_| {});
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        let kilobytes: usize = peak.trim_end_matches("kB").trim().parse().unwrap();
        assert!(kilobytes < 390_000, "{kilobytes} kB for {piece:?}");
    }
}
