use chinczyk::{Color, Die, Game, Level, Position, Reason, RollReview, Rules};

use crate::support::{bot, die, duel, position, random_game};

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
    assert!((explained - result).abs() < 0.1, "{explained}");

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
