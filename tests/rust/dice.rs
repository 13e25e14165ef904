//! The dice are fair, and their list of rolls is complete.

use std::{collections::HashMap, convert::Infallible};

use goose_core::{Dice, Overshoot, Rules};
use rand_core::TryRng;

fn all_dice() -> impl Iterator<Item = Dice> {
    let sizes = (1..=4).flat_map(|count| (2..=20).map(move |faces| (count, faces)));
    sizes.map(|(count, faces)| {
        let rules = Rules::builder(9).dice(count, faces).overshoot(Overshoot::Win);
        rules.build().unwrap().dice()
    })
}

/// Gives one chosen word, and after it a word that is never rejected.
struct OneWord {
    word: u32,
    asked: u32,
}

impl TryRng for OneWord {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.asked += 1;
        Ok(std::mem::replace(&mut self.word, u32::MAX))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        unreachable!("a roll takes 32 bits")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        unreachable!("a roll takes 32 bits")
    }
}

/// The roll that a word gives, as a number in base `faces`, or `None` if the word is rejected.
fn outcome(dice: Dice, word: u64) -> Option<u64> {
    let mut rng = OneWord { word: word as u32, asked: 0 };
    let roll = dice.roll(&mut rng);
    let number = roll.faces().iter().fold(0, |number, face| number * dice.faces() + face - 1);
    (rng.asked == 1).then_some(number.into())
}

/// Outcomes rise with the word, so each owns one run of words, and only the first of a run leaves a
/// remainder small enough to be rejected. The ends of the runs thus settle all 2^32 words.
#[test]
fn every_outcome_has_exactly_as_many_words() {
    for dice in all_dice() {
        let outcomes = dice.total_weight();
        let first_word = |number: u64| (number << 32).div_ceil(outcomes);
        for number in 0..outcomes {
            let (first, end) = (first_word(number), first_word(number + 1));
            assert_eq!([first + 1, end - 1].map(|word| outcome(dice, word)), [Some(number); 2]);
            let rejected = outcome(dice, first).inspect(|&got| assert_eq!(got, number)).is_none();
            assert_eq!(end - first - u64::from(rejected), (1 << 32) / outcomes, "{dice}");
        }
    }
}

#[test]
fn weights_count_the_ways_to_throw_each_roll() {
    for dice in all_dice().filter(|dice| dice.total_weight() <= 10_000) {
        let mut ways: HashMap<Vec<u32>, u64> = HashMap::new();
        for number in 0..dice.total_weight() as u32 {
            let face = |die| number / dice.faces().pow(die) % dice.faces() + 1;
            let mut faces: Vec<u32> = (0..dice.count() as u32).map(face).collect();
            faces.sort_by(|a, b| b.cmp(a));
            *ways.entry(faces).or_default() += 1;
        }
        assert_eq!(dice.rolls().count(), ways.len());
        assert_eq!(ways, dice.rolls().map(|(roll, ways)| (roll.faces().to_vec(), ways)).collect());
    }
}

#[test]
fn weights_add_up_for_all_dice() {
    for dice in all_dice() {
        let outcomes = u64::from(dice.faces()).pow(dice.count() as u32);
        assert_eq!(dice.rolls().map(|(_, ways)| ways).sum::<u64>(), outcomes);
        assert_eq!(dice.total_weight(), outcomes);
    }
}
