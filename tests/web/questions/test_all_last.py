from tests.web.classroom.assigning import Room, score


def test_the_last_hand_can_be_assigned(app, db, clock):
    room = Room(app, db)
    quiz, student = room.quiz(room.draft("all_last", 3, level="5")), room.student()
    room.sit(student, quiz, "101")
    assert score(student, quiz).startswith("2")


def test_the_question_shows_all_that_settles_a_tie(visitor):
    online = visitor.get("/practice/all_last?rules=tenhou").one(".places")
    [south] = [each for each in online.select("ol li") if "South" in each.get_text()]
    assert "1st to deal" in south.get_text()
    assert "ties share a place" in visitor.get("/practice/all_last?rules=ema").text
