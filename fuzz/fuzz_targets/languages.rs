//! Any bytes are refused with a message, or are a language or a picture that can be drawn.

#![no_main]

use goose_core::{Language, RecordedGame, Rules, Setup, SvgOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = match Language::from_toml(bytes) {
        // The empty language is English, and drawing it again and again would find nothing.
        Ok(language) if language == Language::english() => return,
        Ok(language) => SvgOptions::new().language(language).teach(true),
        Err(_) => SvgOptions::new().picture(3, bytes),
    };
    let rules = Rules::builder(12).radix(8).geese([5]).ante(1).build().unwrap();
    let mut record = RecordedGame::new(rules, Setup::new(2)).unwrap().with_seed(bytes.len() as u64);
    record.throw().unwrap();
    match record.replay_html_with(&options) {
        Ok(page) => assert_eq!(page.matches("<script").count(), 2),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
