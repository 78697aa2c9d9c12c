/// SplitMix64, by Steele, Lea and Flood. It is written out, not taken from a crate, because links
/// carry seeds: the output must never change.
#[derive(Clone)]
pub struct SplitMix64(pub u64);

impl SplitMix64 {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    /// A number in `0..bound`, for a bound that fits 32 bits.
    pub fn below(&mut self, bound: usize) -> usize {
        // Read 32 random bits as a fraction of 2³², and take that fraction of the bound.
        let fraction = self.next() >> 32;
        ((fraction * bound as u64) >> 32) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.next() >> 32) as f64 / (1u64 << 32) as f64
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn output_is_that_of_splitmix64() {
        let mut random = super::SplitMix64(1_234_567);
        assert_eq!([random.next(), random.next()], [6_457_827_717_110_365_317, 3_203_168_211_198_807_973]);
    }
}
