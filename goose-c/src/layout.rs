//! Where each square lies.

use std::{ffi::c_char, mem::MaybeUninit};

use goose_core::Layout;

use crate::{boundary::*, error::*, rules::*};

/// Where the squares lie, for drawing your own art on them. The shape may change between
/// releases. Yours to free. It never changes, so threads may share it.
#[derive(Debug)]
pub struct goose_layout(Layout);

/// A place in the coordinates of goose_rules_to_svg: from the top left, with y downward. It will
/// never have more fields, so an array of these is an array of doubles.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct goose_point {
    /// Rightward.
    pub x: f64,
    /// Downward.
    pub y: f64,
}

impl From<[f64; 2]> for goose_point {
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

/// Where goose_rules_to_svg puts each square.
#[unsafe(no_mangle)]
pub extern "C" fn goose_rules_layout(
    rules: Option<&goose_rules>,
    layout: Option<&mut MaybeUninit<Box<goose_layout>>>,
) -> i32 {
    guard(|| put(layout, "layout", Box::new(goose_layout(rules_of(rules)?.layout()))))
}

/// Where the squares lie if goose_style has the layout `kind`: "spiral" or "grid", ending in NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_layout_as(
    rules: Option<&goose_rules>,
    kind: *const c_char,
    layout: Option<&mut MaybeUninit<Box<goose_layout>>>,
) -> i32 {
    guard(|| {
        // SAFETY: the caller gives a text that ends in a NUL.
        let kind = unsafe { read_word(kind, "kind") }?.parse()?;
        put(layout, "layout", Box::new(goose_layout(rules_of(rules)?.layout_as(kind))))
    })
}

/// The board's width and height.
#[unsafe(no_mangle)]
pub extern "C" fn goose_layout_size(
    layout: Option<&goose_layout>,
    size: Option<&mut MaybeUninit<goose_point>>,
) -> i32 {
    guard(|| {
        let layout = &required(layout, "layout")?.0;
        put(size, "size", [layout.width(), layout.height()].into())
    })
}

/// Where a piece stands on a square: its middle, or for the finish just inside the garden's gate.
#[unsafe(no_mangle)]
pub extern "C" fn goose_layout_center(
    layout: Option<&goose_layout>,
    square: i32,
    center: Option<&mut MaybeUninit<goose_point>>,
) -> i32 {
    guard(|| {
        let layout = &required(layout, "layout")?.0;
        put(center, "center", on_square(square, |square| layout.center(square))?.into())
    })
}

/// A square's corners in order, the first not repeated. The polygon need not be convex.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_layout_outline(
    layout: Option<&goose_layout>,
    square: i32,
    buffer: *mut goose_point,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| {
        let layout = &required(layout, "layout")?.0;
        let outline = on_square(square, |square| layout.outline(square))?;
        buffer.put_list(outline.iter().map(|&corner| corner.into()))
    })
}

/// Releases a layout. NULL is harmless.
#[unsafe(no_mangle)]
pub extern "C" fn goose_layout_free(layout: Option<Box<goose_layout>>) {
    drop(layout);
}
