//! `goose-bindgen INPUT.wasm FOLDER` writes the module, packed, with its JavaScript and types.

use std::{env, error::Error, fs::File, io, path::Path};

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, input, folder] = &Vec::from_iter(env::args_os())[..] else {
        return Err("usage: goose-bindgen INPUT.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(input).out_name("core").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)?;
    pack(Path::new(folder))?;
    Ok(())
}

/// The module would be a third larger with gzip.
fn pack(folder: &Path) -> io::Result<()> {
    let mut options = XzOptions::with_preset(6);
    options.check_type = CheckType::Crc32;
    // WebAssembly has no alignment for the coder to learn.
    options.lzma_options.pb = 0;
    options.lzma_options.nice_len = 273;
    let mut packed = XzWriter::new(File::create(folder.join("core_bg.wasm.xz"))?, options)?;
    io::copy(&mut File::open(folder.join("core_bg.wasm"))?, &mut packed)?;
    packed.finish().map(drop)
}
