//! Boards on which a lone piece can get stuck for ever, in ways that take a whole turn to see.

use goose_core::Rules;

use crate::play::assert_mentions;

fn check(lines: &str) -> Result<Rules, goose_core::RulesError> {
    Rules::from_toml(&format!("finish = 12\ndice = {{ count = 1, faces = 2 }}\n{lines}"))
}

#[test]
fn a_turn_that_can_never_end_is_refused() {
    for rules in [
        "{ from = 5, nth_throw = 2, by = 0, again = true }, { on = 2, again = true }",
        "{ nth_throw = 3, back = true, again = true }, { on = 2, again = true }",
    ] {
        assert_mentions(check(&format!("rolls = [{rules}]")).unwrap_err(), &["never end"]);
    }
}

#[test]
fn a_state_that_no_turn_comes_to_is_no_dead_end() {
    assert!(check("rolls = [{ nth_throw = 2, by = 0, again = true }]").is_ok());
}

#[test]
fn a_square_that_is_left_only_late_in_a_turn_is_live() {
    let late = "{ from = 5, nth_throw = 8, by = 1 }";
    assert!(check(&format!("rolls = [{late}, {{ from = 5, by = 0, again = true }}]")).is_ok());
    let error = check(&format!("rolls = [{late}, {{ from = 5, by = 0 }}]")).unwrap_err();
    assert_eq!(error.square(), Some(5));
}

#[test]
fn a_turn_that_always_goes_back_gets_nowhere() {
    let rolls = "rolls = [{ nth_throw = 2, back = true }, { from = 5, again = true }]";
    assert_eq!(check(rolls).unwrap_err().square(), Some(5));
}

#[test]
fn a_timed_wait_lets_a_piece_go_without_the_roll_that_it_needs() {
    let prison = |wait| format!("overshoot = 'stay'\nsquares = [{{ at = 11, needs = 2, {wait} }}]");
    assert!(check(&prison("hold = true, skip = 3")).is_ok());
    for endless in ["hold = true", "fee = 1"] {
        assert_eq!(check(&prison(endless)).unwrap_err().square(), Some(11));
    }
}

#[test]
fn one_roll_among_those_of_its_total_can_be_the_only_way_out() {
    let only = |faces| {
        format!(
            "finish = 30\nrolls = [{{ from = 7, on = [{faces}], by = 1 }}, {{ from = 7, by = 0 }}]"
        )
    };
    for faces in ["[5, 3]", "'double'"] {
        assert!(Rules::from_toml(&only(faces)).is_ok());
    }
    let all_but = "finish = 30\nrolls = [{ from = 7, on = [[4, 4], [5, 3]], by = 0 }, { from = 7, on = 8 }, { from = 7, by = 0 }]";
    assert!(Rules::from_toml(all_but).is_ok());
    assert!(Rules::from_toml(&all_but.replace("[5, 3]", "[5, 3], [6, 2]")).is_err());
}
