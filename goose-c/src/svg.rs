//! Boards and games as pictures.

use std::{ffi::c_char, mem::MaybeUninit};

use goose_core::SvgOptions;

use crate::{boundary::*, error::*, game::goose_game, rules::*};

/// How to draw a picture. A field left at zero has its default.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct goose_svg_options {
    /// The picture's width, up to 100,000 pixels.
    pub size: i32,
    /// Whether to leave out the explanation of the rules under the board.
    pub no_legend: i32,
    /// Whether to give decimal numbers beside those in another radix.
    pub teach: i32,
    /// How many pairs `colors` has.
    pub color_count: i32,
    /// Pairs of texts that end in NUL: a part of the picture, then its opaque CSS colour. The parts
    /// are board, trim, paper, ink, tile, goose, lucky, hazard, garden, heat, and seat0 to seat7.
    pub colors: *const *const c_char,
    /// Shades the squares by one finite number each, for every square from 0 to the finish.
    pub heat: *const f64,
    /// How many numbers `heat` has.
    pub heat_count: u64,
    /// Zero.
    pub reserved: [u64; 11],
}

/// # Safety
///
/// The arrays of `given` are as its fields describe them.
pub(crate) unsafe fn read_options(given: Option<&goose_svg_options>) -> Result<SvgOptions> {
    let Some(given) = given else { return Ok(SvgOptions::new()) };
    check_reserved(&given.reserved)?;
    let mut options = SvgOptions::new().legend(given.no_legend == 0).teach(given.teach != 0);
    let size = unsigned(given.size, "size", GOOSE_ERROR_ARGUMENT)?;
    options = unless_zero(options, SvgOptions::size, size);
    if given.color_count != 0 || !given.colors.is_null() {
        let pairs = unsigned(given.color_count, "color_count", GOOSE_ERROR_ARGUMENT)?;
        // SAFETY: the caller gives that many pairs.
        let colors: &[[_; 2]] = unsafe { read_list(given.colors.cast(), pairs, "colors") }?;
        for &[part, color] in colors {
            // SAFETY: the caller gives texts that end in a NUL.
            let (part, color) = unsafe { (read_word(part, "part")?, read_word(color, "color")?) };
            options = options.color(part, color);
        }
    }
    if given.heat_count != 0 || !given.heat.is_null() {
        let count = given.heat_count.try_into().unwrap_or(usize::MAX);
        // SAFETY: the caller gives that many numbers.
        options = options.heat(unsafe { read_list(given.heat, count, "heat") }?.iter().copied());
    }
    Ok(options)
}

/// The board and its legend, as an SVG document. `options` may be NULL. The bytes may change between
/// releases.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_to_svg(
    rules: Option<&goose_rules>,
    options: Option<&goose_svg_options>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| {
        // SAFETY: the caller fills in the options as the header describes.
        let options = unsafe { read_options(options) }?;
        buffer.put_text(rules_of(rules)?.to_svg_with(&options)?)
    })
}

/// The board with the pieces, who waits, who throws, the last move and the pool, as an SVG document.
/// `options` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_game_to_svg(
    game: Option<&goose_game>,
    options: Option<&goose_svg_options>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| {
        // SAFETY: the caller fills in the options as the header describes.
        let options = unsafe { read_options(options) }?;
        buffer.put_text(required(game, "game")?.0.to_svg_with(&options)?)
    })
}
