//! A stream of random words for each of the games that run side by side.
//!
//! A game's stream depends on the seed and the game's number alone. That is why neither threads,
//! vector width nor the split into parts can change a result.

use super::lanes::LANES;

/// xoshiro128++, with each word of the state laid out across the lanes.
pub(super) struct Streams([[u32; LANES]; 4]);

impl Streams {
    pub fn new() -> Self {
        Self([[0; LANES]; 4])
    }

    #[inline(always)]
    pub fn restart(&mut self, lane: usize, seed: u64, game: u64) {
        // Both halves depend on both inputs, and no two pairs of inputs share a state.
        let low = mix(mix(seed) ^ game.wrapping_mul(GOLDEN_RATIO));
        let high = mix(low ^ seed);
        for (words, word) in self.0.iter_mut().zip([low, low >> 32, high, high >> 32]) {
            words[lane] = word as u32;
        }
    }

    #[inline(always)]
    pub fn draw(&mut self, words: &mut [u32; LANES]) {
        let [a, b, c, d] = &mut self.0;
        for lane in 0..LANES {
            words[lane] = a[lane].wrapping_add(d[lane]).rotate_left(7).wrapping_add(a[lane]);
            let shifted = b[lane] << 9;
            c[lane] ^= a[lane];
            d[lane] ^= b[lane];
            b[lane] ^= c[lane];
            a[lane] ^= d[lane];
            c[lane] ^= shifted;
            d[lane] = d[lane].rotate_left(11);
        }
    }
}

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// One step of SplitMix64: a bijection that scrambles well, and does not take 0 to 0.
#[inline(always)]
fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(GOLDEN_RATIO);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

#[cfg(test)]
mod tests {
    use rand_core::{Rng, SeedableRng};
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;

    #[test]
    fn a_lane_is_xoshiro128_plus_plus() {
        let (mut streams, mut words) = (Streams::new(), [0; LANES]);
        streams.restart(5, 1, 2);
        let state = streams.0.map(|words| words[5].to_le_bytes());
        let mut reference = Xoshiro128PlusPlus::from_seed(state.as_flattened().try_into().unwrap());
        for _ in 0..100 {
            streams.draw(&mut words);
            assert_eq!(words[5], reference.next_u32());
        }
    }
}
