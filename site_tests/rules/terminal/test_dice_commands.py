import json
import os
import re
import subprocess
import sys

import pytest

from rules_core.cli import COMMANDS, main


@pytest.fixture
def run(capsys):
    def greywing(*arguments):
        status = main(arguments)
        return status, *capsys.readouterr()

    return greywing


def test_roll_shows_the_arithmetic(run):
    assert run("roll", "д8*+2 СП 6 замок", "--dice", "3,6,2", "--lang", "ru") == (
        0,
        "замок: д8*+2 против 6\n  д8* (3; дикий куб 6+2) + 2 → 10\n"
        "Итог: 10 против 6: успех и 1 подъём\n",
        "",
    )


def test_roll_as_json_has_the_promised_fields(run):
    _, out, _ = run("roll", "к20+3 корвет", "--game", "Sverdlovsk", "--dice", "19", "--json")
    promised = {"expression": "d20+3", "total": 22, "critical": "success", "label": "корвет"}
    promised |= dict.fromkeys(("against", "outcome", "raises"))
    assert promised.items() <= json.loads(out).items()


@pytest.mark.parametrize("expression", [["-d4+10"], ["-2+d4", "+", "6"], ["--", "-d4+10"]])
def test_expression_may_start_with_a_minus_and_come_in_pieces(run, expression):
    _, out, _ = run("roll", "--json", "--dice", "3", *expression)
    assert json.loads(out)["total"] == 7


def test_seed_repeats_the_output(run):
    assert run("roll", "20d20", "--seed", "-5") == run("roll", "20d20", "--seed=-5")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roll", "2k6"], "Try: 2d6"),
        (["roll", "d6", "--dice", "two"], "two"),
        (["roll", "d6", "--game", "chess"], "sverdlovsk"),
        (["odds", "1000d1000"], "limit"),
    ],
)
def test_unusable_input_gives_status_two_and_the_cause(run, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "")
    assert cause in err


def test_odds_draw_a_bar_for_each_total(run):
    _, out, _ = run("odds", "2d2 vs 3")
    assert out.splitlines()[:4] == ["2d2 vs 3", "Average total: 3", "Success: 75%", "Failure: 25%"]
    low, middle, high = (line.count("█") for line in out.splitlines()[-3:])
    assert low == high == middle // 2 > 0


def test_pack_changes_both_rolls_and_odds(run, tmp_path):
    pack = tmp_path / "hard.toml"
    pack.write_text('[pack]\nid = "hard"\ngame = "kosmos"\nformat = 1\n[constants]\ndifficulty = 7')
    _, rolled, _ = run("roll", "s8", "--dice", "6,2", "--json", "--pack", str(pack))
    _, odds, _ = run("odds", "d8", "--game", "kosmos", "--json", "--pack", str(pack))
    assert json.loads(rolled)["outcome"] == "failure"
    assert json.loads(odds)["success"] == 0.25


def test_several_rolls_are_printed_in_turn(run):
    arguments = ("roll", "d20+3 # hit; 2d6 # damage", "--dice", "10,3,4")
    assert [each["total"] for each in json.loads(run(*arguments, "--json")[1])["rolls"]] == [13, 7]
    assert "Result: 13\n\ndamage: 2d6\n" in run(*arguments)[1]


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_speaks_russian(run, capsys, command):
    with pytest.raises(SystemExit):
        run(*command.split(), "--help", "--lang", "RU")
    said = capsys.readouterr().out
    assert said.startswith("запуск: greywing")
    assert not re.search(r"usage|\b(the|of|and|options)\b", said)


def test_a_wrong_argument_is_explained_in_russian(run, capsys):
    with pytest.raises(SystemExit, match="2"):
        run("--lang=ru", "roll")
    assert "не хватает аргументов: EXPR" in capsys.readouterr().err


def test_a_windows_console_gets_the_nearest_signs():
    command = [sys.executable, "-m", "rules_core.cli", "roll", "д6×2-1", "--dice=3", "--lang=ru"]
    said = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "cp1251"})
    assert "д6 (3) * 2 - 1 -> 5" in said.decode("cp1251")
