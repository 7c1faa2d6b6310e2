from collections import Counter

from tests.rules.table.script import passed, play, table
from tutor.coach.riichi import questions
from tutor.drills.catalogue import load_drill
from tutor.drills.riichi.furiten.drill import furiten_question
from tutor.questions.grading import grade
from tutor.rules.games.riichi.presets import TENHOU
from tutor.rules.logs.replay import replay
from tutor.rules.table.played_boards import board_of
from tutor.rules.table.safety import Threat
from tutor.rules.table.view import view


def real_hands(shared_data):
    for path in sorted((shared_data / "games").glob("*.jsonl")):
        yield from replay(path.read_text("utf-8"), TENHOU)


def test_a_board_shows_what_the_player_saw(shared_data):
    checked = 0
    for hand in real_hands(shared_data):
        for number, step in enumerate(hand.steps[::17]):
            now, player = step.table, number % 4
            if now.offer and not now.offer.kan and (board := board_of(now, player)):
                seen, shown = view(now, player), board.view
                assert (shown.hand, shown.tiles_left) == (seen.hand, seen.tiles_left)
                for real in seen.seats:
                    drawn = shown.seat(real.wind)
                    assert (drawn.discards, drawn.melds) == (real.discards, real.melds)
                checked += 1
    assert checked > 300


def test_a_furiten_question_has_the_referees_answer(shared_data):
    keys = Counter()
    for hand in real_hands(shared_data):
        for player in range(4):
            asked = [load_drill(each.question) for each in questions.furiten(hand, player)]
            ruled = {
                barred.id if (barred := view(step.table, player).barred_win) else "yes"
                for step in hand.steps
                if player in step.table.waiting and step.table.offer
            }
            for drill in asked:
                assert drill.the_key["win"] in ruled
                assert drill.the_key["win"] in drill.fields()[0].options
                # It is offered whatever the answer, so that the choices give nothing away.
                assert "furiten_temporary" in drill.fields()[0].options
                assert grade(drill, drill.the_key).right
                assert drill.explain(drill.the_key)
                keys[drill.the_key["win"]] += 1
    assert {"yes", "no_yaku", "furiten_discard"} <= set(keys)


def test_a_deal_in_to_a_riichi_becomes_a_question_on_safety(shared_data):
    forms = Counter()
    for hand in real_hands(shared_data):
        for player in range(4):
            asked = [load_drill(each.question) for each in questions.safety(hand, player)]
            paid = [
                winner
                for winner in hand.outcome.winners
                if winner.source == player != winner.player
                and hand.table.players[winner.player].riichi
            ]
            assert len(asked) <= len(paid)
            for drill, winner in zip(asked, paid, strict=False):
                tile = winner.working.position.win.plain
                assert tile in drill.tiles
                assert not drill.threat.is_safe(tile)
                assert drill.threat == Threat.of(view(hand.table, player), winner.player)
                assert drill.explain({})[-1].hands == {drill.rival: winner.working.position.hand}
                assert grade(drill, drill.the_key).right
                if drill.task == "safest":
                    assert not grade(drill, {"discard": tile.code}).right
                forms[drill.task] += 1
    assert forms["safest"] > 10


def test_letting_an_added_kan_pass_is_furiten_in_the_question_too():
    start = table(
        draws="9m 9m 3s 1p 9p 1p 3s",
        S="123m456p789s1145s",
        N="369m369p3369s467z",
        replacements="6s",
    )
    # South let West's 3s go by, which the next turn forgave, and then North's added 3s.
    end = play(start, "E -, S -, W -, N pon 33s, N discard 7z, E -, S -, W -, N added_kan 3s")
    drill = load_drill(furiten_question(board_of(play(passed(end), "N -"), 1)))
    assert drill.the_key == {"win": "furiten_temporary"}
