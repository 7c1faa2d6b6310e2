"""The options of each preset whose values no source for its current rules confirms."""

UNCONFIRMED: dict[str, set[str]] = {
    "mahjong-soul": {"fifth_tile_tenpai"},
    "ema": {"swap_calling", "strict_riichi_kan", "fifth_tile_tenpai", "pao_covers", "penalties"},
    "wrc": {"rinshan_tsumo_fu", "riichi_needs_tiles", "strict_riichi_kan", "fifth_tile_tenpai"},
    "m-league": {"rinshan_tsumo_fu", "penalties", "chombo"},
    "tenhou-3p": {"riichi_needs_tiles"},
    "mahjong-soul-3p": {"riichi_needs_tiles", "fifth_tile_tenpai"},
}
