//! Long training and solving runs. `make test-slow` runs them.

use crate::cli::{json, number, scratch};

#[test]
#[ignore = "slow"]
fn two_pawns_are_solved_and_the_expert_is_close_to_the_solution() {
    let result = json("solve --pawns 2 --games 300");
    assert!((number(&result["firstPlayerWins"]) - 0.511_665).abs() < 1e-6);
    assert!(number(&result["lossPerGame"]["greedy"]["mean"]) > 0.07);
    assert!(number(&result["lossPerGame"]["expert"]["mean"]) < 0.005);
    let review = |figure: &str| number(&result["review"][figure]["mean"]);
    assert!(review("winChanceError") < 0.01);
    assert!(review("luckError") < 0.005 && review("lossError") < 0.005);
    assert!(review("blundersFound") >= 0.97 && review("falseAlarms") <= 0.01);
}

#[test]
#[ignore = "slow"]
fn training_learns_and_depends_on_the_seed_alone() {
    for threads in [1, 2] {
        json(&format!(
            "train --positions 400000 --threads {threads} --out learned-{threads}.bin"
        ));
    }
    let [one, two] =
        ["learned-1.bin", "learned-2.bin"].map(|name| std::fs::read(scratch(name)).unwrap());
    assert!(one == two);
    let result = json("arena strong random --games 2000 --weights learned-1.bin");
    assert!(number(&result["intervals"][0][0]) > 0.55, "{result}");
}
