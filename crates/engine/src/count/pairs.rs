//! Counts the pairs from two lists of masks that share no diagonal, 256 pairs at a time.
//!
//! The shorter list is cut into blocks, and each block is turned on its side: a vector for each
//! diagonal, with a bit for each mask that leaves it free. The partners of a mask from the other
//! list are then the AND of the vectors of its diagonals. Those ANDs are tabled for six diagonals
//! at a time, so a mask costs five to seven lookups.
//!
//! Sorting both lists by their busiest diagonals saves most of the lookups: when a whole block uses
//! a diagonal, the buckets of the other list that use it too are passed over.

use wide::u64x4;

use super::masks::{Buckets, Mask};

/// A bit for each mask of a block.
type Members = u64x4;
const BLOCK: usize = 256;

/// The diagonals that share a table.
const GROUP: usize = 6;
/// For each choice of those diagonals, the members that leave all of them free.
type Table = [Members; 1 << GROUP];
const MAX_TABLES: usize = 7;

/// Lists are sorted by enough diagonals to give each block about this many buckets.
const BUCKETS_PER_BLOCK: usize = 8;

/// Counts pairs, and keeps its buffers from one count to the next.
pub struct Pairs {
    /// The shorter list, sorted.
    blocks: Buckets,
    /// The longer list, sorted.
    probes: Buckets,
    tables: Box<[Table; MAX_TABLES]>,
    tables_used: usize,
    /// The place of each key in Gray-code order. There, neighbours differ in one diagonal, so a
    /// block that spans several buckets still has most of them in common.
    places: Vec<usize>,
}

impl Pairs {
    /// A counter for lists whose masks can clash only in their top `bits` bits.
    pub fn new(bits: usize) -> Self {
        Self {
            blocks: Buckets::default(),
            probes: Buckets::default(),
            tables: Box::new([[Members::ZERO; 1 << GROUP]; MAX_TABLES]),
            tables_used: bits.div_ceil(GROUP).max(5),
            places: vec![0],
        }
    }

    /// Counts the pairs, of one mask from each list, that share no bit.
    pub fn count(&mut self, one: &[Mask], other: &[Mask]) -> u64 {
        let (short, long) = if one.len() < other.len() { (one, other) } else { (other, one) };
        let Self { blocks, probes, tables, tables_used, places } = self;
        if short.is_empty() {
            return 0;
        }
        if short.len() <= BLOCK {
            tabulate(short, &mut tables[..*tables_used]);
            return partners(tables, *tables_used, long);
        }

        // A mask's key is its top bits, which are the busiest diagonals.
        let bits = (short.len() * BUCKETS_PER_BLOCK / BLOCK).ilog2();
        let keys = 1 << bits;
        let key = |mask: Mask| (mask >> (Mask::BITS - bits)) as usize;
        for new_key in places.len()..keys {
            places.push(new_key ^ places[new_key / 2]);
        }
        blocks.fill(short, keys, |mask| places[key(mask)]);
        probes.fill(long, keys, key);

        let mut pairs = 0;
        for block in blocks.get(0, keys).chunks(BLOCK) {
            tabulate(block, &mut tables[..*tables_used]);
            let common = key(block.iter().fold(Mask::MAX, |common, mask| common & mask));
            // Only keys that share no bit with `common` can have partners here. The bits below its lowest
            // one are free, so those keys come in runs.
            let run = 1 << (common | keys).trailing_zeros();
            let mut first = 0;
            while first < keys {
                pairs += partners(tables, *tables_used, probes.get(first, run));
                // With the bits of `common` set, the carry passes over them to the next run.
                first = ((first | common) + run) & !common;
            }
        }
        pairs
    }
}

/// Fills the tables for a block of masks.
fn tabulate(block: &[Mask], tables: &mut [Table]) {
    let users = transpose(block);
    // The masks are dealt to the four lanes in turn, so the first lanes may have one more than the last.
    let everyone = Members::from_array([3, 2, 1, 0].map(|lane| ((1u128 << ((block.len() + lane) / 4)) - 1) as u64));
    for (table, users) in tables.iter_mut().zip(users.rchunks_exact(GROUP)) {
        table[0] = everyone;
        for (diagonal, &users) in users.iter().enumerate() {
            // Each diagonal doubles the table: the choices so far, and then the same with this one too.
            let (without, with) = table.split_at_mut(1 << diagonal);
            for (with, without) in with.iter_mut().zip(without) {
                *with = *without & !users;
            }
        }
    }
}

/// For each bit, the masks that have it. Each lane is a 64×64 matrix of bits, which is transposed by
/// swapping ever smaller corners.
fn transpose(block: &[Mask]) -> [Members; 64] {
    let mut matrix = [Members::ZERO; 64];
    bytemuck::cast_slice_mut(&mut matrix)[..block.len()].copy_from_slice(block);
    for side in [32, 16, 8, 4, 2, 1_u32] {
        // `side` ones, then `side` zeros, and so on.
        let corner = Members::splat(u64::MAX / ((1 << side) + 1));
        for rows in matrix.chunks_exact_mut(2 * side as usize) {
            let (upper, lower) = rows.split_at_mut(side as usize);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                // Flipping the bits in which two corners differ swaps them.
                let difference = ((*upper >> side) ^ *lower) & corner;
                *upper ^= difference << side;
                *lower ^= difference;
            }
        }
    }
    matrix
}

/// How many partners these masks have in the tabled block.
fn partners(tables: &[Table; MAX_TABLES], used: usize, masks: &[Mask]) -> u64 {
    // With the number of tables as a constant, the compiler writes the lookups out without a loop.
    #[inline(never)]
    fn unrolled<const USED: usize>(tables: &[Table; MAX_TABLES], masks: &[Mask]) -> u64 {
        let of_mask = |mask: &Mask| {
            let free = |i: usize| tables[i][(mask >> (64 - GROUP * (i + 1))) as usize % (1 << GROUP)];
            let partners = (1..USED).fold(free(0), |partners, i| partners & free(i));
            u64::from(partners.to_array().iter().map(|lane| lane.count_ones()).sum::<u32>())
        };
        masks.iter().map(of_mask).sum()
    }
    match used {
        5 => unrolled::<5>(tables, masks),
        6 => unrolled::<6>(tables, masks),
        _ => unrolled::<MAX_TABLES>(tables, masks),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_count_is_that_of_trying_every_pair() {
        let mut random = fastrand::Rng::with_seed(1);
        for bits in [2, 30, 34, 38] {
            let mut pairs = Pairs::new(bits);
            for lengths in [[0, 5], [1, 1], [255, 300], [256, 256], [700, 257], [3000, 2049], [512, 513]] {
                let [one, other] = lengths
                    .map(|len| (0..len).map(|_| (random.u64(..) & random.u64(..)) << (64 - bits)).collect::<Vec<_>>());
                let naive: usize = one.iter().map(|a| other.iter().filter(|&b| a & b == 0).count()).sum();
                assert_eq!(pairs.count(&one, &other), naive as u64, "{bits} bits, {lengths:?}");
            }
        }
    }
}
