//! Arithmetic on rows, in blocks that the compiler turns into vector code.
//!
//! All of it is inlined, so that it is compiled for the processor that the sweep has chosen. Sums
//! keep one order and nothing is fused, so every processor gives the same bits.

use super::grid::BLOCK;

type Block = [f64; BLOCK];

#[inline(always)]
fn block(numbers: &[f64], at: usize) -> &Block {
    numbers[at..].first_chunk().expect("rows are padded to whole blocks")
}

/// Copies a row and returns its sum. Numbers near the subnormals, which are slow, become 0.
#[inline(always)]
pub(super) fn copy_and_sum(to: &mut [f64], from: &[f64]) -> f64 {
    let mut sums = [0.0; 4];
    for (to, from) in to.chunks_exact_mut(BLOCK).zip(from.chunks_exact(BLOCK)) {
        let kept: Block = core::array::from_fn(|i| if from[i] < 1e-280 { 0.0 } else { from[i] });
        to.copy_from_slice(&kept);
        for i in 0..4 {
            sums[i] += (kept[i] + kept[i + 4]) + (kept[i + 8] + kept[i + 12]);
        }
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

#[inline(always)]
pub(super) fn add_scaled(to: &mut [f64], weight: f64, from: &[f64]) {
    let len = to.len().min(from.len());
    let (to, from) = (&mut to[..len], &from[..len]);
    let (mut to_blocks, mut from_blocks) = (to.chunks_exact_mut(BLOCK), from.chunks_exact(BLOCK));
    for (to, from) in (&mut to_blocks).zip(&mut from_blocks) {
        let sums: Block = core::array::from_fn(|i| to[i] + weight * from[i]);
        to.copy_from_slice(&sums);
    }
    for (to, from) in to_blocks.into_remainder().iter_mut().zip(from_blocks.remainder()) {
        *to += weight * from;
    }
}

/// Sets a row to a weighted sum of rows of `tile`, each given by where it begins.
#[inline(always)]
pub(super) fn combine(
    to: &mut [f64],
    tile: &[f64],
    terms: impl Iterator<Item = (usize, f64)> + Clone,
) {
    for (index, to) in to.chunks_exact_mut(BLOCK).enumerate() {
        let mut sums = [0.0; BLOCK];
        for (row, weight) in terms.clone() {
            let from = block(tile, row + index * BLOCK);
            for i in 0..BLOCK {
                sums[i] += weight * from[i];
            }
        }
        to.copy_from_slice(&sums);
    }
}

/// Writes or adds the columns of `from`, whose rows have length `from_width`, as the rows of `to`.
#[inline(always)]
pub(super) fn transpose(
    to: &mut [f64],
    to_width: usize,
    from: &[f64],
    from_width: usize,
    add: bool,
) {
    for (column, row) in to.chunks_exact_mut(to_width).enumerate() {
        for (to, four_rows) in row.chunks_exact_mut(4).zip(from.chunks_exact(4 * from_width)) {
            let numbers: [f64; 4] = core::array::from_fn(|i| four_rows[i * from_width + column]);
            let numbers = if add { core::array::from_fn(|i| to[i] + numbers[i]) } else { numbers };
            to.copy_from_slice(&numbers);
        }
    }
}
