import json
import sys

from mahjong.shanten import Shanten

from scripts.benchmark.yardsticks.mpsz import faces


def shanten(hand: str) -> int:
    counts = [0] * 34
    for kind, _ in faces(hand):
        counts[kind] += 1
    return Shanten.calculate_shanten(counts)


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps({"shanten": shanten(json.loads(line)["hand"])}))
