"""Packs on the campaign page: in, out, on, off, and the editor."""

import tomllib
from dataclasses import replace

import pytest

from rules_core.common.field_names import field_name, value_name
from rules_core.common.games import GAMES, load_rules, ruleset_type
from rules_core.common.packs import Header
from rules_core.common.shapes import entry_shape, shape_of
from rules_core.common.wording import Phrase
from site_tests.driver import Refused, uploaded
from site_tests.rules.tools.campaign.campaign import Campaign, pack

BASE = pack("kosmos", "base", skill={"cooking": {"name": "Cooking"}})
LADLE = {"name": "Ladle", "effects": [{"to": "cooking", "add": 1}]}
EXTRA = pack("kosmos", "extra", gear={"ladle": LADLE})
KINDS = [(game, kind) for game in GAMES for kind in ruleset_type(game).kinds()]


def editing(game="kosmos", **options):
    campaign = Campaign(game, **options)
    campaign.take_in(pack(game))
    return campaign


def test_files_that_need_each_other_come_in_together():
    campaign = Campaign()
    with pytest.raises(Refused, match=r"extra\.toml: gear\.ladle"):
        campaign.take_in(EXTRA)
    campaign.take_in(EXTRA, BASE)
    assert campaign.cards["extra"]["contents"] == ["Gear:\u00a01"]


def test_the_faults_of_every_file_come_at_once_and_nothing_is_stored():
    campaign = Campaign()
    good = '[pack]\nid = "a"\ngame = "kosmos"\nformat = 1\n'
    files = [
        uploaded(good, "good.toml"),
        uploaded("[pack", "cut.toml"),
        uploaded((good + '[gear.a]\nname = "Пила"').encode("cp1251"), "ansi.toml"),
        uploaded(good.replace("kosmos", "chess"), "chess.toml"),
        uploaded(good.replace("kosmos", "sverdlovsk") + "[modul.a]", "slip.toml"),
    ]
    with pytest.raises(Refused, match=r"4 faults.*cut\.toml.*1251.*chess\.toml.*slip\.toml"):
        campaign.do("take_in", files=files)
    assert campaign.stored == []


def test_a_pack_that_another_needs_stays_on_and_a_removed_one_comes_back():
    campaign = Campaign()
    campaign.take_in(BASE, EXTRA)
    with pytest.raises(Refused, match="Another pack needs"):
        campaign.do("remove", "base")
    campaign.do("remove", "extra")
    campaign.do("switch_off", "base")
    campaign.do("bring_back", "extra")
    assert [(each["active"], each["removed"]) for each in campaign.stored] == [(False, False)] * 2
    with pytest.raises(Refused, match="stays off"):
        campaign.do("switch_on", "extra")
    campaign.do("switch_on", "base")
    campaign.do("switch_on", "extra")
    assert "ladle" in campaign.rules.gear


def test_a_site_rebuilt_with_a_clashing_pack_leaves_a_way_out():
    campaign = Campaign()
    campaign.take_in(*(pack("kosmos", k, constants={"help_bonus": 3}) for k in ("one", "two")))
    campaign.built_in = Campaign(built_in=[pack("kosmos", constants={"help_bonus": 1})]).built_in
    assert "test, one" in campaign.do("view")["games"][0]["faults"][0]
    assert campaign.ask("house_rules")["broken"]
    campaign.do("switch_off", "one")
    campaign.do("switch_off", "two")
    assert campaign.rules.constants.help_bonus == 1


def test_editing_a_built_in_pack_makes_a_copy_that_can_be_removed():
    campaign = Campaign(built_in=[pack("kosmos", constants={"help_bonus": 1})])
    campaign.edit("constant", key="help_bonus", value=5)
    assert campaign.rules.constants.help_bonus == 5
    assert campaign.cards["test"]["note"] == "replaces_built_in"
    campaign.do("remove")
    assert campaign.rules.constants.help_bonus == 1


@pytest.mark.parametrize("game", GAMES)
def test_an_exported_pack_reads_back_the_same(game):
    core = load_rules(game)
    document = pack(game, **{name: dict(core.core(name)) for name in core.sections()})
    document["pack"]["name"] = {"ru": "../\"А\" \\ '''\n\t\x00\x7f\u2028 🎲 {{ 7*7 }}"}
    campaign = Campaign(game, built_in=[document], lang="ru")
    exported = campaign.do("export")
    assert tomllib.loads(exported["text"]) == document
    assert exported["file"] == f"А-7-7.{game}.toml"


def test_a_new_entry_holds_only_what_was_filled_in():
    campaign = editing()
    effects = [{"to": "repair", "add": 2, "when": [], "group": ""}]
    campaign.change("gear", "saw", new=True, name={"ru": "Пила", "en": ""}, effects=effects)
    assert campaign.document()["gear"] == {
        "saw": {"name": {"ru": "Пила"}, "effects": [{"to": "repair", "add": 2}]}
    }
    with pytest.raises(Refused, match="belongs to another"):
        campaign.change("gear", "Vest", new=True, name="Mine")
    with pytest.raises(Refused, match="Name: This cannot be left empty"):
        campaign.change("gear", "nameless", new=True)


def test_a_changed_entry_holds_only_the_difference_and_can_be_taken_back():
    campaign = editing()
    campaign.change("gear", "vest", price=9, effects=[])
    assert campaign.document()["gear"] == {"vest": {"price": 9, "effects": []}}
    campaign.edit("revert", kind="gear", key="vest")
    campaign.edit("constant", key="help_bonus", value=3)
    campaign.edit("constant", key="help_bonus", value=2)
    assert campaign.document() == pack("kosmos")


def test_a_part_can_be_reset_or_lost():
    campaign = editing("sverdlovsk")
    key, module = next(
        (k, m) for k, m in campaign.rules.module.items() if m.weapon and m.weapon.pierce
    )
    weapon = campaign.edit("form", kind="module", key=key)["values"]["weapon"]
    campaign.change("module", key, weapon=weapon | {"pierce": 0})
    assert campaign.rules.module[key].weapon == replace(module.weapon, pierce=0)
    campaign.change("module", key, weapon=None, kind="support")
    assert campaign.rules.module[key].weapon is None


def test_an_unsound_step_waits_in_the_draft_until_the_table_is_whole():
    campaign = editing()
    view = campaign.edit("clear", kind="injury")
    assert view["faults"] and campaign.document() == pack("kosmos")
    view = campaign.change("injury", "a", new=True, name="Bruise", place="Arm", low=2, high=11)
    assert view["faults"][0].startswith("Injuries › Bruise: ") and len(campaign.rules.injury) > 2
    view = campaign.change("injury", "b", new=True, name="Cut", place="Leg", low=12, high=12)
    assert not view["faults"] and list(campaign.rules.injury) == ["a", "b"]


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_every_kind_has_a_form_that_gives_back_what_it_was_given(game, kind):
    campaign = editing(game)
    assert campaign.edit("form", kind=kind, new=True)["control"]["fields"]
    for key in list(campaign.rules.core(kind))[:1]:
        campaign.change(kind, key)
        assert campaign.document() == pack(game)
        campaign.change(kind, key, name="Renamed")
        assert getattr(campaign.rules, kind)[key].name.en == "Renamed"


def unnamed(shape, field=""):
    if shape.sort == "choice":
        yield from (v for v in shape.options if not isinstance(value_name(field, v), Phrase))
    if shape.item:
        yield from unnamed(shape.item, field)
    for each in shape.fields:
        if not isinstance(field_name(shape.name, each.name), Phrase):
            yield f"{shape.name}.{each.name}"
        yield from unnamed(each.shape, each.name)


@pytest.mark.parametrize("game", GAMES)
def test_every_field_constant_and_choice_has_a_label(game):
    ruleset = ruleset_type(game)
    shapes = [shape_of(Header), shape_of(ruleset.constants.shape)]
    shapes += [entry_shape(kind.shape) for kind in ruleset.kinds().values()]
    assert [name for shape in shapes for name in unnamed(shape)] == []


def test_the_book_is_told_only_what_differs_from_its_build():
    campaign = Campaign(built_in=[pack("kosmos", "site", constants={"raise_step": 5})], lang="ru")
    campaign.take_in(pack("kosmos", constants={"starting_tokens": 5}, gear={"vest": {"price": 9}}))
    places = [
        {"source": "constant", "path": "starting_tokens", "form": "{n} {n:фишка|фишки|фишек}"},
        {"source": "field", "path": "gear.vest.price"},
        {"source": "constant", "path": "raise_step"},
        {"source": "listing", "path": "skills"},
        {"source": "switch", "path": "armour"},
        {"source": "listing", "path": "gear", "only": ["vest"]},
    ]
    *changes, gear = campaign.ask("homebrew", places=[p | {"game": "kosmos"} for p in places])[
        "changes"
    ]
    assert changes == ["5 фишек", "9", None, None, None]
    assert [(row["id"], row["origin"]) for row in gear["rows"]] == [("vest", "homebrew")]
