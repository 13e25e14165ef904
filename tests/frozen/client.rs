//! A program written against the first release. It must compile and pass unchanged.

use std::{error::Error, fmt::Debug, hash::Hash, ops::ControlFlow};

use goose_core::{
    AnalysisError, Collision, Dice, Drama, Entry, Estimate, Event, Events, Game, Kind, Layout,
    MoveCause, Narrator, Odds, Opening, OpeningApplies, Overshoot, PaymentCause, PlayError,
    RecordedGame, Roll, Rules, RulesBuilder, RulesError, SaveError, Seat, SeededRng, Setup,
    Simulation, Simulator, Solution, Solver, Square, SquareInfo, Stakes, Status, SvgError,
    SvgOptions, Tokens, Wait, rand_core::Rng, seeded_rng,
};

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

pub fn main() -> Outcome {
    let rules = design()?;
    inspect(&rules)?;
    play(rules.clone())?;
    record(rules.clone())?;
    store(&rules)?;
    draw(&rules)?;
    solve(&rules)?;
    simulate(&rules)?;
    traits();
    Ok(())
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
    let editions = [
        Rules::classic(),
        Rules::octal(),
        Rules::dutch(),
        Rules::french(),
        Rules::spanish(),
        Rules::kata(),
        Rules::ladders(),
    ];
    assert!(editions.iter().all(|rules| Rules::edition(rules.name()).as_ref() == Ok(rules)));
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
    assert_eq!(dice.roll(&mut seeded_rng(7) as &mut dyn Rng).total(), 3);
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
    let words = [game.status().as_str(), MoveCause::Swap.as_str(), PaymentCause::Ante.as_str()];
    assert_eq!((words, Kind::Inn.as_str()), (["won", "swap", "ante"], "inn"));
    assert_eq!(game.apply(roll).err(), Some(PlayError::GameOver));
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
    loaded.rewind(0);
    assert_eq!(loaded.game().throws(), 0);
    assert_eq!(RecordedGame::from_json_bytes(record.to_json()?.as_bytes())?, record);
    assert!(matches!(RecordedGame::from_json("{}"), Err(SaveError::Document { .. })));
    Ok(())
}

fn store(rules: &Rules) -> Outcome {
    let document = serde_json::to_value(rules)?;
    assert_eq!(&Rules::from_document(&document)?, rules);
    assert_eq!(&serde_json::from_value::<Rules>(document)?, rules);
    let record = RecordedGame::new(rules.clone(), Setup::new(2))?;
    assert_eq!(serde_json::from_str::<RecordedGame>(&serde_json::to_string(&record)?)?, record);
    assert!(Rules::load("no such file.toml").is_err());
    Ok(())
}

fn draw(rules: &Rules) -> Outcome {
    let mut record = RecordedGame::new(rules.clone(), Setup::named(["Ada", "Bo"]))?.with_seed(7);
    record.throw()?;
    let options = SvgOptions::new()
        .size(600)
        .color("board", "navy")
        .legend(false)
        .teach(true)
        .heat([0.5; 33]);
    let pictures: [String; 6] = [
        rules.to_svg(),
        rules.to_svg_with(&options)?,
        record.game().to_svg(),
        record.game().to_svg_with(&options)?,
        record.to_svg(),
        record.to_svg_with(&SvgOptions::default())?,
    ];
    assert!(pictures.iter().all(|svg| svg.contains("<svg")));
    let replays: [String; 2] = [record.replay_html()?, record.replay_html_with(&options)?];
    assert!(replays.iter().all(|html| html.contains("Ada")));
    let error: SvgError = rules.to_svg_with(&options.color("board", "?")).unwrap_err();
    assert!(error.to_string().contains("board"));

    let layout: Layout = rules.layout();
    let [x, y]: [f64; 2] = layout.center(8).ok_or("no centre")?;
    let outline: &[[f64; 2]] = layout.outline(8).ok_or("no outline")?;
    assert!(x < layout.width() && y < layout.height() && outline.len() >= 3);
    Ok(())
}

fn solve(rules: &Rules) -> Outcome {
    let mut reports: Vec<f64> = Vec::new();
    let solver = Solver::new().tolerance(1e-6).max_throws(5000).memory_limit(1 << 30).threads(1);
    let solver = solver.on_progress(|done| {
        reports.push(done);
        ControlFlow::Continue(())
    });
    let solution: Solution = solver.solve(rules, 2)?;
    let Solution { win, draw, undecided, converged, mean_throws, mean_turns, .. } = &solution;
    assert!(*converged && (win[0] + win[1] + draw + undecided - 1.0).abs() < 1e-9);
    assert!(mean_turns > &0.0 && solution.throws_quantile(0.1) < Some(*mean_throws as u64));
    assert!(solution.throws_distribution[0] == 0.0 && solution.landings.len() == 33);
    assert_eq!(solution.tokens.as_ref().map(Vec::len), Some(2));
    assert!(reports.is_sorted());

    let game = Game::new(rules.clone(), 2)?;
    let odds: Odds = game.odds()?;
    assert!(odds.converged && odds.undecided <= 1e-9 && odds.draw == 0.0);
    assert!((odds.win[0] - win[0]).abs() < 1e-6 && Solver::default().odds(&game)? == odds);
    let refusal = Solver::new().memory_limit(1).solve(rules, 2);
    assert!(matches!(refusal, Err(AnalysisError::TooLarge { limit: 1, needed: 2.., .. })));
    assert!(matches!(Solver::new().solve(rules, 9), Err(AnalysisError::Setup { .. })));
    Ok(())
}

fn simulate(rules: &Rules) -> Outcome {
    let part = |first| {
        let simulator = Simulator::new().games(500).first_game(first).seed(1).max_throws(5000);
        let simulator = simulator.landings(true).drama(true).threads(1);
        simulator.on_progress(|_| ControlFlow::Continue(())).simulate(rules, 2)
    };
    let all: Simulation = part(0)?.merge(&part(500)?)?;
    assert_eq!((all.rules(), all.players(), all.games()), (rules, 2, 1000));
    assert_eq!((all.seed(), all.max_throws()), (Some(1), 5000));
    let Drama { lead_changes, leaders, last_lead, .. } = all.drama().ok_or("no drama")?;
    let figures = [all.draw(), all.unfinished(), all.mean_throws(), all.mean_turns()];
    let by_seat = all.win().into_iter().chain(all.tokens().ok_or("no tokens")?);
    for Estimate { value, low, high, .. } in
        by_seat.chain(figures).chain([lead_changes, leaders, last_lead])
    {
        assert!(low <= value && value <= high);
    }
    assert_eq!(all.throws_histogram().iter().sum::<u64>(), 1000);
    assert!(all.throws_quantile(0.5) > Some(0) && all.landings().is_some());
    assert_eq!(serde_json::from_str::<Simulation>(&serde_json::to_string(&all)?)?, all);

    assert!(matches!(all.merge(&all), Err(AnalysisError::CannotMerge { .. })));
    let refusal = Simulator::default().games(0).simulate(rules, 2);
    assert!(matches!(refusal, Err(AnalysisError::BadOption { option: "games", .. })));
    Ok(())
}

/// A private field could take any of these away unnoticed.
fn traits() {
    fn shared<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
    fn comparable<T: PartialEq>() {}
    fn key<T: Eq + Hash>() {}
    fn copy<T: Copy>() {}
    fn error<T: Error + Eq>() {}

    type Small = (Event, Roll, Dice, Wait, Status, Stakes, Opening, SquareInfo<'static>);
    type Words = (Kind, Collision, Overshoot, OpeningApplies, MoveCause, PaymentCause);
    type Keys = (Small, Words, Rules, Game, Setup, Entry);
    type Results = (RecordedGame, Layout, Odds, Solution, Simulation, Estimate, Drama);
    type Errors = (PlayError, RulesError, SaveError, SvgError, AnalysisError);
    shared::<(Keys, Results, Errors, Events, RulesBuilder, SeededRng, SvgOptions)>();
    comparable::<(Results, SeededRng, SvgOptions)>();
    key::<Keys>();
    copy::<(Small, Words, Estimate, Drama, Narrator<'_>)>();
    error::<PlayError>();
    error::<RulesError>();
    error::<SaveError>();
    error::<SvgError>();
    error::<AnalysisError>();
}
