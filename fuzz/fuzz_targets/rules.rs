//! Any bytes are refused with a message, or are rules that can be written back and played.

#![no_main]

use goose_core::{Game, Rules, seeded_rng};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let rules = match Rules::from_toml_bytes(bytes) {
        Ok(rules) => rules,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert_eq!(Rules::from_toml(&rules.to_toml()).as_ref(), Ok(&rules));

    let mut game = Game::new(rules.clone(), rules.max_players()).unwrap();
    let mut rng = seeded_rng(bytes.len() as u64);
    while game.to_move().is_some() && game.throws() < 40 {
        for event in game.apply(rules.dice().roll(&mut rng)).unwrap() {
            assert!(game.narrator().teach(true).tell(event).to_string().ends_with('.'));
        }
        assert!(game.positions().iter().all(|&at| rules.square(at).is_some()));
        assert_eq!(game.balances().iter().sum::<i64>(), -game.pool());
    }
});
