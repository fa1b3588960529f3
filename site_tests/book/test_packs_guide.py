"""The guide's packs load and fit the published schema; `--pack` reaches the built site."""

import json
import re
import tomllib

import pytest
from jsonschema import Draft7Validator

from macros.publish.files import PROJECT
from rules_core.book.pack_schema import pack_schema
from rules_core.cli import main
from rules_core.common.games import GAMES, load_rules
from rules_core.common.packs import open_pack
from site_tests.rules.tools.campaign.campaign import pack
from site_tests.rules.tools.campaign.extremes import use_everything


def examples(lang):
    guide = (PROJECT / "docs" / lang / "campaign/guide.md").read_text("utf-8")
    return re.findall(r"```toml\n(.*?)```", guide, flags=re.DOTALL)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_guides_packs_load_alone_and_together(lang):
    documents = [tomllib.loads(text) for text in examples(lang)]
    assert len(documents) == 4
    for document in documents:
        Draft7Validator(pack_schema(document["pack"]["game"])).validate(document)
        use_everything(document)
    packs = [open_pack(each) for each in documents]
    kosmos, sverdlovsk = (load_rules(game, packs) for game in GAMES)
    assert list(kosmos.injury) == ["concussion", "cracked_ribs"]
    assert (kosmos.constants.starting_tokens, list(kosmos.expense)) == (2, ["dock_fee"])
    assert sverdlovsk.table["fumble"].row(6).threat == 1


@pytest.mark.parametrize("game", GAMES)
def test_the_published_schema_takes_the_core_data_and_finds_slips(game, site_folder):
    schema = json.loads((site_folder / "schema" / f"{game}.json").read_text("utf-8"))
    Draft7Validator.check_schema(schema)
    validator, rules = Draft7Validator(schema), load_rules(game)
    validator.validate(pack(game, **{name: dict(rules.core(name)) for name in rules.sections()}))
    for slip in (
        {"gaer": {}},
        {"term": {"a": {"nmae": "A"}}},
        {"term": {"термин": {}}},
        {"constants": {"repair_difficulty": 101}},
        {"remove": {"term": "raise"}},
    ):
        assert not validator.is_valid(pack(game, **slip))


def test_a_site_built_with_packs_carries_their_tables_numbers_and_readings(tmp_path):
    markup = "<b>x</b> **y** {{ 7*7 }}"
    files = []
    for number, text in enumerate(examples("en")):
        file = tmp_path / f"{number}.toml"
        file.write_text(text.replace("Field scanner", markup), "utf-8")
        files += ["--pack", str(file)]
    assert main(["build", str(tmp_path / "site"), "--no-downloads", *files]) == 0

    def page(path):
        return (tmp_path / "site" / path / "index.html").read_text("utf-8")

    row = re.search(r'data-row="field_scanner".*?</th>', page("kosmos/gear"))[0]
    assert 'data-origin="homebrew"' in row
    assert not re.search("<b>|<strong>|49", row)
    assert "Полевой сканер" in page("ru/kosmos/gear")
    assert re.search(r'data-constant="starting_tokens"[^>]*>2\b', page("kosmos/checks"))
    assert 'data-reading="extra_damage" aria-current' in page("kosmos/ship-fights")
    assert 'data-row="cracked_ribs"' in page("kosmos/wounds")
    assert 'data-row="harpoon"' in page("sverdlovsk/fitting")
    assert "hard-times" in page("roller")
