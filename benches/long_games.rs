//! What it costs to save, load and undo a long game: `cargo bench -p goose-tests --bench long_games`.

use std::{error::Error, time::Instant};

use goose_core::{RecordedGame, Rules, Setup};

/// The result of `work`, and the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64() * 1e3)
}

/// A classic game of four whose throws are chosen so that it does not end.
fn long_game(throws: u64) -> Result<RecordedGame, Box<dyn Error>> {
    let mut record = RecordedGame::new(Rules::classic(), Setup::new(4))?.with_seed(1);
    let (dice, mut rng) = (Rules::classic().dice(), goose_core::seeded_rng(2));
    while record.game().throws() < throws {
        record.apply(dice.roll(&mut rng))?;
        if record.game().to_move().is_none() {
            record.undo();
        }
    }
    Ok(record)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("   throws     bytes   save ms   load ms  undo all ms");
    for throws in [100_000, 1_000_000] {
        let record = long_game(throws)?;
        let (save, saving) = timed(|| record.to_json());
        let save = save?;
        let (loaded, loading) = timed(|| RecordedGame::from_json(&save));
        let mut loaded = loaded?;
        assert!(loaded == record);
        let (undone, undoing) = timed(|| std::iter::from_fn(|| loaded.undo()).count());
        assert_eq!(undone as u64, throws);
        println!("{throws:9} {:9} {saving:9.1} {loading:9.1} {undoing:12.1}", save.len());
    }
    Ok(())
}
