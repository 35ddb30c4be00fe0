import inspect
import pickle

import pytest
from files import refusal
from pettingzoo.test import api_test, render_test, seed_test

import janggi
from janggi.pettingzoo import env, raw_env


# Its advice is to name agents player_0 and to observe bare arrays, as its own chess does not.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("options", [{}, {"rules": "points"}, {"max_plies": 9}])
def test_pettingzoos_own_tests_pass(options):
    api_test(env(**options), num_cycles=500)
    seed_test(lambda: env(cho=janggi.FORMATIONS, **options), num_cycles=50)


def test_it_renders_in_every_mode(capsys):
    render_test(env)
    assert "r n b a" in capsys.readouterr().out.replace("b n", "n b")


def test_it_takes_every_option_of_a_batch():
    options = set(inspect.signature(janggi.Batch).parameters) - {"size"}
    assert options <= set(inspect.signature(raw_env).parameters)

    def starts(table):
        return [table.reset() or table.game.fen() for _ in range(20)]

    first, second = (env(cho=janggi.FORMATIONS, seed=3, threads=2) for _ in "ab")
    assert starts(first) == starts(second)
    assert first.observe("cho")["observation"].shape == (32, 10, 9)


def test_records_and_play_have_the_same_rules_by_default():
    table = env()
    table.reset()
    assert table.game.rules() == janggi.Batch(1).game(0).rules() == janggi.presets()["modern"]
    assert janggi.Game().rules() == janggi.presets()["friendly"]
    assert inspect.signature(janggi.records_to_arrays).parameters["rules"].default == "modern"


def test_both_agents_learn_the_result():
    table = env(rules="free", fen="3k5/9/9/9/9/9/9/9/4K4/3R5 w", render_mode="ansi")
    table.reset()
    assert table.render().split("\n")[0] == ". . . k . . . . ."
    assert not table.observe("han")["action_mask"].any()
    assert refusal(table.step, janggi.ACTIONS.index("a1a2")).detail == "no-piece"
    table = pickle.loads(pickle.dumps(table))
    table.step(janggi.ACTIONS.index("d1d10"))
    told = {}
    for agent in table.agent_iter():
        told[agent] = table.last()[1:4]
        table.step(None)
    assert told == {"cho": (1, True, False), "han": (-1, True, False)}
