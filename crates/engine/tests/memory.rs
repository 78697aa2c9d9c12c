//! The memory that reading takes. Linux records the peak for a whole process, so these tests have their own binary.
#![cfg(target_os = "linux")]

use std::sync::Once;

use nqueens_engine::BoardSize;
use nqueens_engine::text::MAX_BYTES;
use nqueens_engine::text::paste::{self, Pick};

/// Reads the costliest texts at the greatest length divided by `divisor`, and allows them that part of 400 MB.
fn assert_peak_in_proportion(divisor: usize) {
    for piece in ["Q\n", "a1\n\n", "Q", "["] {
        let text = piece.repeat(MAX_BYTES / divisor / piece.len());
        paste::check(&text, BoardSize::MAX, None, Pick::default(), &|_| {});
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        let kilobytes: usize = peak.trim_end_matches("kB").trim().parse().unwrap();
        assert!(kilobytes < 390_000 / divisor, "{kilobytes} kB for {piece:?}");
    }
}

#[test]
fn texts_of_an_eighth_of_the_greatest_length_take_less_than_50_mb() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| assert_peak_in_proportion(8));
}

#[test]
fn slow_the_longest_texts_take_less_than_400_mb() {
    // The peak never falls, so the shorter texts must be measured first.
    texts_of_an_eighth_of_the_greatest_length_take_less_than_50_mb();
    assert_peak_in_proportion(1);
}
