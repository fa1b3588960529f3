import json

import pytest

from rules_core.cli import main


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
