def test_tiles_are_grouped_without_a_script(visitor):
    page = visitor.get("/practice/complete?hand=123340m77p666s111z")
    lists = page.select("select[name=groups]")
    chosen = [
        one.find("option", string=letter)["value"]
        for one, letter in zip(lists, "AAABBBCCDDDEEE", strict=True)
    ]
    unfinished = page.answer(complete="yes", groups=[*chosen[:-1], ""])
    assert "1 to go" in unfinished.text
    assert [option["value"] for option in unfinished.select(".piece [selected]")] == chosen[:-1]
    assert unfinished.answer(groups=chosen).verdict == "right"
