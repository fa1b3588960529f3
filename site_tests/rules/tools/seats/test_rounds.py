"""A round by post, from the game master's post to the log, in each of the four tools."""

import copy
import re
from random import Random

import pytest

from rules_core.kosmos.fight.commands import Attack, Do, SetNumber, SkillCheck
from rules_core.kosmos.rules import Rules
from rules_core.tools.frame.seats import orders
from rules_core.tools.frame.seats.orders import Heading, Intent, Order, Standing, Ticket
from rules_core.tools.kosmos.fight.seats import Seats
from site_tests.by_post import GameMaster, Player, battle, fight, ship_fight, voyage
from site_tests.driver import Driver, Refused
from site_tests.sweep import sampled


def convoy(seed, lang):
    return battle(seed, lang, "convoy")


def in_a_sector(seed, lang):
    sector, gm = Driver("kosmos-sector"), voyage(seed, lang)
    sector.do("make", seed=seed)
    gm.do("set_sector", saved=sector.whole())
    return gm


def boarding(seed, lang):
    gm = ship_fight(seed, lang)
    gm.do("set_turn", round=1, turn="crew")
    own, enemy = gm.save["state"]["vessels"]
    own["holds"] = own["way_in"] = enemy["id"]
    gm.do("storm", ship=own["id"])
    gm.do("flow", step="start")
    assert gm.whole()["storming"]
    return gm


def person(gm, who):
    return next(each for each in gm.whole()["combatants"] if each["id"] == who)


def forged(gm, seat, *commands):
    ticket = Ticket.read(gm.review()["ticket"])
    heading = Heading(ticket.scene, ticket.number, gm.whole()["round"], seat, 0, 0)
    order = Order(heading, Standing(), [Intent(each) for each in commands])
    return orders.write(order, Seats.commands, Rules())


@pytest.mark.parametrize(
    "scene", [fight, ship_fight, boarding, voyage, in_a_sector, battle, convoy]
)
@pytest.mark.parametrize("seed", sampled(range(12), 1))
def test_whatever_a_seat_is_offered_makes_an_order_that_is_taken_and_played(scene, seed):
    random, lang = Random(seed), "ru" if seed % 2 else "en"
    gm, thread, taken = scene(str(seed), lang), "", 0
    for _ in range(4):
        if Player(gm.invite()).view["idle"]:
            break
        post = gm.invite()
        seats = [each["id"] for each in Player(post).view["seats"]]
        chosen = random.sample(seats, min(len(seats), 4))
        replies = {e: Player(post, e, lang).choose_at_random(random) for e in chosen}
        sent = {seat for seat, reply in replies.items() if reply}
        assert all(re.fullmatch(r"[0-9A-Z]{20,120}", replies[each].split()[-1]) for each in sent)
        thread += "\n\n".join(["", post, *replies.values()])
        review = gm.review(thread)
        assert {e["seat"] for e in review["lines"] if e["status"] == "ready"} == sent, review
        assert review["troubles"] == []
        if sent or review["has_foes"]:
            gm.play(thread)
            assert not sent or gm.review()["ticket"] != review["ticket"]
        taken += len(sent)
    assert taken >= 2


@pytest.mark.parametrize("scene", [ship_fight, battle])
def test_a_whole_game_ends_with_one_player_writing_and_the_others_late(scene):
    gm, random, taken = scene(), Random(0), 0
    while "Awaited" in (post := gm.invite()) or not gm.review()["play"]["why_not"]:
        seats = Player(post).view["seats"]
        reply = Player(post, seats[-1]["id"]).choose_at_random(random, taps=3) if seats else ""
        taken += "ready" in gm.statuses(reply).values()
        gm.play(reply)
        assert taken < 60
    assert taken >= 2
    assert "over" in gm.review()["play"]["why_not"]


def test_when_the_foes_move_first_nobody_is_late_and_the_orders_stay_good():
    gm = battle()
    assert gm.whole()["turn"]["ship"] == 2
    reply, review = Player(gm.invite(), "1").send("offer-scan").reply, gm.review()
    assert review["lines"] == []
    gm.play()
    assert (gm.whole()["round"], gm.whole()["turn"]["ship"]) == (1, 1)
    assert gm.statuses(reply) == {"1": "ready"}


def test_in_a_campaign_a_round_reaches_the_sheets_and_foes_may_play_themselves():
    campaign = {}
    gm = GameMaster("kosmos-fight", campaign=campaign)
    gm.do("add_encounter", encounter="dock_shakedown")
    gm.do("keep", who="c1")
    gm.do("set_conduct", setting="foes_play_themselves", value=True)
    gm.do("set_opening", first="crew")
    gm.do("flow", step="start")
    gm.do("set_flag", who="c1", flag="shocked", value=True)
    (record,) = campaign
    tokens = campaign[record]["state"]["tokens"]
    player = Player(gm.invite(), "c1").send("spend_token-shock").send("deed-withdraw")
    assert not gm.review()["has_foes"]
    gm.play(player.reply)
    assert campaign[record]["state"]["tokens"] == tokens - 1
    assert (gm.whole()["round"], gm.whole()["turn"]) == (2, "crew")


def test_a_round_is_the_same_as_its_commands_one_by_one():
    gm, by_hand = fight(), fight()
    for each in (gm, by_hand):
        for who in ("c1", "c2", "c3"):
            each.do("set_number", who=who, number="tokens", value=0)
    post = gm.invite()
    replies = [Player(post, f"c{n}").send(f"offer-c{n + 3}").reply for n in (2, 1, 3)]
    faces = {2: "5 2", 1: "3 2", 3: "3 2"}
    for n in (2, 1, 3):
        wanted = Player(post, f"c{n}").send(f"offer-c{n + 3}").view["order"]["planned"][0]
        faces[n] = " ".join(["3"] * len(re.findall(r"d\d+", wanted["dice"]["caption"])) + ["2"])
        by_hand.do("attack", faces[n], who=f"c{n}", target=f"c{n + 3}")
    gm.play("\n".join(replies), " ".join(faces[n] for n in (2, 1, 3)), foes_by_tactic=False)
    assert gm.whole() == by_hand.whole()
    assert gm.whole()["turn"] == "foes"


def test_the_post_names_who_is_awaited_and_its_link_survives_every_markup():
    gm = fight()
    assert "Awaited: Ayana" in gm.invite()
    for markup in ("bbcode", "markdown", "text", "phpbb", "discord", "telegram"):
        post = gm.invite(markup)
        text = "\n".join(post) if isinstance(post, list) else post
        assert [each["id"] for each in Player(text).view["seats"]] == ["c1", "c2", "c3"]


def test_a_cut_link_says_so():
    with pytest.raises(Refused) as refused:
        Player(fight().invite()[:-30])
    assert refused.value.key == "saves.link_damaged"


def test_the_order_written_last_counts_wherever_it_stands_and_however_often():
    gm = fight()
    first, second = (Player(gm.invite(), "c1").send(f"offer-{e}") for e in ("c4", "c5"))
    for thread in ([first, second], [second, first], [first, second, first, first, second]):
        review = gm.review("\n".join(each.reply for each in thread))
        assert review["play"]["command"]["codes"] == [second.code]
        assert [each["fault"] for each in review["bygones"]] == ["replaced"]


def test_stale_foreign_damaged_and_illegal_orders_say_why_and_change_nothing():
    gm, elsewhere = fight(), fight()
    elsewhere.save_id = "another"
    stale = Player(gm.invite(), "c1").send("offer-c4").reply
    gm.play()
    elsewhere.play()
    for who in ("c1", "c2", "c3"):
        for each in (gm, elsewhere):
            each.do("set_state", who=who, state="up")
            each.do("set_flag", who=who, flag="shocked", value=False)
    post = gm.invite()
    foreign = Player(elsewhere.invite(), "c1").send("deed-pass").reply
    whole = Player(post, "c2").send("deed-pass").reply
    damaged = whole[:-3] + whole[-2:]
    illegal = Player(post, "c3").send("mode", "check").send("offer").reply
    gm.do("set_flag", who="c3", flag="shocked", value=True)
    thread = f"{stale}\n{foreign}\n{damaged}\n{illegal}"
    review = gm.review(thread)
    assert sorted(each["fault"] for each in review["troubles"]) == ["damaged", "foreign"]
    assert "Prokhor" in review["troubles"][0]["text"]
    assert [each["fault"] for each in review["bygones"]] == ["stale"]
    assert [each["status"] for each in review["lines"]] == ["late", "late", "refused"]
    assert "Round 1" in review["lines"][0]["notes"][0]
    assert "shock" in review["lines"][2]["notes"][0]
    assert review["play"] == gm.review()["play"]


def test_an_order_for_the_first_round_of_the_last_fight_is_stale_in_the_next():
    gm = fight()
    reply = Player(gm.invite(), "c1").send("deed-pass").reply
    gm.play(reply, foes_by_tactic=False)
    gm.do("set_turn", round=1, turn="crew")
    assert gm.statuses(reply)["c1"] == "late"


@pytest.mark.parametrize(
    "command",
    [
        Attack(who="c2", target="c4"),
        Attack(who="c4", target="c1"),
        Attack(who="c1", target="c4", modifier=5),
        Attack(who="c1", target="c4", their_modifier=-5),
        Attack(who="c1", target="c4", helper="c2"),
        Attack(who="c1", target="c4", strikes_back=False),
        SkillCheck(who="c1", skill="repair", difficulty=1),
        Do("c1", "freeze"),
    ],
)
def test_a_seat_may_give_only_its_own_commands_even_past_the_review(command):
    gm, late = fight(), fight()
    code = forged(gm, "c1", command)
    assert gm.statuses(code)["c1"] == "refused"
    gm.do("play_round", **{**gm.review()["play"]["command"], "codes": [code]})
    late.play()
    assert gm.whole() == late.whole()
    assert any("may not give" in each["text"] for each in gm.told)


def test_an_override_has_no_code_and_a_turn_has_one_action():
    gm = fight()
    with pytest.raises(ValueError, match="not in tuple"):
        forged(gm, "c1", SetNumber("c1", "tokens", 9))
    attack = Attack(who="c1", target="c4")
    assert gm.statuses(forged(gm, "c1", attack, attack))["c1"] == "refused"
    assert gm.statuses(forged(gm, "c1", attack))["c1"] == "ready"


def test_a_round_is_played_once_and_only_on_what_was_reviewed():
    gm = fight()
    action = gm.review()["play"]
    gm.send(action)
    with pytest.raises(Refused) as refused:
        gm.send(action)
    assert refused.value.key == "seats.changed"


def test_an_order_that_is_left_out_is_not_played():
    gm = fight()
    reply = Player(gm.invite(), "c1").send("deed-withdraw").reply
    assert gm.statuses(reply, left_out=["c1"])["c1"] == "left_out"
    gm.play(reply, left_out=["c1"])
    assert not person(gm, "c1")["withdrawn"]


def test_the_forums_dice_are_checked_on_the_players_page_and_used_for_that_roll_alone():
    gm = fight()
    player = Player(gm.invite(), "c1").send("offer-c4")
    count = len(re.findall(r"d\d+", player.view["order"]["planned"][0]["dice"]["caption"]))
    for wrong in ("x", "3 " * (count + 1), "0"):
        assert player.send("faces_0", wrong).view["order"]["reply"]["why_not"]
    faces = ", ".join(["3"] * count)
    assert f"my dice: {faces}" in player.send("faces_0", faces).reply
    known = len(gm.told)
    log = gm.play(player.reply)
    assert any(f"typed in by the player: {faces}" in line for line in log)
    working = next(each["details"] for each in gm.told[known:] if each["details"])
    assert "Ayana" in working[0]
    assert "(3)" in working[0]


@pytest.mark.parametrize(("choice", "hit"), [("", "c5"), ("c6", "c6"), ("-", None)])
def test_a_standing_order_says_whom_to_attack_if_the_target_has_fallen(choice, hit):
    gm = fight()
    player = Player(gm.invite(), "c1").send("offer-c4").send("next_target", choice)
    others = [Player(gm.invite(), each).send("deed-pass").reply for each in ("c2", "c3")]
    count = len(re.findall(r"d\d+", player.view["order"]["planned"][0]["dice"]["caption"]))
    player.send("faces_0", "47 " * count)
    gm.do("set_state", who="c4", state="unconscious")
    before = {who: person(gm, who)["sheet"] for who in ("c4", "c5", "c6")}
    gm.play("\n".join([player.reply, *others]), foes_by_tactic=False)
    hurt = [who for who, sheet in before.items() if person(gm, who)["sheet"] != sheet]
    assert hurt == ([hit] if hit else [])


@pytest.mark.parametrize(
    ("tokens", "spent"), [("never", 0), ("death", 0), ("harm", 0), ("failure", 1)]
)
def test_a_standing_order_says_what_tokens_are_spent_on(tokens, spent):
    gm = fight()
    gm.do("set_number", who="c1", number="tokens", value=3)
    player = Player(gm.invite(), "c1").send("mode", "check").send("offer").send("tokens", tokens)
    count = len(re.findall(r"d\d+", player.view["order"]["planned"][0]["dice"]["caption"]))
    others = [Player(gm.invite(), each).send("deed-pass").reply for each in ("c2", "c3")]
    gm.play("\n".join([player.send("faces_0", "2 " * count).reply, *others]), foes_by_tactic=False)
    assert person(gm, "c1")["sheet"]["tokens"] == 3 - spent


def test_a_late_player_is_played_as_their_last_order_said():
    gm = fight()
    gm.play(
        Player(gm.invite(), "c1").send("deed-pass").send("late", "wait").reply, foes_by_tactic=False
    )
    gm.do("set_turn", round=2, turn="crew")
    notes = {each["seat"]: each["notes"] for each in gm.review()["lines"]}
    assert notes["c1"] == ["Will do nothing."]
    known = len(gm.told)
    gm.play(foes_by_tactic=False)
    rolls = " ".join(line for each in gm.told[known:] for line in each["details"])
    assert "Ayana" not in rolls


def test_a_friends_help_joins_the_roll_and_takes_the_helpers_turn():
    gm = fight()
    gm.do("set_skill", who="c2", skill="combat", sides=6)
    post = gm.invite()
    replies = [Player(post, "c2").send("help-c1").reply, Player(post, "c1").send("offer-c4").reply]
    gm.play("\n".join(replies), foes_by_tactic=False)
    keys = [each["text"]["key"] for each in gm.save["log"]]
    assert keys.count("fight.helps") == 1
    assert "seats.not_obeyed" not in keys


def test_a_player_keeps_the_seat_from_post_to_post_but_not_the_order():
    gm = fight()
    player = Player(gm.invite(), "c2").send("deed-pass").send("tokens", "never")
    gm.play(player.reply)
    again = Player(gm.invite(), options=player.view["options"]).view
    assert (again["seat"]["id"], again["options"]["tokens"]) == ("c2", "never")
    assert "commands" not in again["options"]


def test_two_people_repair_the_damage_that_each_meant():
    gm = voyage()
    ship = gm.whole()["vessel"]["id"]
    gm.do("remove_damage", ship=ship, hit=1)
    gm.do("add_damage", ship=ship, row=next(iter(Rules().ship_damage)))
    post, replies = gm.invite(), []
    for place, seat in enumerate(Player(post).view["seats"][:2]):
        player = Player(post, seat["id"]).send("hit", place).send("offer")
        count = len(re.findall(r"d\d+", player.view["order"]["planned"][0]["dice"]["caption"]))
        replies.append(player.send("faces_0", "47 " * count).reply)
    gm.play("\n".join(replies))
    assert gm.whole()["vessel"]["ship"]["damage"] == []


def test_a_pilot_and_a_gunner_each_order_their_own_part_of_one_ship():
    gm = battle()
    post, own = gm.invite(), gm.whole()["vessels"][0]
    roles = {each["role"]: f"1.{n}" for n, each in enumerate(own["ship"]["crew"]["members"])}
    gunner = Player(post, roles["gunner"]).send("offer-fire")
    pilot = Player(post, roles["pilot"]).send("offer-manoeuvre").send("faces_0", "17")
    pilot.send(pilot.view["picture"]["fly"], ["forward"])
    assert gunner.view["picture"]["fly"] is None
    before = copy.deepcopy(gm.whole())
    log = gm.play(f"{gunner.reply}\n{pilot.reply}")
    after = gm.whole()
    assert after["round"] == before["round"] + 1
    now = after["vessels"][0]
    assert max(abs(now["x"] - own["x"]), abs(now["y"] - own["y"])) == 1
    assert now["heading"] == own["heading"]
    assert any("typed in by the player: 17" in line for line in log)
