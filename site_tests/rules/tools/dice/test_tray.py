import json
from random import Random

import pytest

from site_tests.driver import Refused, call


def tray(do, lang="en", packs=(), **command):
    return call("tray", {"command": {"do": do, **command}}, lang, packs)


def rolled(expression, faces, game="kosmos", **more):
    return tray("roll", expression=expression, faces=faces, game=game, **more)


def constants(**values):
    return [json.dumps({"pack": {"id": "p", "game": "kosmos", "format": 1}, "constants": values})]


def test_a_result_shows_each_die_its_explosions_and_which_one_counts():
    view = rolled("d8*+2", "3 6 6 2")["view"]
    dice = [(d["sides"], d["faces"], d["kept"], d["wild"]) for d in view["own"]["dice"]]
    assert dice == [(8, [3], False, False), (6, [6, 6, 2], True, True)]
    assert (view["total"], view["verdict"]) == (16, "Success with 3 raises")


def test_named_modifiers_explain_the_expression_and_add_nothing_to_it():
    lines = [
        {"source": "Toolkit", "amount": 2, "link": "kosmos/gear/", "why_not": None},
        {"source": "Scanner", "amount": 1, "why_not": "does not stack"},
    ]
    view = rolled("d8+2", "5", lines=lines)["view"]
    assert view["total"] == 7
    assert [(each["amount"], each["why_not"]) for each in view["lines"]] == [
        ("+2", None),
        ("+1", "does not stack"),
    ]


@pytest.mark.parametrize(("second", "total"), [("2", 5), ("7", 7)])
def test_a_token_reroll_keeps_the_better_throw(second, total):
    after = tray("reroll", record=rolled("d8", "5")["record"], faces=second)
    assert (after["view"]["total"], after["tokens"]) == (total, -1)


def test_a_pack_sets_the_price_of_a_reroll():
    record = rolled("d8", "5")["record"]
    assert tray("reroll", packs=constants(reroll_cost=2), record=record)["tokens"] == -2


@pytest.mark.parametrize(("expression", "game"), [("d8", None), ("d20", "sverdlovsk")])
def test_only_a_skill_check_is_rerolled(expression, game):
    result = rolled(expression, "5", game)
    assert not result["view"]["can_reroll"]
    with pytest.raises(Refused, match="skill check"):
        tray("reroll", record=result["record"])


def test_a_critical_failure_pays_once_and_then_stands():
    taken = tray("take_token", record=rolled("d8", "1")["record"])
    assert taken["tokens"] == 1
    for again in ("take_token", "reroll"):
        with pytest.raises(Refused, match="token"):
            tray(again, record=taken["record"])


def test_a_critical_failure_that_is_rerolled_away_pays_nothing():
    assert not tray("reroll", record=rolled("d8", "1")["record"], faces="3")["view"]["token_due"]


def test_adjusting_judges_the_same_dice_anew_and_the_post_says_so():
    first = rolled("d8", "5")
    harder = tray("adjust", record=first["record"], what="target", to=6)
    helped = tray("adjust", record=harder["record"], what="modifier", by=1)
    assert [each["view"]["tone"] for each in (first, harder, helped)] == [
        "success",
        "failure",
        "success",
    ]
    assert helped["view"]["own"]["dice"] == first["view"]["own"]["dice"]
    assert "from d8 vs 4" in tray("post", records=[helped["record"]], markup="text")["text"]


@pytest.mark.parametrize(("game", "target"), [(None, None), ("kosmos", 4)])
def test_emptying_the_difficulty_brings_back_the_usual_one(game, target):
    record = rolled("d8 vs 7", "5", game)["record"]
    assert tray("adjust", record=record, what="target", to=None)["view"]["target"] == target


def test_a_stored_roll_is_worded_in_the_language_that_reads_it():
    (view,) = tray("show", "ru", records=[rolled("d8", "2")["record"]])["views"]
    assert view["verdict"] == "Провал"


def test_a_table_roll_names_its_row_in_either_language():
    from rules_core.book.sverdlovsk.tables import TABLES
    from rules_core.common.games import load_rules

    listings = {name: draw(load_rules("sverdlovsk")) for name, draw in TABLES.items()}
    name, listing = next((name, each) for name, each in listings.items() if each.dice)
    result = rolled(listing.dice, "1", None, table={"game": "sverdlovsk", "name": name})
    (russian,) = tray("show", "ru", records=[result["record"]])["views"]
    row_name = listing.rows[0].cells[0][0].text
    assert (result["view"]["row"]["name"], russian["row"]["name"]) == ([row_name.en], [row_name.ru])


def test_a_label_stays_text_in_a_post():
    record = rolled("d8", "5", label="[b]*Jump*")["record"]
    bbcode, markdown = (
        tray("post", records=[record], markup=markup)["text"] for markup in ("bbcode", "markdown")
    )
    assert bbcode.startswith("［b］*Jump*: d8 vs 4 → [b]5 against 4: success[/b]\n[spoiler]")
    assert markdown.startswith(r"\[b\]\*Jump\*")


def test_a_big_pool_is_drawn_in_part_and_counted_in_full():
    view = rolled("100d6", "2 " * 100, None)["view"]
    assert (view["total"], len(view["own"]["dice"]), view["own"]["more"]) == (
        200,
        24,
        "and 76 more",
    )


def test_a_damaged_record_never_takes_the_log_with_it():
    sound = rolled("{d8!,2d6}kh1+1 vs d6", "3 2 2 4", None, table={"game": "", "name": ""})[
        "record"
    ]
    junk = [None, -1, 10**12, "", "d6+d6+d6+d6", "5", "kosmos", [], [[]], {}, True, "skill"]
    random = Random(8)

    def places(node):
        keys = node if isinstance(node, dict) else range(len(node)) if type(node) is list else ()
        for key in keys:
            yield node, key
            yield from places(node[key])

    for _ in range(400):
        damaged = json.loads(json.dumps(sound))
        node, key = random.choice(list(places(damaged)))
        node[key] = random.choice(junk)
        assert tray("show", records=[damaged, sound])["views"][1]["total"] == 5
        assert "5 against 4" in tray("post", records=[damaged, sound], markup="text")["text"]


def test_named_modifiers_survive_the_log():
    lines = [{"source": "Scanner", "amount": 1, "link": "kosmos/", "why_not": "does not stack"}]
    result = rolled("d8", "5", lines=lines)
    assert tray("show", records=[result["record"]])["views"] == [result["view"]]


def test_a_post_names_the_modifiers_that_applied():
    lines = [
        {"source": "Toolkit", "amount": 2},
        {"source": "Scanner", "amount": 1, "why_not": "no"},
    ]
    text = tray("post", records=[rolled("d8+2", "5", lines=lines)["record"]], markup="text")["text"]
    assert "Toolkit: +2" in text
    assert "Scanner" not in text


def test_the_russian_log_letters_a_die_as_the_game_s_book_does():
    (view,) = tray("show", "ru", records=[rolled("d20+3", "7", "sverdlovsk")["record"]])["views"]
    assert (view["expression"], view["own"]["dice"][0]["caption"]) == ("к20+3", "к20")


def test_a_line_gives_a_record_for_each_roll_and_a_post_has_them_all():
    first = rolled("2x d20+2 # hit; 2d6 # damage", "5 10 3 4", "sverdlovsk")
    rolls = [first, *first["further"]]
    shown = [(each["view"]["label"], each["view"]["total"]) for each in rolls]
    assert shown == [("hit", 7), ("hit", 12), ("damage", 7)]
    post = tray("post", records=[each["record"] for each in rolls], markup="text")["text"]
    assert "hit: d20+2 → 12" in post and "damage: 2d6 → 7" in post


def test_a_result_names_the_rules_that_judged_it():
    assert rolled("d8 vs 4", "5", None)["view"]["rules"] == "Plain dice"
    assert rolled("d8*", "5 1", None)["view"]["rules"] == "Of Space and People"


def test_a_total_that_stands_has_no_criticals_even_once_adjusted():
    for face, outcome in (("20", "failure"), ("1", "failure")):
        first = rolled("d20", face, "sverdlovsk", provisos=["no_criticals"])
        after = tray("adjust", record=first["record"], what="target", to=25)["view"]
        assert (first["view"]["verdict"], after["verdict"].lower()) == ("", outcome)
        assert "acts last" not in str(after["details"])
    slip = rolled("d20+9 vs 10", "1", "sverdlovsk", provisos=["no_criticals", "fumble_delays"])
    assert slip["view"]["verdict"] == "Success"
    assert "acts last" in str(slip["view"]["details"])


def test_a_foes_roll_has_nothing_to_do_with_tokens():
    foes = rolled("d6", "1", provisos=["no_tokens"])
    assert (foes["view"]["can_reroll"], foes["view"]["token_due"]) == (False, 0)
    for command in ("reroll", "take_token"):
        with pytest.raises(Refused):
            tray(command, record=foes["record"])


def test_an_opposed_roll_waits_for_the_opponents_total():
    first = rolled("d8+1", "1", provisos=["opposed"])
    view = first["view"]
    assert (view["expression"], view["verdict"], view["token_due"]) == ("d8+1", "Opposed check", 1)
    again = tray("reroll", record=first["record"], faces="6")
    assert again["view"]["target"] is None
    verdicts = [
        tray("adjust", record=again["record"], what="target", to=theirs)["view"]["verdict"]
        for theirs in (7, 3)
    ]
    assert verdicts == ["Tie", "Success with 1 raise"]


def test_a_tables_result_names_its_columns_and_is_posted_whole():
    hurt = rolled("2d6", "1 1", None, table={"game": "kosmos", "name": "injuries"})
    *_, place, effect = hurt["view"]["row"]["lines"]
    assert place.startswith("Place: ") and "−" not in place
    assert effect.startswith("Effect: ")
    assert effect in tray("post", records=[hurt["record"]], markup="text")["text"]


def test_a_number_out_of_range_is_refused_without_naming_its_key():
    record = rolled("d8", "5")["record"]
    with pytest.raises(Refused) as caught:
        tray("adjust", record=record, what="target", to=10**12)
    assert "from −1000000 to 1000000." in str(caught.value)
    assert "command" not in str(caught.value)
