//! One roll a line, worked out by a separate implementation of the rules.

use chinczyk::{Game, Position, Rules};
use serde_json::{Value, json};

use crate::support::die;

fn rules_of(value: &Value) -> Rules {
    let Some(options) = value.as_object() else {
        return value.as_str().unwrap().parse().unwrap();
    };
    let pairs = options.iter().map(|(name, value)| {
        format!("{name}:{value}")
            .replace(['"', '[', ']'], "")
            .replace(',', "+")
    });
    pairs
        .reduce(|all, pair| all + "," + &pair)
        .map_or(Rules::STANDARD, |text| text.parse().unwrap())
}

fn check(lines: &str) -> usize {
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = case["position"].as_str().unwrap();
        let start = Position::parse(text, rules_of(&case["rules"])).expect(line);
        assert_eq!(start.to_string(), text);
        let mut game = Game::with_seed(start, "");
        game.enter_roll(die(case["die"].as_u64().unwrap() as u8))
            .unwrap();

        let moves = game.legal_moves().into_iter().map(|legal| {
            let mut after = game.clone();
            after.apply(legal.from).unwrap();
            let mut found = json!({ "from": legal.from, "to": legal.to, "after": after.position().to_string() });
            if let Some(victim) = legal.captures {
                found["captures"] = json!(victim);
            }
            found
        });
        assert_eq!(Value::from_iter(moves), case["moves"], "{line}");
        let passed = game.die().is_none().then(|| game.position().to_string());
        assert_eq!(json!(passed), case["pass"], "{line}");
    }
    lines.lines().count()
}

#[test]
fn the_standard_vectors_hold() {
    assert_eq!(check(include_str!("../data/standard.jsonl")), 217);
}

#[test]
fn the_house_rule_vectors_hold() {
    assert_eq!(check(include_str!("../data/house-rules.jsonl")), 414);
}

#[test]
fn the_family_rule_vectors_hold() {
    assert_eq!(check(include_str!("../data/family-rules.jsonl")), 528);
}

#[test]
fn the_garden_rule_vectors_hold() {
    assert_eq!(check(include_str!("../data/garden-rules.jsonl")), 312);
}
