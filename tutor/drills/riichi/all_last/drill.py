"""Ask for the cheapest win that passes the player in the next place."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import ClassVar

from tutor.drills.riichi.all_last.mistakes import CHASE_MISTAKES, ChaseQuestion
from tutor.drills.riichi.all_last.working import gap_steps, how_it_counts, way_figures
from tutor.figures.basic import Figure, TextFigure
from tutor.figures.standings import SeatScore, StandingsFigure
from tutor.generator.riichi.last_hands import ChaseConstraints, chase_for, turns_on_a_tie
from tutor.questions import pads
from tutor.questions.drill import Drill, Hint, hint
from tutor.questions.fields import Answer, Field, PaymentField
from tutor.questions.question import Data, Level, Question, QuestionSpec
from tutor.questions.skills import Skill
from tutor.questions.verdict import PredictedAnswer
from tutor.rules.core.names import Name, counted, joined
from tutor.rules.core.tiles import Wind
from tutor.rules.games.riichi.play.last_hand import PLANNED_FU, Chase, WayToWin, last_deal
from tutor.rules.games.riichi.play.standings import standings
from tutor.rules.games.riichi.rule_set import RiichiRules, as_riichi
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.games.riichi.scoring.payments import PaymentInputs
from tutor.rules.play.deal import Deal
from tutor.rules.records.hand_records import write_rules
from tutor.rules.scoring.ruleset import RuleSet

DIRECT, OTHER, TSUMO = WayToWin

SKILLS = {
    "all_last.ron": Skill(Name("Closing a gap by ron"), 1),
    "all_last.direct": Skill(Name("A direct hit on the rival"), 2),
    "all_last.tsumo": Skill(Name("Closing a gap by tsumo"), 3),
    "all_last.rival_deals": Skill(Name("Tsumo when the rival deals"), 3),
    "all_last.counters": Skill(Name("Counters in the last hand"), 4),
    "all_last.deposits": Skill(Name("Deposits in the last hand"), 4),
    "all_last.tie": Skill(Name("Finishing on equal points"), 5),
    "all_last.dealer": Skill(Name("Closing a gap as the dealer"), 5),
}
_SKILL_OF_WAY = {OTHER: "ron", DIRECT: "direct", TSUMO: "tsumo"}
_WAY_OF_SKILL = {skill: way for way, skill in _SKILL_OF_WAY.items()} | {"rival_deals": TSUMO}
# Up to level 4, a question asks about one way to win. At level 5 it asks about all three.
_WAYS = {
    1: (OTHER,),
    2: (DIRECT, DIRECT, OTHER),
    3: (TSUMO, TSUMO, TSUMO, DIRECT),
    4: (DIRECT, OTHER, TSUMO),
}
_STICK_CHANCE = {4: 0.7, 5: 0.5}
_TEXTS = {
    DIRECT: "What is the cheapest ron from {rival} that puts you ahead of {rival}?",
    OTHER: "What is the cheapest ron from another player that puts you ahead of {rival}?",
    TSUMO: "What is the cheapest tsumo that puts you ahead of {rival}?",
}
_EVERY_WAY = "What is the cheapest win of each kind that puts you ahead of {rival}?"


class AllLastDrill(Drill):
    kind = "all_last"
    title = "The last hand"
    blurb = "Find the cheapest win that takes the next place: by direct hit, other ron or tsumo."
    emblem = "2z4m"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "Ron from another player",
        2: "A direct hit",
        3: "Tsumo",
        4: "Counters and deposits",
        5: "All three ways, ties and the dealer",
    }
    mistakes = CHASE_MISTAKES.mistakes

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        return SKILLS

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        wanted = _constraints(rng, int(spec.level), (spec.skill or "").removeprefix("all_last."))
        chase = chase_for(rng, as_riichi(spec.rules), wanted)
        return _data(chase, wanted.ways, spec.rules)

    @cached_property
    def chase(self) -> Chase:
        data = self.data
        deal = last_deal((0,) * len(Wind), data["honba"], data["sticks"])._replace(
            round=Wind(data.get("round", "S"))
        )
        scores = tuple(data["scores"][deal.seat(player).value] for player in range(len(Wind)))
        seats = Wind(data["seat"]), Wind(data["rival"])
        return Chase(deal._replace(scores=scores), *seats, as_riichi(self.rules))

    @cached_property
    def cheapest(self) -> dict[WayToWin, PaymentInputs]:
        """The answer for each way that is asked. The generator leaves none without one."""
        wins = {way: self.chase.cheapest(way) for way in map(WayToWin, self.data["ways"])}
        return {way: win for way, win in wins.items() if win}

    @property
    def text(self) -> str:
        rival = self.chase.rival.tile.name
        way, *others = self.cheapest
        return (_EVERY_WAY if others else _TEXTS[way]).format(rival=rival)

    def figures(self) -> Sequence[Figure]:
        chase = self.chase
        deal, rules = chase.deal, chase.rules
        roles = {chase.seat: "you", chase.rival: "rival"}
        seats = [
            SeatScore(
                seat=(seat := deal.seat(standing.player)),
                place=standing.place,
                points=standing.points,
                role=roles.get(seat, ""),
                dealt=None if rules.shared_places else standing.player + 1,
            )
            for standing in standings(deal.scores, 0, rules)
        ]
        facts = [deal.name]
        if deal.honba:
            facts.append(counted(deal.honba, "counter"))
        if deal.sticks:
            facts.append(counted(deal.sticks, "deposit"))
        ties = "ties share a place" if rules.shared_places else "the earlier dealer wins a tie"
        note = f"{rules.name}: {ties}."
        if rules.kiriage:
            note = joined([note, say("{Mangan} is rounded up.")])
        return [StandingsFigure(seats, [*facts, f"Up to {max(PLANNED_FU)} fu"], note)]

    def fields(self) -> Sequence[Field]:
        labels = {
            DIRECT: f"Ron from {self.chase.rival.tile.name}",
            OTHER: "Other ron",
            TSUMO: "Tsumo",
        }
        tsumo = "2000 all" if self.chase.seat is Wind.EAST else "1000/2000"
        return [
            PaymentField(
                way.value,
                labels[way],
                help="Before counters." if self.chase.deal.honba else "",
                example=f"A payment, such as {tsumo if way is TSUMO else 12000}.",
                pad=pads.PAYMENT_IN_HUNDREDS,
            )
            for way in self.cheapest
        ]

    def key(self) -> Answer:
        return {way.value: win.payout.spoken for way, win in self.cheapest.items()}

    def needs(self) -> Collection[str]:
        chase, ways = self.chase, list(self.cheapest)
        needed = {
            **{_SKILL_OF_WAY[way]: True for way in ways},
            "rival_deals": TSUMO in ways and chase.rival is Wind.EAST,
            "counters": chase.deal.honba,
            "deposits": chase.deal.sticks,
            "tie": turns_on_a_tie(chase, ways),
            "dealer": chase.seat is Wind.EAST,
        }
        return [f"all_last.{id}" for id, is_needed in needed.items() if is_needed]

    def predicted_answers(self) -> Iterable[PredictedAnswer]:
        return CHASE_MISTAKES.predicted_answers(ChaseQuestion(self.chase, list(self.cheapest)))

    def explain(self, answer: Answer) -> Sequence[Figure]:
        chase = self.chase
        figures: list[Figure] = [gap_steps(chase)]
        for way, win in self.cheapest.items():
            figures += way_figures(chase, way, win)
        if not any(chase.ends_the_game(win, way) for way, win in self.cheapest.items()):
            text = "After this win you deal again, so the places can still change."
            figures.append(TextFigure(text))
        return figures

    def hints(self) -> Sequence[Hint]:
        chase = self.chase
        return [
            Hint("the gap", [gap_steps(chase)]),
            hint("who pays", " ".join(how_it_counts(chase, way) for way in self.cheapest)),
        ]


def last_hand_question(deal: Deal, player: int, rules: RiichiRules) -> Question | None:
    """What a player needed in a round's last hand. None if they led, or if no win would do."""
    order = [standing.player for standing in standings(deal.scores, 0, rules)]
    ahead = [other for other in order if deal.scores[other] > deal.scores[player]]
    if deal.dealer != last_deal((0,) * len(Wind)).dealer or not ahead:
        return None
    chase = Chase(deal, deal.seat(player), deal.seat(ahead[-1]), rules)
    ways = [way for way in WayToWin if chase.cheapest(way)]
    return Question(AllLastDrill.kind, _data(chase, ways, rules)) if ways else None


def _data(chase: Chase, ways: Iterable[WayToWin], rules: RuleSet) -> Data:
    return {
        **write_rules(rules),
        "scores": {seat.value: chase.points(seat) for seat in Wind},
        "seat": chase.seat.value,
        "rival": chase.rival.value,
        "round": chase.deal.round.value,
        "honba": chase.deal.honba,
        "sticks": chase.deal.sticks,
        "ways": [way.value for way in ways],
    }


def _constraints(rng: Random, level: int, aim: str) -> ChaseConstraints:
    def wanted(skill: str, chance: float) -> bool:
        return aim == skill or rng.random() < chance

    if level not in _WAYS:
        ways = list(WayToWin)
    else:
        ways = [_WAY_OF_SKILL.get(aim) or rng.choice(_WAYS[level])]
    hardest = 0.3 if level == 5 else 0
    seat, rival = rng.sample(list(Wind)[1:], 2)
    if aim != "rival_deals" and wanted("dealer", hardest):
        seat = Wind.EAST
    elif wanted("rival_deals", 0.35):
        rival = Wind.EAST
    sticks = _STICK_CHANCE.get(level, 0)
    return ChaseConstraints(
        ways,
        seat,
        rival,
        honba=rng.choice((1, 1, 2, 3)) if wanted("counters", sticks) else 0,
        sticks=rng.choice((1, 1, 2)) if wanted("deposits", sticks) else 0,
        tie=wanted("tie", hardest),
    )
