use chinczyk::{Color, Die, Game, Level, Position, Reason, RollReview, Rules};

use proptest::prelude::*;

use crate::support::{any_opening, bot, die, duel, position, random_game, seeded};

fn review_one(pawns: &str, pips: u8, from: Option<u8>) -> RollReview {
    let mut game = Game::with_seed(position(&format!("{pawns} turn:red"), "pawns:2"), "");
    game.enter_roll(die(pips)).unwrap();
    if let Some(from) = from {
        game.apply(from).unwrap();
    }
    bot(Level::Expert).review(&game).unwrap().rolls.remove(0)
}

#[test]
fn the_luck_of_the_six_dice_sums_to_nothing_and_the_capturing_one_is_luckiest() {
    let luck = Die::ALL.map(|die| review_one("red:5,17 blue:40,44", die.pips(), None).luck);
    assert!(luck.iter().sum::<f64>().abs() < 1e-5);
    assert!(
        luck[2] > 0.2 && luck.iter().all(|&other| other <= luck[2]),
        "{luck:?}"
    );
}

#[test]
fn a_costly_move_has_its_better_one_and_a_true_reason() {
    for (pawns, pips, played, best, reason) in [
        ("red:5,17 blue:40,44", 3, 5, 17, Reason::MissesCapture),
        ("red:5,38 blue:0,15", 4, 5, 38, Reason::MissesBase),
        ("red:15,33 blue:0,8", 6, 15, 33, Reason::LeavesInReach),
        ("red:0,8 blue:0,0", 6, 8, 0, Reason::MissesEntry),
    ] {
        let roll = review_one(pawns, pips, Some(played));
        assert_eq!(
            (roll.from, roll.best, roll.reason),
            (Some(played), Some(best), Some(reason))
        );
        assert!(roll.loss > 0.01, "{pawns}: {}", roll.loss);
        let right = review_one(pawns, pips, Some(best));
        assert_eq!((right.loss, right.reason), (0.0, None));
        assert!((right.chances[Color::Red] - roll.chances[Color::Red] - roll.loss).abs() < 1e-9);
    }
}

#[test]
fn a_pass_has_no_move_and_a_waiting_roll_has_no_loss() {
    let pass = review_one("red:0,0 blue:0,0", 2, None);
    assert_eq!((pass.from, pass.best, pass.loss), (None, None, 0.0));
    let waiting = review_one("red:0,0 blue:0,0", 6, None);
    assert_eq!(
        (waiting.from, waiting.best, waiting.loss),
        (None, Some(0), 0.0)
    );
}

#[test]
fn dice_and_choices_account_for_the_result() {
    let game = random_game(duel(Rules::STANDARD), 5, 10_000);
    let mut told = Vec::new();
    let review = bot(Level::Expert)
        .review_with_progress(&game, &mut |done, total| told.push((done, total)))
        .unwrap();
    let total = review.rolls.len();
    assert_eq!(
        told,
        (1..=total).map(|done| (done, total)).collect::<Vec<_>>()
    );

    let (red, blue) = (&review.players[0], &review.players[1]);
    let result = f64::from(game.position().places() == [Color::Red]);
    assert_eq!(review.rolls[total - 1].chances[Color::Red], result);
    let explained = review.start[Color::Red] + red.luck - red.loss + blue.loss;
    assert!((explained - result).abs() < 1e-9, "{explained}");
    // The rolls' own luck is found another way, and must tell the same story.
    let signed = |roll: &RollReview| {
        if roll.color == Color::Red {
            roll.luck
        } else {
            -roll.luck
        }
    };
    let by_rolls: f64 = review.rolls.iter().map(signed).sum();
    assert!(
        (by_rolls - red.luck).abs() < 0.1,
        "{by_rolls}, {}",
        red.luck
    );

    let losses: Vec<f64> = red
        .costliest
        .iter()
        .map(|&index| review.rolls[index].loss)
        .collect();
    let worst = review
        .rolls
        .iter()
        .filter(|roll| roll.color == Color::Red)
        .map(|roll| roll.loss)
        .fold(0.0, f64::max);
    assert!(losses[0] == worst && losses.is_sorted_by(|a, b| a >= b));
    assert!(review.turning_points.len() == 3 && review.turning_points.is_sorted());
}

#[test]
fn a_review_ends_at_the_first_finisher_or_at_the_cursor() {
    let rules: Rules = "pawns:1,playOn:true".parse().unwrap();
    let mut game = random_game(
        Position::new(rules, &Color::ALL, Color::Red).unwrap(),
        2,
        10_000,
    );
    let winner = game.position().places()[0];
    let review = bot(Level::Strong).review(&game).unwrap();
    let [.., before_last, last] = &review.rolls[..] else {
        panic!("too few rolls")
    };
    assert_eq!((last.color, last.chances[winner]), (winner, 1.0));
    assert!(before_last.chances[winner] < 1.0);

    game.seek(review.rolls[10].cursor).unwrap();
    assert_eq!(
        bot(Level::Strong).review(&game).unwrap().rolls,
        review.rolls[..10]
    );
    game.seek(0).unwrap();
    assert!(
        bot(Level::Strong)
            .review(&game)
            .unwrap()
            .turning_points
            .is_empty()
    );
}

#[test]
fn a_review_of_teams_runs_past_the_first_finisher_to_the_end() {
    let rules: Rules = "pawns:1,teams:true".parse().unwrap();
    let game = random_game(
        Position::new(rules, &Color::ALL, Color::Red).unwrap(),
        2,
        10_000,
    );
    let review = bot(Level::Strong).review(&game).unwrap();
    let last = review.rolls.last().unwrap();
    assert_eq!(last.cursor + 2, game.length());
    for (color, chance) in last.chances.iter() {
        assert_eq!(chance, f64::from(game.position().winners().contains(color)));
    }
    assert_eq!(review.players[0].luck, review.players[2].luck);
}

#[test]
fn a_partners_mistake_is_no_gift_from_the_rivals() {
    let pawns = "red:18,40 green:9,43 blue:0,0 yellow:41,42 turn:red places:yellow";
    let mut game = Game::with_seed(position(pawns, "pawns:2,teams:true"), "");
    game.enter_roll(die(1)).unwrap();
    game.apply(40).unwrap();
    let players = bot(Level::Expert).review(&game).unwrap().players;
    let loss = players[0].loss;
    assert!(loss > 0.01);
    let rounded = |share: f64| (share / loss * 1000.0).round() / 1000.0;
    let parts = players
        .iter()
        .map(|p| [p.loss, p.partner_loss, p.from_rivals].map(rounded));
    assert_eq!(
        parts.collect::<Vec<_>>(),
        [
            [1.0, 0.0, 0.0],
            [0.0, 0.0, 1.0],
            [0.0, 1.0, 0.0],
            [0.0, 0.0, 1.0]
        ]
    );
}

#[test]
fn a_rival_does_not_inherit_the_movers_sixes() {
    // After either move red has two sixes. Blue needs a six of its own to enter on red's 21.
    let rules = "pawns:2,rollAgainOnSix:true,threeSixes:true";
    let position = position("red:5,15 blue:0,44 turn:red sixes:1", rules);
    let rated = bot(Level::Strong).rate_moves(&position, die(6));
    let risks: Vec<_> = rated.unwrap().iter().map(|m| (m.from, m.risk)).collect();
    assert_eq!(risks, [(5, 0), (15, 1)]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_account_adds_up_and_every_choice_has_its_rated_moves(start in any_opening(), seed: u64, rolls in 0..400usize) {
        let (mut game, judge) = (random_game(start, seed, rolls), bot(Level::Strong));
        game.undo();
        if seed % 2 == 0 {
            game.redo();
        }
        let mut told = Vec::new();
        let review = judge.review_each_roll(&game, &mut |_, _, roll| told.push(roll.clone())).unwrap();
        prop_assert_eq!(&told, &review.rolls);

        let end = review.rolls.last().map_or(review.start, |roll| roll.chances);
        let winners = game.position().winners();
        for p in &review.players {
            let sum = review.start[p.color] + p.luck - p.loss - p.partner_loss + p.from_rivals;
            prop_assert!((sum - end[p.color]).abs() < 1e-9);
            prop_assert!(winners.is_empty() || end[p.color] == f64::from(winners.contains(p.color)));
            prop_assert!(p.loss >= 0.0 && (p.choices > 0 || p.loss == 0.0));
        }
        let mut choices = 0;
        for roll in &review.rolls {
            game.seek(roll.cursor).unwrap();
            let mut rated = judge.rate_moves(game.position(), roll.die).unwrap();
            prop_assert_eq!(rated.iter().find(|m| m.best).map(|m| m.from), roll.best);
            if rated.len() < 2 {
                rated.clear();
            }
            prop_assert_eq!(&roll.moves, &rated);
            choices += usize::from(!rated.is_empty() && roll.from.is_some());
        }
        prop_assert_eq!(review.players.iter().map(|p| p.choices).sum::<usize>(), choices);
    }
}
