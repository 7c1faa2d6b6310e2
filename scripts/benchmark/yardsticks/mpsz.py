_FIRST_KIND = {"m": 0, "p": 9, "s": 18, "z": 27}


def faces(text: str) -> list[tuple[int, bool]]:
    """Each tile's kind, from 0 to 33, and whether it is a red five."""
    found: list[tuple[int, bool]] = []
    ranks: list[int] = []
    for character in text:
        if character in _FIRST_KIND:
            found += [(_FIRST_KIND[character] + (rank or 5) - 1, rank == 0) for rank in ranks]
            ranks = []
        else:
            ranks.append(int(character))
    return found
