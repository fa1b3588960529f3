"""Order codes in a thread as forums really leave it."""

from random import Random

import pytest

from rules_core.common.wording import Refusal
from rules_core.kosmos.fight.commands import Attack, Wield
from rules_core.kosmos.rules import Rules
from rules_core.tools.frame.seats import codes, orders
from rules_core.tools.frame.seats.orders import Heading, Intent, Order, Standing
from rules_core.tools.kosmos.fight.seats import Seats
from site_tests.by_post import GameMaster

RULES = Rules()
ORDER = Order(
    Heading(654321, 2, 3, "c1", 30_000_000, 59),
    Standing("harm", "wait", "c6"),
    [Intent(Wield("c1", "knife")), Intent(Attack(who="c1", target="c4"), (11, 3))],
)
FROZEN = "GW128SMYJ73Z3JYQZK1463331HGGQRKS3P77213331PE33331H016181H13331H3331M2P16"
TWINS = dict(zip("ABEKMHPCTYX03", "АВЕКМНРСТУХОЗ", strict=True))
BREAKS = [
    "\n",
    "\r\n",
    "\n> ",
    "\n>> ",
    " ",
    "-\n",
    "\u00ad",
    "\u200b",
    "<wbr>",
    "[/b][b]",
    "\n&gt; ",
]
CHATTER = [
    "Прохор молча лезет за ключом.",
    "-- \nG. Wilson, GW fan since 1999",
    "Last edited by Чиж on 12.03.2026, edited 2 times in total.",
    "[quote=Аяна]",
    "[/quote]",
    "https://example.org/#seat0A1B2C3gw1xQ9zLmPq81GW1aaBBccDD0099zzYYxxWWvv",
    "d41d8cd98f00b204e9800998ecf8427e D41D8CD98F00B204E9800998ECF8427E",
    "<script>alert(1)</script>",
]


def some_code(random):
    content = "".join(random.choices(codes.SYMBOLS, k=random.randint(20, 109)))
    return codes.sealed(content)


def worn(code, random):
    """Harm that leaves it readable."""
    letters = [TWINS.get(e, e) if random.random() < 0.1 else e for e in code]
    for _ in range(random.randint(0, 4)):
        letters.insert(random.randrange(1, len(letters)), random.choice(BREAKS))
    text = "".join(letters)
    text = text.lower() if random.random() < 0.3 else text
    return random.choice(["{}", "> {}", "**{}**", "[code]{}[/code]", "«{}».", "`{}`"]).format(text)


def broken(code, random):
    place = random.randrange(3, len(code) - 4)
    other = random.choice(codes.SYMBOLS.replace(code[place], ""))
    before, after = code[:place], code[place + 1 :]
    cut = code[: max(place, 8)]
    return random.choice([before + other + after, before + after, cut])


def test_a_code_written_today_reads_the_same_for_ever():
    assert orders.read(FROZEN, Seats.commands, RULES) == ORDER
    assert orders.write(ORDER, Seats.commands, RULES) == FROZEN


def test_every_worn_code_is_found_and_every_broken_one_is_reported():
    for seed in range(400):
        random = Random(seed)
        good, bad = [some_code(random) for _ in range(3)], broken(some_code(random), random)
        posts = [worn(each, random) for each in good + random.sample(good, 2)]
        posts += [*random.sample(CHATTER, 4), good[0][:25] + "…", f"Marta: attack.\n{bad} ."]
        random.shuffle(posts)
        found = codes.find("\n\n".join(posts))
        assert sorted(found.codes) == sorted(good), seed
        assert len(found.damaged) == 1, (seed, found.damaged)
        assert f"Marta: attack. {bad[:12]}" in found.damaged[0], seed


def test_a_code_that_has_lost_its_beginning_is_reported():
    assert codes.find(FROZEN[2:]).damaged == [FROZEN[2:14]]


def test_any_content_under_a_good_checksum_is_reviewed_without_a_fault():
    gm, random = GameMaster("kosmos-fight"), Random(1)
    gm.do("add_encounter", encounter="captains_cabin")
    gm.do("flow", step="start")
    ticket = orders.Ticket.read(gm.review()["ticket"])
    heading = Heading(ticket.scene, ticket.number, 1, "c1", 0, 0)
    content = codes.content_of(
        orders.write(Order(heading, Standing(), ORDER.intents), Seats.commands, RULES)
    )
    statuses = set()
    for _ in range(300):
        letters = list(content)
        for _ in range(random.randint(1, 3)):
            letters[random.randrange(10, len(letters))] = random.choice(codes.SYMBOLS)
        statuses.add(gm.statuses(codes.sealed("".join(letters)))["c1"])
    assert {"refused", "late"} <= statuses


@pytest.mark.parametrize(
    "thread", ["a" * (2**20 + 1), "я" * (2**19 + 1)], ids=["latin", "cyrillic"]
)
def test_more_than_a_megabyte_is_refused(thread):
    with pytest.raises(Refusal, match="1 MB"):
        codes.find(thread)
    assert codes.find(thread[: len(thread) - 200] + " " + FROZEN).codes == [FROZEN]
