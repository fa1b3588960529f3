"""The table of terrain."""

from rules_core.book.listing import Listing, Row, cell
from rules_core.book.sverdlovsk.tables.cells import word, words
from rules_core.common.wording import Phrase, Wordable
from rules_core.sverdlovsk.entries import Terrain
from rules_core.sverdlovsk.rules import Rules


def terrain_rule(kind: Terrain, rules: Rules) -> Wordable:
    effects = [*map(rules.describe_effect, kind.effects)]
    text = rules.describe(kind)
    return Phrase("battle.terrain_effects", text=text, effects=effects) if effects else text


def terrain(rules: Rules) -> Listing:
    rows = (
        Row(each.id, (cell(each.name), cell(terrain_rule(each, rules))), origin=each.origin)
        for each in rules.terrain.values()
    )
    return Listing(word("terrain"), words("terrain", "effect"), tuple(rows))
