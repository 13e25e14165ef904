//! Arithmetic on rows, in blocks that the compiler turns into vector code.
//!
//! All of it is inlined, so that it is compiled for the processor that the sweep has chosen. Sums
//! keep one order and nothing is fused, so every processor gives the same bits.

use super::grid::{BLOCK, LINE};
use crate::analysis::processor::Processor;

#[inline(always)]
fn chunk<const N: usize>(numbers: &[f64], at: usize) -> &[f64; N] {
    numbers[at..at + N].try_into().expect("the slice has that length")
}

#[inline(always)]
fn chunk_mut<const N: usize>(numbers: &mut [f64], at: usize) -> &mut [f64; N] {
    (&mut numbers[at..at + N]).try_into().expect("the slice has that length")
}

/// Copies a row and returns its sum.
#[inline(always)]
pub(super) fn copy_and_sum(processor: Processor, to: &mut [f64], from: &[f64]) -> f64 {
    let mut sums = [0.0; 4];
    for (to, from) in to.chunks_exact_mut(BLOCK).zip(from.chunks_exact(BLOCK)) {
        let [a, b, c, d] = pulp::cast(*chunk::<BLOCK>(from, 0));
        *chunk_mut::<BLOCK>(to, 0) = pulp::cast([a, b, c, d]);
        sums = processor.add(sums, processor.add(processor.add(a, b), processor.add(c, d)));
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

#[inline(always)]
pub(super) fn add_scaled(to: &mut [f64], weight: f64, from: &[f64]) {
    for (to, from) in to.iter_mut().zip(from) {
        *to += weight * from;
    }
}

/// Sets a row to a weighted sum of rows of `tile`, which begin at `origins`.
#[inline(always)]
pub(super) fn combine(to: &mut [f64], tile: &[f64], origins: &[u32], weights: &[f64]) {
    // Three blocks of sums still fit the registers, and are a whole row of the classic board.
    let mut done = 0;
    while done + 3 * BLOCK <= to.len() {
        *chunk_mut(to, done) = weighted_sum::<{ 3 * BLOCK }>(&tile[done..], origins, weights);
        done += 3 * BLOCK;
    }
    while done < to.len() {
        *chunk_mut(to, done) = weighted_sum::<BLOCK>(&tile[done..], origins, weights);
        done += BLOCK;
    }
}

#[inline(always)]
fn weighted_sum<const N: usize>(tile: &[f64], origins: &[u32], weights: &[f64]) -> [f64; N] {
    let mut sums = [0.0; N];
    for (&origin, weight) in origins.iter().zip(weights) {
        let from = chunk::<N>(tile, origin as usize);
        for i in 0..N {
            sums[i] += weight * from[i];
        }
    }
    sums
}

/// Asks for the `len` numbers from `at` on, if there are any such.
#[inline(always)]
pub(super) fn prefetch(processor: Processor, numbers: &[f64], at: usize, len: usize) {
    for line in 0..len / LINE {
        processor.prefetch(numbers.as_ptr().wrapping_add(at + line * LINE));
    }
}

/// Writes or adds the columns of `from`, whose rows have length `from_width`, as the rows of `to`.
#[inline(always)]
pub(super) fn transpose(
    processor: Processor,
    (to, to_width): (&mut [f64], usize),
    (from, from_width): (&[f64], usize),
    add: bool,
) {
    for (first, rows) in (0..).step_by(4).zip(to.chunks_mut(4 * to_width)) {
        // The last rows may be fewer than four.
        let mut rows = rows.chunks_exact_mut(to_width);
        let mut next_row = || rows.next().unwrap_or_default().chunks_exact_mut(4);
        let mut rows = [next_row(), next_row(), next_row(), next_row()];
        for four_rows in from.chunks_exact(4 * from_width) {
            let mut square = [[0.0; 4]; 4];
            for i in 0..4 {
                square[i] = *chunk(four_rows, i * from_width + first);
            }
            for (row, column) in rows.iter_mut().zip(processor.transpose(square)) {
                if let Some(to) = row.next() {
                    *chunk_mut(to, 0) =
                        if add { processor.add(*chunk(to, 0), column) } else { column };
                }
            }
        }
    }
}
