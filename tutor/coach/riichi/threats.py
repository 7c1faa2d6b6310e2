"""What another player's riichi means for the learner."""

from collections.abc import Iterable

from tutor.coach.advice import SafetyMark
from tutor.coach.commentary import who
from tutor.coach.remark import PlainWording, Remark
from tutor.rules.core.names import listed, say
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import Tile
from tutor.rules.play.actions import Move
from tutor.rules.table.safety import Threat, threats
from tutor.rules.table.view import View

SAFE = SafetyMark("safe", "✓", "safe")
LOW_RISK = SafetyMark("low", "?", "lower risk")
HIGH_RISK = SafetyMark("high", "!", "higher risk")


def safety_marks(view: View) -> dict[Tile, SafetyMark]:
    """A mark for each tile in the hand, against every riichi at once. In riichi there are none."""
    rivals = threats(view).values()
    if not rivals or view.own.riichi:
        return {}
    return {tile: _mark(rivals, tile) for tile in view.hand.concealed}


def safe_discards(view: View) -> tuple[Tile, ...]:
    """The kinds that are safe from every riichi, of those that the player may discard."""
    allowed = set(view.discards_for(Move.DISCARD))
    safe = {tile for tile, mark in safety_marks(view).items() if mark is SAFE}
    return tuple(sorted({tile.plain for tile in safe & (allowed or safe)}))


def rival_riichi(view: View) -> Remark | None:
    """A warning of another player's riichi, for a learner who still has a choice of discard."""
    rivals = list(threats(view))
    if not rivals or view.own.riichi:
        return None
    names, safe = " and ".join(who(view, rival) for rival in rivals), safe_discards(view)
    advice = (
        say("Safe from {names}: {safe}.", names=names, safe=listed(safe))
        if safe
        else "No tile of yours is certainly safe."
    )
    key = (
        f"On your tiles, “{SAFE.sign}” is {SAFE.label}, “{LOW_RISK.sign}” is a {LOW_RISK.label} "
        f"and “{HIGH_RISK.sign}” is a {HIGH_RISK.label}"
    )
    plain = PlainWording(
        "riichi dealing-in two-sided-wait",
        f"{names} {'need' if rivals[1:] else 'needs'} only one more tile",
        say("They may win on a tile that you throw away. {advice} {key}.", advice=advice, key=key),
    )
    return Remark(
        "rival_riichi",
        f"{names} {'are' if rivals[1:] else 'is'} in riichi",
        say("{advice} {key}: it can deal into a two-sided wait.", advice=advice, key=key),
        skill="safety.genbutsu",
        plain=plain,
    )


def _mark(rivals: Iterable[Threat], tile: Tile) -> SafetyMark:
    shapes = {wait.shape for rival in rivals for wait in rival.open_waits(tile)}
    if WaitShape.TWO_SIDED in shapes:
        return HIGH_RISK
    return LOW_RISK if shapes else SAFE
