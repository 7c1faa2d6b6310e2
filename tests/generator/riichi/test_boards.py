from random import Random

import pytest

from tutor.generator.riichi.boards import BoardBuilder, onlooker
from tutor.rules.core.hands import MeldType
from tutor.rules.games.riichi.presets import TENHOU
from tutor.rules.table.board import Turn


@pytest.mark.parametrize("kan", [None, MeldType.OPEN_KAN, MeldType.CLOSED_KAN])
@pytest.mark.parametrize("left", range(4))
@pytest.mark.parametrize("seat", range(3))
def test_calls_bring_any_tile_of_the_wall_to_any_seat(seat, left, kan):
    rng = Random(left)
    builder = BoardBuilder(rng, TENHOU, onlooker(rng))
    last = Turn(builder.others[seat], builder.stray())
    if kan:
        builder.any_call(builder.others[0], kan)
    builder.bystanders_for(last, left)
    assert builder.finish([last], left=left).view.tiles_left == left
