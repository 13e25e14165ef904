//! A program written against the first release. It must compile and pass unchanged.

use std::error::Error;

use goose_core::{
    Collision, Dice, Entry, Event, Events, Game, Kind, MoveCause, Narrator, Opening,
    OpeningApplies, Overshoot, PaymentCause, PlayError, RecordedGame, Roll, Rules, RulesBuilder,
    RulesError, SaveError, Seat, SeededRng, Setup, Square, SquareInfo, Stakes, Status, Tokens,
    Wait, seeded_rng,
};

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

pub fn main() -> Outcome {
    let rules = design()?;
    inspect(&rules)?;
    play(rules.clone())?;
    record(rules)
}

fn design() -> Outcome<Rules> {
    let builder: RulesBuilder = Rules::builder(30).name("pond").start(0).finish(32).radix(8);
    let rules = builder
        .min_players(1)
        .max_players(4)
        .dice(2, 6)
        .overshoot(Overshoot::Bounce)
        .collision(Collision::Swap)
        .shared_start(true)
        .geese([4])
        .openings(&[(&[3, 6], 20)])
        .opening_applies(OpeningApplies::FirstRoll)
        .square(Entry::at(8).kind(Kind::Well).label("Reeds").hold(true).skip(2).fee(3))
        .square(Entry::at(9).clear().to(12).again(true))
        .stakes(true)
        .ante(2)
        .fee(1)
        .displaced(1)
        .mover(0)
        .build()?;
    assert_eq!(Rules::from_toml(&rules.to_toml())?, rules);
    assert_eq!(Rules::from_toml_bytes(rules.to_toml().as_bytes())?, rules);
    assert_eq!(rules.replace(serde_json::json!({ "radix": 10 }))?.radix(), 10);

    let error: RulesError = rules.amend().square(Entry::at(5).to(99)).build().unwrap_err();
    assert_eq!((error.key(), error.square(), error.line()), (Some("to"), Some(5), None));
    assert!(Rules::editions().any(|name| Rules::edition(name) == Ok(Rules::classic())));
    Ok(rules)
}

fn inspect(rules: &Rules) -> Outcome {
    assert_eq!((rules.name(), rules.start(), rules.finish()), ("pond", 0, 32));
    assert_eq!((rules.min_players(), rules.max_players(), rules.shared_start()), (1, 4, true));
    let words =
        [rules.overshoot().as_str(), rules.collision().as_str(), rules.opening_applies().as_str()];
    assert_eq!(words, ["bounce", "swap", "first-roll"]);
    assert_eq!(rules.geese().collect::<Vec<Square>>(), [4]);
    assert!(
        matches!(rules.openings().next(), Some(Opening { to: 20, dice, .. }) if dice.faces() == [6, 3])
    );
    assert!(matches!(rules.stakes(), Some(Stakes { ante: 2, fee: 1, displaced: 1, mover: 0, .. })));

    let well: SquareInfo<'_> = rules.squares().next().ok_or("no squares")?;
    assert_eq!((well.at, well.kind, well.label, well.to), (8, Kind::Well, Some("Reeds"), None));
    assert_eq!((well.skip, well.hold, well.again, well.fee), (2, true, false, Some(3)));
    assert!(well.is_special() && !well.goose && rules.square(8) == Some(well));
    assert_eq!(rules.parse_square(&rules.format_square(26).to_string())?, 26);

    let (dice, mut rng): (Dice, SeededRng) = (rules.dice(), seeded_rng(7));
    assert_eq!((dice.count(), dice.faces(), dice.total_weight()), (2usize, 6u32, 36u64));
    assert_eq!(dice.rolls().collect::<Vec<(Roll, u64)>>().len(), 21);
    assert_eq!(dice.roll(&mut rng).total(), 3);
    Ok(())
}

fn play(rules: Rules) -> Outcome {
    assert!(matches!(Game::new(rules.clone(), 5), Err(PlayError::TooManyPlayers { max: 4, .. })));
    let setup = Setup::named(["Ada", "Bo"]).first(1).positions([30, 0]).pool(5);
    let mut game = Game::with_setup(rules, setup)?;
    assert_eq!((game.players(), game.name(1), game.setup_events().count()), (2, Some("Bo"), 4));

    let roll = Roll::new(&[2, 2])?;
    let preview: Events = game.preview(roll)?;
    let events: Vec<Event> = game.apply(roll)?.collect();
    assert_eq!(preview.count(), events.len());
    assert!(matches!(
        events[..],
        [
            Event::Rolled { seat: 1, .. },
            Event::Moved { from: 0, to: 4, cause: MoveCause::Throw, .. },
            Event::Moved { from: 4, to: 8, cause: MoveCause::Goose, .. },
            Event::Held { square: 8, turns: Some(2), .. },
            Event::Paid { amount: 3, cause: PaymentCause::Fee, .. },
        ]
    ));
    assert_eq!((events[3].kind(), events[3].seat()), ("held", 1));
    let narrator: Narrator<'_> = game.narrator().teach(false);
    let lines = [narrator.name(1).to_string(), narrator.tell(events[0]).to_string()];
    assert!(lines.iter().all(|line| line.contains("Bo")));

    let wait: Wait = game.waits()[1];
    assert_eq!((wait.is_free(), wait.is_held(), wait.turns()), (false, true, Some(2)));
    game.apply(Roll::new(&[1, 1])?)?;
    let (winner, balances): (Option<Seat>, &[Tokens]) = (game.winner(), game.balances());
    assert_eq!((game.status(), winner, game.to_move()), (Status::Won, Some(0), None));
    assert_eq!((game.positions(), balances, game.pool()), (&[32, 8][..], &[10, -5][..], 0));
    assert_eq!((game.throws(), game.turns()), (2u64, 2u64));
    Ok(())
}

fn record(rules: Rules) -> Outcome {
    let mut record = RecordedGame::new(rules, Setup::new(2).roll_off(true))?.with_seed(7);
    record.throw()?;
    record.apply(Roll::new(&[6, 6])?)?;
    assert_eq!((record.seed(), record.rolls().len()), (Some(7), 2));
    assert_eq!(record.events().filter(|&(throw, _)| throw == 2).count(), 2);
    assert_eq!((record.events_of_seat(0).count(), record.events_of_throw(2).count()), (2, 2));
    assert!(record.game_after(1).is_some_and(|game| game.in_roll_off()));

    let mut loaded = RecordedGame::from_json(&record.to_json()?)?;
    assert_eq!(loaded.undo(), Some(Roll::new(&[6, 6])?));
    assert_eq!(loaded.game().to_move(), Some(1));
    assert!(matches!(RecordedGame::from_json("{}"), Err(SaveError::Document { .. })));
    Ok(())
}
