"""A pack loads whole or not at all, and its faults come at once."""

import pytest

from rules_core.common.files import parse
from rules_core.common.games import GAMES, load_rules
from rules_core.common.packs import open_pack
from rules_core.common.wording import Refusal, say
from site_tests.rules.tools.campaign.campaign import pack

SCANNER = {"name": "Scanner", "effects": [{"to": "repair", "add": 2}]}


def load(*documents):
    packs = [open_pack(each, f"{each['pack']['id']}.toml") for each in documents]
    return load_rules(packs[0].game, packs)


def faults(*documents):
    with pytest.raises(Refusal) as refusal:
        load(*documents)
    assert "{" not in refusal.value.say("ru")
    return [say(each, "en") for each in refusal.value.details]


@pytest.mark.parametrize("game", GAMES)
def test_core_data_passes_as_a_pack(game):
    core = load_rules(game)
    assert load(pack(game, **{name: dict(core.core(name)) for name in core.sections()})).packs


def test_an_entry_is_added_changed_or_removed_and_the_core_stays_as_it_was():
    changes = {"gear": {"probe": SCANNER, "vest": {"price": 9}}, "remove": {"encounter": "ALL"}}
    rules, core = load(pack("kosmos", **changes)), load_rules("kosmos")
    assert say(rules.gear["probe"].name, "ru") == "Scanner"
    assert (rules.gear["vest"].price, rules.gear["vest"].origin) == (9, "homebrew")
    assert rules.gear["vest"].effects == core.gear["vest"].effects
    assert not rules.encounter
    assert core.encounter and "probe" not in core.gear and core.gear["vest"].price != 9


def test_a_part_of_an_entry_keeps_the_keys_that_are_not_given():
    weapon = load(pack("sverdlovsk", module={"autocannon": {"weapon": {"Range": 77}}}))
    changed, core = (r.module["autocannon"].weapon for r in (weapon, load_rules("sverdlovsk")))
    assert (changed.range, changed.die) == (77, core.die)


def test_an_entry_removed_and_written_again_starts_from_nothing():
    rules = load(pack("kosmos", remove={"gear": ["vest"]}, gear={"vest": {"name": "Waistcoat"}}))
    assert rules.gear["vest"].effects == ()


def test_faults_of_every_sort_come_at_once_with_file_entry_and_suggestion():
    gear = {
        "a": {"name": "A", "sise": "big"},
        "b": {"name": "B", "effects": [{"to": "repiar", "add": 1}]},
        "c": {"name": "C", "choose": 2},
        "нож": {"name": "Нож"},
    }
    document = pack("kosmos", gear=gear, gaer={}, constants={"wild_die": 1}, remove={"foe": ["x"]})
    found = faults(document)
    assert len(found) == 7
    assert all(line.startswith("test.toml: ") for line in found)
    for place, hint in [
        ("gear.a", "“size”"),
        ("gear.b.effects[1].to", "“repair”"),
        ("gaer", "“gear”"),
    ]:
        assert any(place in line and hint in line for line in found)


@pytest.mark.parametrize(
    ("game", "sections", "said"),
    [
        ("kosmos", {"gear": {"a": {"name": ""}}}, "gear.a.name: This cannot be left empty"),
        ("kosmos", {"encounter": {"a": {"name": "A", "foes": [""]}}}, "foes[1]: This cannot"),
        ("kosmos", {"foe": {"dock_thug": {"skills": {"": 6}}}}, "skills: This cannot"),
        ("kosmos", {"gear": {"vest": {"effects": [{"to": " ", "add": 1}]}}}, "to: This cannot"),
        ("kosmos", {"gear": {"a": 3}}, "gear.a: A table"),
        ("kosmos", {"gear": [{"name": "A"}]}, "gear: A table"),
        ("kosmos", {"remove": {"gear": "vest"}}, "remove.gear: A list"),
        ("kosmos", {"remove": {"constants": ["wild_die"]}}, "no section"),
        ("kosmos", {"remove": {"gear": ["knife"]}}, "It needs “knife”"),
        ("kosmos", {"remove": {"injury": ["jaw"]}}, "3"),
        ("kosmos", {"edge": {"a": {"name": "A", "requires": None}}}, "null"),
        ("kosmos", {"switch": {"armour": {"readings": []}}}, "readings must be"),
        ("kosmos", {"switch": {"a": {"name": "A", "page": "", "readings": []}}}, "cannot add"),
        ("kosmos", {"house_rules": {"armour": "flat"}}, "flat_bonus"),
        ("kosmos", {"constants": {"largest_die": 100}}, "from 2 to 20"),
        (
            "sverdlovsk",
            {"ready_ship": {"a": {"name": "A", "ship_class": "", "modules": []}}},
            "empty",
        ),
        ("sverdlovsk", {"remove": {"stat": ["reroute"]}}, "stat.reroute"),
        ("sverdlovsk", {"remove": {"table": "all"}}, "table.critical"),
    ],
)
def test_a_fault_is_named(game, sections, said):
    assert any(said in line for line in faults(pack(game, **sections)))


def test_a_fault_is_laid_at_the_door_of_the_pack_that_made_it():
    one = pack("kosmos", "one", gear={"vest": {"price": 2}})
    (fault,) = faults(one, pack("kosmos", "two", gear={"vest": {"speed": -1}}))
    assert fault.startswith("two.toml: gear.vest.speed")


def test_an_unknown_game_and_a_repeated_id_name_the_file():
    with pytest.raises(Refusal, match=r"test\.toml.*kosmos"):
        load(pack("cosmos"))
    assert faults(pack("kosmos", gear={"A": SCANNER, "a": SCANNER})) == [
        "test.toml: gear: The key “a” is given twice."
    ]


@pytest.mark.parametrize(
    ("one", "two", "path"),
    [
        ({"constants": {"help_bonus": 1}}, {"constants": {"help_bonus": 3}}, "help_bonus"),
        ({"gear": {"vest": {"price": 1}}}, {"gear": {"vest": {"price": 2}}}, "gear.vest.price"),
        ({"expense": {"a": {"name": "A"}}}, {"remove": {"expense": ["a"]}}, "expense.a"),
        (
            {"house_rules": {"task_days": "plain"}},
            {"house_rules": {"task_days": "exploding"}},
            "days",
        ),
    ],
)
def test_two_packs_that_clash_are_both_named(one, two, path):
    (fault,) = faults(pack("kosmos", "one", **one), pack("kosmos", "two", **two))
    assert fault.endswith(f"{path}: one.toml, two.toml.")


def test_packs_may_agree_or_change_different_keys_of_one_entry():
    one = pack("kosmos", "one", gear={"vest": {"price": 7, "law": "banned"}})
    vest = load(one, pack("kosmos", "two", gear={"vest": {"price": 7, "size": "big"}})).gear["vest"]
    assert (vest.price, vest.law, vest.size) == (7, "banned", "big")


def test_two_different_packs_cannot_share_an_id():
    assert "the id “test”" in faults(pack("kosmos"), pack("kosmos", gear={"a": SCANNER}))[0]


def test_the_chosen_house_rules_outrank_any_pack_in_either_order():
    chosen = pack("kosmos", "house-rules", house_rules={"armour": "cuts_wounds"})
    other = pack("kosmos", house_rules={"armour": "flat_bonus"})
    assert {load(*packs).house_rules.armour for packs in [(chosen, other), (other, chosen)]} == {
        "cuts_wounds"
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_pack_from_a_windows_editor_reads_like_a_clean_one(encoding):
    text = '[Pack]\nID = "Mine"\nGame = "Kosmos"\nformat = 1\n[Gear.Нож]\n'.replace("Нож", "Saw")
    text += 'Name.RU = "Пила"\nSize = "BIG"\nEffects = [{ To = "Repair", Add = 2 }]\n'
    opened = open_pack(parse(text.replace("\n", "\r\n").encode(encoding), "mine.toml"))
    saw = load_rules("kosmos", [opened]).gear["saw"]
    assert (saw.name.ru, saw.size, saw.effects[0].to) == ("Пила", "big", "repair")
