//! A program that uses what the second release added. It must compile and pass unchanged.

use std::error::Error;

use goose_core::{
    Action, Card, Collision, Entry, Event, Game, Input, Language, LayoutKind, Pattern,
    RecordedGame, RollRule, Rules, Setup, Simulator, Snapshot, Solver, SvgOptions, Tuner,
    seeded_rng,
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub fn main() -> Outcome {
    let rules = design()?;
    show(&play(rules.clone())?)?;
    record(rules.clone())?;
    analyse(rules)
}

fn design() -> Outcome<Rules> {
    let answers = [Card::new().label("Right").weight(3).by(2), Card::new().back(true)];
    let doubles = [Pattern::DOUBLE];
    let rules = Rules::builder(30)
        .one_die_from(25)
        .chain(true)
        .collision(Collision::Capture)
        .rolls(&[RollRule::new().on(&doubles).again(true)])
        .decks(&[("sums", &answers)])
        .square(Entry::at(4).deck("sums"))
        .square(Entry::at(12).needs(&[Pattern::total(7), Pattern::faces(&[6, 3])]))
        .square(Entry::at(15).by(-2))
        .square(Entry::at(17).repeat(true))
        .square(Entry::at(21).hold(true).until_passed(true))
        .square(Entry::at(22).collision(Collision::Share))
        .build()?;
    assert_eq!((rules.one_die_from(), rules.chain()), (Some(25), true));
    assert!(rules.rolls().all(|rule| rule.again && rule.on == Some(&doubles)));
    let deck = rules.decks().next().ok_or("no deck")?;
    assert_eq!((deck.name(), deck.cards().len()), ("sums", 2));
    assert!(deck.draw(&mut seeded_rng(1)) < 2);
    Ok(rules)
}

fn play(rules: Rules) -> Outcome<Game> {
    let mut game = Game::with_setup(rules, Setup::named(["Ada", "Bo", "Cy"]).play_on(true))?;
    game.apply(goose_core::Roll::new(&[3, 1])?)?;
    assert_eq!(game.deck().map(|deck| deck.name()), Some("sums"));
    assert!(game.pick(0)?.into_iter().any(|event| matches!(event, Event::Picked { card: 0, .. })));
    game.act(2, Action::new().by(3).skip(1))?;
    game.act(2, Action::new().to(5).lands(true))?;
    game.act(2, Action::new().free(true))?;
    game.pass_turn()?;
    game.leave(1)?;
    assert!(game.leavers().eq([1]) && game.finishers().count() == 0);
    assert!(game.standings().map(|each| (each.place, each.seat)).eq([(1, 0), (2, 2), (3, 1)]));
    assert_eq!(game.dice().count(), 2);

    let mut snapshot: Snapshot = serde_json::from_str(&serde_json::to_string(&game.snapshot())?)?;
    assert_eq!((snapshot.pieces()[0].square, snapshot.throws), (6, 1));
    snapshot.pieces_mut()[0].square = 8;
    Ok(Game::from_snapshot(snapshot)?)
}

fn record(rules: Rules) -> Outcome {
    let mut record = RecordedGame::from_snapshot(Game::new(rules, 2)?.snapshot())?.with_seed(7);
    record.act(0, Action::new().to(2))?;
    record.pass_turn()?;
    let input: Input = record.undo_input().ok_or("no input")?;
    record.apply_input(serde_json::from_str(&serde_json::to_string(&input)?)?)?;
    while record.game().to_move().is_some() {
        if record.game().deck().is_some() {
            record.pick(None)?
        } else {
            record.throw()?
        };
    }
    assert_eq!((RecordedGame::from_json(&record.to_json()?)?, record.begins_after()), (record, 0));
    Ok(())
}

fn show(game: &Game) -> Outcome {
    let polish = Language::from_toml(include_str!("language.toml"))?;
    assert_eq!(Rules::classic().describe(19, &polish).as_deref(), Some("Tracisz 1 kolejkę."));
    assert!(Language::codes().any(|code| code == Language::dutch().code()));
    let french = Language::from_code("fr")?.with_phrase("miss", "Sieste de {turns}.")?;
    let events = game.preview(goose_core::Roll::new(&[1, 2])?)?;
    let event = events.into_iter().next().ok_or("no event")?;
    assert_eq!(serde_json::from_str::<Event>(&serde_json::to_string(&event)?)?, event);
    assert!(!game.narrator().language(&french).tell(event).to_string().contains("rolls"));

    let sun = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>"#;
    let options = SvgOptions::new().language(french).layout(LayoutKind::Grid).title("Camp");
    assert!(game.to_svg_with(&options.picture(4, sun).center_picture(sun))?.contains("Camp"));
    assert_eq!(game.rules().layout_as(LayoutKind::Grid).kind(), LayoutKind::Grid);
    Ok(())
}

fn analyse(rules: Rules) -> Outcome {
    let game = Game::with_setup(rules, Setup::new(3).play_on(true))?;
    let sample = Simulator::new().games(100).seed(1).simulate_from(&game)?;
    assert!(sample.places().is_some() && sample.std_throws() > 0.0);
    assert_eq!(Simulator::new().games(10).sample_games(&game)?.winner.len(), 10);

    let ladders = Rules::edition("ladders")?;
    let chain = Solver::new().markov_chain(&ladders, 1)?;
    let first = chain.states().next().ok_or("no state")?;
    assert!((first.remaining_throws - 39.225).abs() < 1e-3);
    assert!(chain.transitions().all(|step| step.weight <= step.out_of));
    assert_eq!(Solver::new().ever_lands(&chain)?.len(), 101);
    assert!(Solver::new().turns_distribution(&ladders, 1)?[7] > 0.0);
    assert!(Solver::new().memory_needed(&ladders, 2)? > 0);

    let short = Rules::builder(20).dice(1, 6).square(Entry::at(9).to(3)).build()?;
    let tuning = Tuner::new().seed(1).pin([]).tune(&short, 2, 18.0)?;
    assert_eq!(tuning.changes.is_empty(), tuning.rules == short);
    Ok(())
}
