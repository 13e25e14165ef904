"""Clicks, drags and types in replays, in headless Chromium."""

import math

import pytest
from browsing import draw
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

GAME = ("--players", "Ada,Bo,Cy", "--seed", "5")


@pytest.fixture
def visit(browser, tmp_path):
    def visit(html):
        page = tmp_path / "page.html"
        page.write_text(html, encoding="utf-8")
        browser.get(page.as_uri())
        return replays(browser)

    yield visit
    assert browser.get_log("browser") == []
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []


def replays(browser):
    return [Replay(root) for root in browser.find_elements(By.CLASS_NAME, "goose-replay")]


class Replay:
    def __init__(self, root):
        self.root = root
        self.slider = self.find("input")
        self.last = int(self.slider.get_attribute("max"))

    def find(self, selector):
        return self.root.find_element(By.CSS_SELECTOR, selector)

    def click(self, label):
        self.root.find_element(By.XPATH, f".//button[.='{label}']").click()

    def until(self, condition):
        WebDriverWait(self.root.parent, 30, poll_frequency=0.05).until(lambda _: condition())

    @property
    def throw(self):
        return int(self.find("[data-count]").text.split()[1])

    @property
    def narration(self):
        return self.find("[data-narration]").get_attribute("textContent")

    @property
    def layers(self):
        return layers(self.root)


def layers(element):
    script = "return [...arguments[0].querySelectorAll('[data-layer]')].map(g => g.innerHTML)"
    return element.parent.execute_script(script, element)


def still(replay, throws):
    """The layers of the picture that the library draws after so many throws."""
    browser = replay.root.parent
    script = "const div = document.createElement('div'); div.innerHTML = arguments[0];"
    script += "return document.body.appendChild(div)"
    return layers(browser.execute_script(script, draw(*GAME, "--max-throws", str(throws))))


def test_the_slider_shows_each_throw_as_the_library_draws_it(visit, browser):
    (replay,) = visit(draw(*GAME, "--replay"))
    assert (replay.throw, replay.layers) == (0, still(replay, 0))

    half = replay.slider.size["width"] // 2
    drag = ActionChains(browser).move_to_element_with_offset(replay.slider, 8 - half, 0)
    drag.click_and_hold().move_by_offset(half, 0).release().perform()
    middle = replay.throw
    assert abs(middle - replay.last / 2) < 3
    assert replay.layers == still(replay, middle)

    replay.slider.send_keys(Keys.LEFT)
    replay.click("Back")
    assert (replay.throw, replay.layers) == (middle - 2, still(replay, middle - 2))

    replay.slider.send_keys(Keys.END)
    replay.click("Next")
    assert (replay.throw, replay.layers) == (replay.last, still(replay, replay.last))
    assert replay.narration.endswith("wins.")


def test_a_piece_hops_along_the_track_to_its_square(visit, browser):
    (replay,) = visit(draw(*GAME, "--replay"))
    browser.execute_script(
        """window.places = [];
        new MutationObserver(([{ target }]) => places.push(target.getAttribute("transform")))
          .observe(arguments[0], { subtree: true, attributeFilter: ["transform"] });""",
        replay.root,
    )
    after = still(replay, 1)
    replay.click("Next")
    assert replay.narration.startswith("Ada rolls")
    replay.until(lambda: replay.layers == after)
    places = [
        [float(number) for number in transform.removeprefix("translate(").split(")")[0].split()]
        for transform in browser.execute_script("return places")
    ]
    assert len(places) >= 2
    assert math.dist(places[0], places[-1]) > 50
    assert f"translate({places[-1][0]:.1f} {places[-1][1]:.1f})" in after[-3]


def test_play_goes_on_until_pause_and_leaves_other_replays_alone(visit, browser):
    first, second = visit(2 * draw(*GAME, "--replay", "--size", "450"))
    untouched = first.layers
    second.click("Play")
    second.until(lambda: second.throw >= 2)
    second.click("Pause")
    paused = second.throw
    browser.execute_async_script("setTimeout(arguments[0], 1500)")
    assert (second.throw, second.layers) == (paused, still(second, paused))
    assert (first.throw, first.layers) == (0, untouched)


def test_play_stops_at_the_end_and_then_starts_over(visit):
    (replay,) = visit(draw(*GAME, "--replay"))
    replay.slider.send_keys(Keys.END, Keys.LEFT)
    replay.click("Play")
    replay.until(lambda: replay.find("[data-play]").text == "Play")
    assert (replay.throw, replay.layers) == (replay.last, still(replay, replay.last))
    replay.click("Play")
    assert 0 < replay.throw < replay.last


def test_it_starts_when_a_notebook_inserts_it_and_runs_its_script_elsewhere(visit, browser):
    visit("<!DOCTYPE html><body>")
    insert = """const cell = document.body.appendChild(document.createElement("div"));
        cell.innerHTML = arguments[0];
        (0, eval)(cell.querySelector("script:not([type])").textContent);"""
    browser.execute_script(insert, draw(*GAME, "--replay", "--size", "450"))
    (first,) = replays(browser)
    first.slider.send_keys(Keys.RIGHT)
    browser.execute_script(insert, draw("--rules", "octal", "--teach", *GAME, "--replay"))
    _, second = replays(browser)
    second.slider.send_keys(Keys.RIGHT * 4)
    assert (first.throw, second.throw) == (1, 4)
    assert "in octal;" in second.narration


def test_without_scripts_it_shows_the_last_throw(visit):
    (replay,) = visit(draw(*GAME, "--replay").replace("<script>", "<script type=off>"))
    assert not replay.slider.is_displayed()
    assert replay.layers == still(replay, replay.last)


def test_names_stay_text(visit):
    names = ["</script><img src=x onerror=alert(1)>", "<!--<script>&amp;\"']]>", "鵞鳥 {}$x$"]
    (replay,) = visit(draw("--players", ",".join(names), "--replay"))
    for name in names:
        replay.slider.send_keys(Keys.RIGHT)
        assert replay.narration.startswith(f"{name} rolls")
    assert replay.root.find_elements(By.TAG_NAME, "img") == []
