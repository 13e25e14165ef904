//! Pictures with a language, a layout, a title and art of your own.

use std::{ffi::c_char, mem::MaybeUninit};

use goose_core::SvgOptions;

use crate::{GOOSE_NONE, boundary::*, error::*, game::goose_game, language::*, rules::*, svg::*};

/// The contents of a PNG, JPEG or SVG file of at most 2 MiB. It will never have more fields.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct goose_picture {
    /// The square to show it on, or GOOSE_NONE for the centre of the board.
    pub square: i32,
    /// The file's bytes.
    pub file: *const u8,
    /// How many there are.
    pub length: usize,
}

/// What makes a board your own. A field left at zero has its default.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct goose_style {
    /// Of every word in the picture.
    pub language: *const goose_language,
    /// "spiral" or "grid", ending in NUL, instead of the one that suits the board.
    pub layout: *const c_char,
    /// At most 100 characters, ending in NUL, instead of the game's name.
    pub title: *const c_char,
    /// At most 8 MiB together.
    pub pictures: *const goose_picture,
    /// How many `pictures` has.
    pub picture_count: usize,
    /// Written beside a heat map's scale, ending in NUL.
    pub heat_unit: *const c_char,
    /// Two numbers: those of a heat map's palest and darkest shade.
    pub heat_range: *const f64,
    /// Zero.
    pub reserved: [u64; 6],
}

/// # Safety
///
/// The pointers in both are as their fields describe them.
unsafe fn read_style(
    options: Option<&goose_svg_options>,
    style: Option<&goose_style>,
) -> Result<SvgOptions> {
    // SAFETY: the caller makes the same promise.
    let mut options = unsafe { read_options(options) }?;
    let Some(style) = style else { return Ok(options) };
    check_reserved(&style.reserved)?;
    // SAFETY: the caller gives NULL or a language that it has not freed.
    options = options.language(language_of(unsafe { style.language.as_ref() }).clone());
    if !style.layout.is_null() {
        // SAFETY: the caller gives a text that ends in a NUL.
        options = options.layout(unsafe { read_word(style.layout, "layout") }?.parse()?);
    }
    if !style.title.is_null() {
        // SAFETY: the caller gives a text that ends in a NUL.
        options = options.title(unsafe { read_word(style.title, "title") }?);
    }
    if !style.heat_unit.is_null() {
        // SAFETY: the caller gives a text that ends in a NUL.
        options = options.heat_unit(unsafe { read_word(style.heat_unit, "heat_unit") }?);
    }
    if !style.heat_range.is_null() {
        // SAFETY: the caller gives two numbers.
        let range = unsafe { read_list(style.heat_range, 2, "heat_range") }?;
        options = options.heat_range(range[0], range[1]);
    }
    if style.picture_count != 0 {
        // SAFETY: the caller gives that many pictures.
        for picture in unsafe { read_list(style.pictures, style.picture_count, "pictures") }? {
            // SAFETY: the caller gives that many bytes.
            let file = unsafe { read_list(picture.file, picture.length, "file") }?;
            options = match picture.square {
                GOOSE_NONE => options.center_picture(file),
                square => options.picture(unsigned(square, "square", GOOSE_ERROR_ARGUMENT)?, file),
            };
        }
    }
    Ok(options)
}

/// goose_rules_to_svg in a style. `options` and `style` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_to_styled_svg(
    rules: Option<&goose_rules>,
    options: Option<&goose_svg_options>,
    style: Option<&goose_style>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| {
        // SAFETY: the caller fills in the options and the style as the header describes.
        let options = unsafe { read_style(options, style) }?;
        buffer.put_text(rules_of(rules)?.to_svg_with(&options)?)
    })
}

/// goose_game_to_svg in a style. `options` and `style` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_game_to_styled_svg(
    game: Option<&goose_game>,
    options: Option<&goose_svg_options>,
    style: Option<&goose_style>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| {
        // SAFETY: the caller fills in the options and the style as the header describes.
        let options = unsafe { read_style(options, style) }?;
        buffer.put_text(required(game, "game")?.0.to_svg_with(&options)?)
    })
}
