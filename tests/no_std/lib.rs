//! A static library with its own panic handler and no allocator. If goose-core brings in `std`, the
//! handlers clash; if it brings in `alloc`, the allocator is missing.

#![cfg_attr(not(test), no_std)]

mod boards;
mod footprint;
#[path = "../frozen/golden.rs"]
mod golden;
#[cfg(test)]
mod tests;

use core::fmt::{self, Write};

struct Length(usize);

impl Write for Length {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.len();
        Ok(())
    }
}

/// Builds rules, throws dice and plays every edition, and counts the bytes that describe it all.
#[unsafe(no_mangle)]
pub extern "C" fn golden_length() -> usize {
    let mut length = Length(0);
    golden::write_dice(&mut length).and(golden::write_playthroughs(&mut length)).unwrap();
    length.0
}

#[cfg(not(test))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
