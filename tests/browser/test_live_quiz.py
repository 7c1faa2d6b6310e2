"""A live quiz in real browsers: a projector and three phones."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.logging_in import log_in_as
from tests.drills.asking import DRILLS_BY_GAME
from tests.web.classroom.assigning import Room
from tests.web.classroom.live_room import LiveRoom
from tests.web.visiting import PASSWORD
from tutor.classroom.assignments.drafts import PaperPart
from tutor.classroom.live import pace
from tutor.drills.catalogue import generate
from tutor.drills.common.own import OwnQuestion
from tutor.questions.question import QuestionSpec
from tutor.store import classes, live_quizzes
from tutor.store.assignments import Item
from tutor.store.database import writing
from tutor.store.live_quizzes import LiveOptions


def tap(phone, *keys):
    for key in keys:
        phone.locator(".pad-keys").get_by_role("button", name=str(key), exact=True).tap()


def send(phone, answer):
    for name, value in answer.items():
        phone.locator(f"form.answer [name={name}]").fill("" if value is None else str(value))
    phone.get_by_role("button", name="Send").tap()
    expect(phone.get_by_text("Your answer is in")).to_be_visible()


def test_a_projector_and_three_phones(app, db, site, page, new_page):
    room = Room(app, db)
    aiko, ben, zed = phones = [new_page(phone=True) for _ in range(3)]
    log_in_as(page, room.teacher, site)
    log_in_as(aiko, room.student("Aiko"), site)
    room.student("Ben")

    page.goto(room.address)
    page.get_by_role("link", name="Live quiz").click()
    page.get_by_label("How many").fill("1")
    page.get_by_label("Level").select_option("2")
    page.get_by_label("Let visitors join").check()
    ticks = page.locator(".option:has([type=checkbox])").locator("visible=true")
    assert len(set(ticks.evaluate_all("all => all.map((t) => getComputedStyle(t).padding)"))) == 1
    page.get_by_label("Show the top players").check()
    page.get_by_role("button", name="Start, and show the code").click()
    page.wait_for_selector(".class-code")
    live = LiveRoom(room, page.url.removeprefix(site))

    # One comes from the class's page, one logs in from the QR code, and a visitor types the code.
    aiko.goto(room.address)
    ben.goto(live.door)
    ben.get_by_role("main").get_by_role("link", name="Log in").tap()
    ben.get_by_label("Username").fill("Ben")
    ben.locator("[name=password]").fill(PASSWORD)
    ben.keyboard.press("Enter")
    zed.goto("/live")
    zed.get_by_label("Quiz code").fill(page.locator(".class-code").inner_text())
    zed.keyboard.press("Enter")
    zed.get_by_label("Nickname").fill("Zed")
    for phone in phones:
        phone.get_by_role("button", name="Join the quiz").tap()
        expect(phone.get_by_text("You’re in")).to_be_visible()
    expect(page.locator(".name-list bdi")).to_have_text(["Aiko", "Ben", "Zed"])

    page.keyboard.press("ArrowRight")
    for phone in phones:
        expect(phone.get_by_role("button", name="Send")).to_be_in_viewport(ratio=1)
    # Half an answer outlasts the polls, another's answer, and the loss of the network.
    tap(ben, 3)
    send(aiko, live.drill.the_key)
    expect(page.locator("#live-room")).to_have_text("1 of 3 answered")
    ben.context.set_offline(True)
    expect(ben.locator("#trouble")).to_contain_text("check the connection")
    ben.context.set_offline(False)
    expect(ben.locator("#trouble")).to_be_empty()
    expect(ben.locator("[name=han]")).to_have_value("3")
    mistake, mistaken_answer = live.slip()
    for phone in ben, zed:
        send(phone, mistaken_answer)
    aiko.reload()
    expect(aiko.get_by_text("Your answer is in")).to_be_visible()
    for screen in page, *phones:
        expect(screen.locator("[data-verdict], .working")).to_have_count(0)

    # Ben drops out before the reveal, and returns once the next question is up.
    ben.context.set_offline(True)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".bar-count")).to_have_text(["1", "2"])
    expect(page.locator(".bar-cause")).to_have_attribute("data-mistake", mistake.id)
    expect(page.locator(".working")).to_be_visible()
    expect(aiko.locator("[data-verdict=right]")).to_be_visible()
    expect(zed.locator("[data-verdict=wrong]")).to_be_visible()
    page.keyboard.press("m")
    expect(aiko.get_by_text("Question 2 of 2")).to_be_visible()
    expect(ben.get_by_text("Question 1 of 1")).to_be_visible()
    ben.context.set_offline(False)
    expect(ben.get_by_text("Question 2 of 2")).to_be_visible()
    for phone in aiko, ben:
        send(phone, live.drill.the_key)

    page.get_by_role("button", name="Reveal").click()
    expect(zed.get_by_text("Here is the answer")).to_be_visible()
    page.get_by_role("button", name="Finish").click()
    expect(page.locator(".live-boards bdi")).to_have_text(["Aiko", "Ben"])
    expect(ben.get_by_text("You got 1 of 2 right")).to_be_visible()
    page.get_by_role("link", name="Results").click()
    expect(page.locator("tr[id^=student]")).to_contain_text(["Aiko", "Ben"])
    expect(page.locator("tr[id^=student] [id^=mark]")).to_have_text(["2", "1"])


def test_a_countdown_runs_on_both_screens_and_reveals(app, db, site, page, phone):
    room = Room(app, db)
    live, aiko = LiveRoom(room, seconds=10), room.student()
    live.join(aiko)
    for screen, who, address in (page, room.teacher, live.address), (phone, aiko, live.door):
        log_in_as(screen, who, site)
        screen.goto(address)
    page.keyboard.press("PageDown")
    for screen in page, phone:
        expect(screen.get_by_role("timer")).to_have_text(re.compile("0:0[1-6]"))
    expect(phone.get_by_text("Here is the answer")).to_be_visible()
    expect(page.locator(".report-key")).to_be_visible()


MEASURE = """() => {
  const pane = document.querySelector(".pane");
  const content = pane.firstElementChild.getBoundingClientRect();
  const tiles = [...pane.querySelectorAll(".felt .tile")].map((t) => t.getBoundingClientRect());
  return {
    scrolls: [pane, document.documentElement].some(
      (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1),
    filled: content.height / pane.clientHeight,
    tile: tiles.length ? Math.max(...tiles.map((tile) => tile.width)) / innerWidth : 1,
  };
}"""


def one_question_of_each_kind():
    """By name, each drill's easiest and hardest. A drill that several games share is asked once."""
    answers = tuple(f"{n}: " + "an answer that goes on for some time " * 3 for n in range(6))
    written = OwnQuestion("A long question " * 12, "one", (1,), answers, tiles=("123m",))
    questions = {"written": written.as_question(1)}
    named = {drill: (name, rules) for name, (drill, rules) in DRILLS_BY_GAME.items()}
    for drill, (name, rules) in named.items():
        levels = list(drill.levels)
        for level in levels[0], levels[-1]:
            spec = QuestionSpec(rules, level)
            questions[f"{name}-{level}"] = generate(drill.kind, Random(name), spec)
    return questions


def test_every_kind_of_question_fills_a_projector(app, db, site, new_page):
    room, questions = Room(app, db), one_question_of_each_kind()
    parts = [PaperPart(Item("drill", each.kind), [each]) for each in questions.values()]
    quiz = pace.start(db, classes.get(db, 1), "Everything", parts, LiveOptions())
    page = new_page()
    page.set_viewport_size({"width": 1280, "height": 720})
    log_in_as(page, room.teacher, site)
    page.goto(f"{room.address}/live/{quiz.id}")
    faults = {}
    for number, name in enumerate(questions, 1):
        # Drawing a reveal takes most of the time, so the page is shown none.
        with writing(db):
            asked = live_quizzes.dequeue(db, quiz.id)
            live_quizzes.ask(db, live_quizzes.get(db, quiz.id), asked, quiz.started)
        page.locator("#live-step .primary").dispatch_event("click")
        page.wait_for_selector(f"h1:has-text('Question {number} of')")
        found = page.evaluate(MEASURE)
        if found["scrolls"] or found["filled"] < 0.55 or found["tile"] < 0.035:
            faults[name] = found
        assert "Circle" not in page.inner_text("main")
    assert not faults, "\n".join(map(str, faults.items()))
    page.set_viewport_size({"width": 1920, "height": 1080})
    page.evaluate("dispatchEvent(new Event('resize'))")
    assert page.evaluate(MEASURE) == pytest.approx(found, rel=0.1)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".report-key")).to_be_in_viewport(ratio=0.99)


def test_a_double_press_does_not_reveal_the_question_that_it_asked(app, db, site, page):
    room = Room(app, db)
    live = LiveRoom(room)
    log_in_as(page, room.teacher, site)
    page.goto(live.address)
    # The presses' times are given, as a busy machine could part them by any amount.
    press = """at => {
      const event = new KeyboardEvent("keydown", { key: "PageDown", bubbles: true });
      Object.defineProperty(event, "timeStamp", { value: at });
      let clicked = false;
      document.addEventListener("click", () => (clicked = true), { once: true });
      document.body.dispatchEvent(event);
      return clicked;
    }"""
    assert page.evaluate(press, 1000)
    page.wait_for_selector("[data-phase=asking]")
    assert not page.evaluate(press, 1200)
    assert page.evaluate(press, 3000)
    page.wait_for_selector("[data-phase=revealed]")
