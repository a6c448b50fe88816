"""Races the arena against OpenSpiel's native roll-outs: random four-player games, one thread."""

import json
import statistics
import subprocess
import sys
import time

import pyspiel

ROLLS_PER_OPENSPIEL_GAME = 435
ROUNDS = 5


def openspiel_rolls_per_second() -> float:
    simulations, rollouts = 2, 5000
    game = pyspiel.load_game("maedn", {"players": 4})
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[-1])
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, simulations, 1000, False, 1, False)
    started = time.perf_counter()
    root = bot.mcts_search(state)
    seconds = time.perf_counter() - started
    # The search may stop early, so count the evaluations that it really made.
    return root.explore_count * rollouts * ROLLS_PER_OPENSPIEL_GAME / seconds


def arena_rolls_per_second(cli: str) -> float:
    command = [cli, "arena", *["random"] * 4, "--games", "300000", "--threads", "1", "--json"]
    started = time.perf_counter()
    output = subprocess.run(command, check=True, capture_output=True).stdout
    return json.loads(output)["rolls"] / (time.perf_counter() - started)


rounds = [(openspiel_rolls_per_second(), arena_rolls_per_second(sys.argv[1])) for _ in range(ROUNDS)]
theirs, ours = (statistics.median(speeds) for speeds in zip(*rounds))
print(f"OpenSpiel {pyspiel.__version__} maedn: {theirs / 1e6:.2f} million rolls a second")
print(f"chinczyk arena: {ours / 1e6:.1f} million rolls a second, {ours / theirs:.1f} times as many")
