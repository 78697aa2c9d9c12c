//! What the kernel needs from a vector of masks.

use std::ops::{BitAnd, BitOr, BitXor, Mul, Not, Shr, Sub};

use bytemuck::{Pod, cast};
use wide::{u8x16, u16x8, u32x4};

/// Bytes in a vector.
pub const VECTOR: usize = 16;

/// A vector of masks, one to a *lane*. Each operator works on all the lanes at once.
pub trait Lanes:
    Pod
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Shr<u32, Output = Self>
{
    /// Bytes in a lane.
    const BYTES: usize;

    /// The low bits of `mask` in every lane.
    fn splat(mask: u128) -> Self;

    /// All ones in the lanes that are zero, and zero in the others.
    fn is_zero(self) -> Self;

    /// The byte order that moves the non-zero lanes to the front, and the bytes that they fill.
    fn packing(self) -> (u8x16, usize);

    /// How many bits are set in all the lanes together.
    #[inline(always)]
    fn count_ones(self) -> u32 {
        let [low, high]: [u64; 2] = cast(self);
        low.count_ones() + high.count_ones()
    }

    /// Moves the bytes into an order that [`packing`](Self::packing) gave.
    #[inline(always)]
    fn pack(self, order: u8x16) -> Self {
        cast(cast::<Self, u8x16>(self).shuffle(order))
    }
}

/// For each set of zero lanes, the shuffle that drops them. It loops with `while`, since a `const fn` cannot use
/// `for`.
const fn packings<const SETS: usize>(lane_bytes: usize) -> [[u8; VECTOR]; SETS] {
    let mut table = [[0; VECTOR]; SETS];
    let mut zero_lanes = 0;
    while zero_lanes < SETS {
        let mut from = 0;
        let mut to = 0;
        while from < VECTOR {
            if (zero_lanes >> (from / lane_bytes)) & 1 == 0 {
                table[zero_lanes][to] = from as u8;
                to += 1;
            }
            from += 1;
        }
        zero_lanes += 1;
    }
    table
}

macro_rules! impl_lanes {
    ($vector:ty, $lane:ty) => {
        impl Lanes for $vector {
            const BYTES: usize = size_of::<$lane>();

            #[inline(always)]
            fn splat(mask: u128) -> Self {
                <$vector>::splat(mask as $lane)
            }

            #[inline(always)]
            fn is_zero(self) -> Self {
                self.simd_eq(<$vector>::splat(0))
            }

            #[inline(always)]
            fn packing(self) -> (u8x16, usize) {
                const SETS: usize = 1 << (VECTOR / size_of::<$lane>());
                static PACKINGS: [[u8; VECTOR]; SETS] = packings(size_of::<$lane>());
                let zero_lanes = self.is_zero().to_bitmask() as usize % SETS;
                (cast(PACKINGS[zero_lanes]), VECTOR - Self::BYTES * zero_lanes.count_ones() as usize)
            }
        }
    };
}

impl_lanes!(u16x8, u16);
impl_lanes!(u32x4, u32);
