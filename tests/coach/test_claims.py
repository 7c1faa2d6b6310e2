"""What the coach says is held against the referee."""

import os
import random
from collections import Counter

import pytest

from scripts.benchmark.table import audit
from tests.coach.test_coach import south
from tutor.coach.advice import advice_for
from tutor.coach.cautions import caution
from tutor.coach.outlook import outlook
from tutor.coach.refusals import barred_win, standing_bar, why_not
from tutor.coach.review import remarks
from tutor.rules.core.notation import parse_tiles
from tutor.rules.core.shanten import shanten
from tutor.rules.core.tiles import COPIES
from tutor.rules.games.registry import games, preset
from tutor.rules.games.riichi.presets import EMA, MAHJONG_SOUL, TENHOU
from tutor.rules.logs.log_player import ReplayStep
from tutor.rules.logs.replay import ReplayedHand, replay
from tutor.rules.play.actions import CALL_MOVES, Action, Move, read_action
from tutor.rules.play.play_rules import is_playable
from tutor.rules.play.state import Offer
from tutor.rules.table.bots import choose
from tutor.rules.table.game import Game, Length
from tutor.rules.table.legality import objection
from tutor.rules.table.referee import declare, resolve
from tutor.rules.table.view import view

# Set COACH_HANDS for a longer run.
HANDS = int(os.environ.get("COACH_HANDS", "4"))
PROMISE = "still win by tsumo"


@pytest.mark.parametrize(
    ("hand", "river", "said"),
    [
        ("78m33678p123s chi:345m", "9m", "has no yaku"),
        ("78m33678p234s chi:345m", "9m", "Drawing 6m yourself"),  # all simples
        ("78m33678p777z chi:345m", "9m", "Drawing 6m or 9m"),
        ("34578m33678p123s", "9m", "Drawing 6m or 9m"),  # closed, so tsumo is a yaku
    ],
)
def test_a_furiten_hand_is_promised_tsumo_only_if_it_has_a_yaku(hand, river, said):
    draws = {"river": river, "E": "1z", "S": "4z", "W": "6m"}
    _, seen = south(hand, "discard 4z", **draws)
    _, drew_a_wait = south(hand, river="1z", E="1z", S="9m")
    _, next_turn = south(hand, **draws)
    texts = [barred_win(seen).text, standing_bar(next_turn).text]
    if drew_a_wait.barred_win:
        texts.append(caution(drew_a_wait, read_action("1 discard 9m")).text)
    for text in texts:
        assert said in text
        assert (PROMISE in text) == (said != "has no yaku")


def test_a_hand_in_riichi_is_not_told_to_change():
    _, seen = south("23455m567p123s77z", "riichi 4z", E="1z 1z", S="4z 9p")
    assert [route.id for route in outlook(seen).routes] == ["riichi"]


def test_the_riichi_being_declared_counts_as_a_yaku():
    _, seen = south("123567m789p4699s", E="1z", S="4z")
    [plain], [declared] = (outlook(seen, each).choices[0].prospects for each in (False, True))
    assert (plain.by_ron, [name.romaji for name in declared.by_ron]) == ((), ["riichi"])


def test_the_discard_that_leaves_a_yaku_comes_first():
    _, seen = south("345m23p678s55z pon:999m", E="1z", S="5z")
    assert [each.discard.code for each in outlook(seen).choices] == ["2p", "3p", "5z"]


@pytest.mark.parametrize(("discard", "said"), [("5z", "lost_yaku"), ("2p", "ready")])
def test_the_review_remarks_on_a_discard_that_leaves_no_yaku(discard, said):
    hand = "345m23p678s55z pon:999m"
    before, after = (
        south(hand, *moves, E="1z", S="5z")[0] for moves in ([], [f"discard {discard}"])
    )
    steps = (
        ReplayStep(None, before),
        ReplayStep(read_action(f"1 discard {discard}"), after),
    )
    assert [remark.id for remark in remarks(ReplayedHand(steps, None), 1, 1)] == [said]


def test_a_faster_discard_with_no_yaku_is_not_recommended(shared_data):
    log = (shared_data / "games/game-04.jsonl").read_text()
    hand = next(hand for number, hand in enumerate(replay(log, TENHOU)) if number == 2)
    assert [remark.id for remark in remarks(hand, 113, 1)] == ["ready"]


@pytest.mark.parametrize(
    ("moves", "river", "expected"),
    [
        (["discard 4z"], "1s", "furiten_discard"),
        (["riichi 4z", "pass"], "9p", "furiten_riichi"),
        (["discard 4z", "pass"], "9p", None),  # this turn ends it
    ],
)
def test_furiten_is_shown_on_the_players_own_turn(moves, river, expected):
    west = "1s" if "pass" in moves else "1z"
    _, seen = south("234m567p777z99m23s", *moves, river=river, E="1z 1z", S="4z 4z", W=west, N="2z")
    remark = standing_bar(seen)
    assert seen.drawn
    assert (remark and remark.id) == expected
    assert not remark or (remark.spots and remark.waits == tuple(parse_tiles("14s")))


def careless(seen, rng):
    """It heads for tenpai, but calls freely, passes up wins and sometimes throws any tile."""
    by_move = {}
    for action in seen.actions:
        by_move.setdefault(action.move, []).append(action)
    for moves, chance in [((Move.RON, Move.TSUMO), 0.3), ((Move.RIICHI,), 0.5), (CALL_MOVES, 0.4)]:
        found = [action for move in moves for action in by_move.get(move, [])]
        if found and rng.random() < chance:
            return rng.choice(found)
    if seen.offer or rng.random() < 0.1:
        return by_move[Move.PASS][0] if seen.offer else rng.choice(seen.actions)
    discards = by_move[Move.DISCARD]
    return min(discards, key=lambda each: (shanten(seen.hand.minus(*each.tiles)), rng.random()))


def with_winning_tile(table, player, tile, move):
    """The table with this tile on offer or just drawn in mid-hand, with no luck that scores."""
    own = table.players[player]._replace(ippatsu=False)
    wall = table.wall._replace(live=(tile,) * 9)
    if (*own.hand.tiles, *table.indicators).count(tile) == COPIES:
        table = table._replace(turned=0)  # The winning tile must not be a fifth copy.
    table = table._replace(wall=wall, waiting=(player,), after_kan=False, after_set_aside=False)
    if move is Move.RON:
        turn = (player + 1) % len(table.players)
        table = table._replace(turn=turn, offer=Offer(tile), drawn=None)
    else:
        own = own._replace(hand=own.hand.plus(tile))
        table = table._replace(turn=player, offer=None, drawn=tile)
    return table._replace(players=table.players_with(player, own))


def referee_allows(table, player, tile, move):
    return not objection(with_winning_tile(table, player, tile, move), Action(player, move))


def check_worth(table, player, wait):
    """Riichi's coach names yaku. Any other gives the value that the referee would pay."""
    for move, said in ((Move.RON, wait.by_ron), (Move.TSUMO, wait.by_tsumo)):
        if said and wait.unseen and isinstance(said[0], str):
            offered = with_winning_tile(table, player, wait.tile, move)
            working = table.rules.score(table.rules.play.winning_position(offered, player))
            assert said == (working.explain().summary,)


def check_passing(table, seen, met):
    """A warning against passing up a win says that it bars another just when it does."""
    warning = caution(seen, Action(seen.player, Move.PASS))
    after = resolve(table._replace(claims=(), waiting=()))
    if not after.outcome:
        own = after.players[seen.player]
        if after.turn == seen.player and after.drawn:
            own = own._replace(hand=own.hand.minus(after.drawn))
        after = after._replace(players=after.players_with(seen.player, own))
        barred = not referee_allows(after, seen.player, seen.offer.tile, Move.RON)
        by_tsumo = referee_allows(after, seen.player, seen.offer.tile, Move.TSUMO)
        if "Let it go" in warning.text:
            assert barred
            assert not (by_tsumo and "even by self-draw" in warning.text)
            met["a pass bars a win"] += 1
        else:
            assert not table.rules.play.furiten(after, seen.player)


def check_promise(remark, table, player, met):
    if remark and remark.waits and remark.id != "furiten_temporary":
        wins = any(referee_allows(table, player, tile, Move.TSUMO) for tile in remark.waits)
        assert (PROMISE in remark.text) == wins, remark
        met[f"furiten, tsumo {wins}"] += 1
    if remark and remark.waits:
        assert not any(referee_allows(table, player, tile, Move.RON) for tile in remark.waits)


def check_the_coach(table, player, met):
    seen, own = view(table, player), table.players[player]
    moves = {action.move for action in seen.actions}
    resting = own._replace(hand=own.hand.minus(seen.drawn)) if seen.drawn else own
    as_it_was = table._replace(players=table.players_with(player, resting))
    for remark in (standing_bar(seen), barred_win(seen)):
        check_promise(remark, as_it_was, player, met)
    if barred_win(seen):
        assert moves.isdisjoint({Move.RON, Move.TSUMO})
        met[barred_win(seen).id] += 1
    assert all(answer.reasons for answer in why_not(table, seen))
    if Move.RON in moves:
        check_passing(table, seen, met)

    for move in [Move.DISCARD, *moves & {Move.RIICHI}]:
        advice = outlook(seen, move is Move.RIICHI)
        assert advice.complete == bool(moves & {Move.RON, Move.TSUMO})
        if (own.riichi or move is Move.RIICHI) and advice.advice.minimum:
            assert [route.id for route in advice.routes] == ["riichi"]
            met["riichi"] += 1
        for choice in (*advice.choices, *advice.too_cheap):
            after = as_it_was
            if choice.discard:
                action = Action(player, move, (choice.discard,))
                after = declare(table, action)  # It raises for a move that is not legal.
                check_promise(caution(seen, action), after, player, met)
            for wait in choice.prospects:
                ron, tsumo = (
                    referee_allows(after, player, wait.tile, win) for win in (Move.RON, Move.TSUMO)
                )
                assert (bool(wait.by_ron), bool(wait.by_tsumo)) == (ron, tsumo), (seen.hand, choice)
                assert not (tsumo and choice in advice.too_cheap)
                check_worth(after, player, wait)
                assert not tsumo or advice.choices[0].can_win
                met[f"ron {ron}, tsumo {tsumo}"] += 1

    if remark := advice_for(table.rules).threat(seen):
        rivals = [n for n, each in enumerate(table.players) if each.riichi]
        for action in seen.actions:
            if action.move is Move.DISCARD and action.tiles[0].plain.code in remark.text:
                after = declare(table, action)
                assert all(objection(after, Action(rival, Move.RON)) for rival in rivals)
                met["safe"] += 1


def check_hands(variants, to_be_met):
    """Hold the coach against the referee for `HANDS` hands of each, and until it has said these.

    Every tile and point of those hands is accounted for, too.
    """
    met, rng = Counter(), random.Random(0)
    playing = [Game.start(rules, "careless", Length.HALF) for rules in variants]
    for number in range(HANDS + 30):
        if number >= HANDS and set(met) >= to_be_met:
            break
        for place, game in enumerate(playing):
            if game.over:
                assert audit(game) == []
                game = Game.start(game.table.rules, f"careless {number}", Length.HALF)
            elif game.table.outcome:
                game = game.play(Action(0, Move.NEXT_HAND))
            while not game.table.outcome:
                player = game.table.waiting[0]
                seen = view(game.table, player)
                check_the_coach(game.table, player, met)
                game = game.play(careless(seen, rng) if player else choose(seen))
            playing[place] = game
    assert [fault for game in playing for fault in audit(game)] == []
    assert set(met) >= to_be_met


def test_the_referee_confirms_all_that_a_careless_player_is_told():
    variants = [TENHOU, EMA, MAHJONG_SOUL.with_options({"open_tanyao": False})]
    to_be_met = {
        "furiten, tsumo True",
        "furiten, tsumo False",
        "ron True, tsumo True",
        "ron False, tsumo True",
        "ron False, tsumo False",
        "a pass bars a win",
        "riichi",
        "safe",
    }
    check_hands(variants, to_be_met)


# What a game's hands must bring up, besides a wait that wins both ways.
TO_BE_MET = {
    "hong_kong": {"below_minimum", "ron False, tsumo True", "ron False, tsumo False"},
    "taiwanese": {"a pass bars a win"},
    "three_player": {"riichi", "safe", "a pass bars a win"},
}
OTHER_RULES = [
    *(each for each in games().values() if is_playable(each) and each is not TENHOU),
    preset("older-japanese").with_options({"with_riichi": True, "with_dora": True}),
    preset("hong-kong").with_options({"seven_pairs": 4, "flowers_in_minimum": True, "minimum": 4}),
]


@pytest.mark.parametrize("rules", OTHER_RULES, ids=lambda rules: rules.id)
def test_the_referee_confirms_it_in_every_other_game(rules):
    check_hands([rules], {"ron True, tsumo True", *TO_BE_MET.get(rules.game, ())})
