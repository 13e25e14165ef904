import itertools
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from game_of_the_goose import Game, Rules, RulesError

NAME = '<script>&"鵝'


def thrown():
    game = Game(Rules.octal(), [NAME, "Bo"], seed=1)
    game.play(5)
    return game


DRAWINGS = {
    "rules": Rules.octal().to_svg,
    "game": thrown().to_svg,
    "replay": lambda **options: thrown().replay(**options).html,
}
each_drawing = pytest.mark.parametrize("draw", DRAWINGS.values(), ids=DRAWINGS)


def text_of(svg):
    return "".join(ElementTree.fromstring(svg).itertext())


def test_a_notebook_gets_the_plain_picture():
    game = thrown()
    assert game._repr_svg_() == game.to_svg()
    assert game.rules._repr_svg_() == game.rules.to_svg()
    assert NAME in text_of(game.to_svg())
    assert NAME not in text_of(game.rules.to_svg())


def test_a_picture_is_text_that_shows_and_saves_itself(tmp_path):
    for picture in thrown().to_svg(teach=True), Rules.kata().to_svg(size=300):
        picture.save(tmp_path / "board.svg")
        assert (tmp_path / "board.svg").read_bytes().decode() == picture == picture._repr_svg_()


@each_drawing
def test_each_option_counts(draw):
    assert 'width="321"' in draw(size=np.int32(321))
    assert "#123456" in draw(colors={"board": "#123456"})
    assert len(draw(legend=False)) < len(draw()) < len(draw(teach=True))
    assert draw(heat=range(65)) == draw(heat=np.arange(65, dtype=np.float32)) != draw()


@each_drawing
@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"size": 0}, ValueError, "size"),
        ({"size": -1}, ValueError, "size"),
        ({"size": 10**30}, ValueError, "size"),
        ({"size": "large"}, TypeError, "size"),
        ({"colors": {"bord": "red"}}, ValueError, "bord.*board"),
        ({"colors": {"board": '"><script>'}}, ValueError, "CSS"),
        ({"colors": {"board": 7}}, TypeError, "colour"),
        ({"colors": "red"}, TypeError, "colors"),
        ({"heat": [1]}, ValueError, "65 numbers"),
        ({"heat": itertools.count()}, ValueError, "heat"),
        ({"heat": [float("nan")] * 65}, ValueError, "finite"),
        ({"heat": [10**400] * 65}, ValueError, "finite"),
        ({"heat": dict.fromkeys(range(65), 1)}, TypeError, "heat"),
        ({"heat": ["1"] * 65}, TypeError, "str"),
    ],
)
def test_a_bad_option(draw, options, error, message):
    with pytest.raises(error, match=message):
        draw(**options)


def test_a_replay_shows_and_saves_itself(tmp_path):
    replay = thrown().replay()
    replay.save(tmp_path / "game.html")
    assert (tmp_path / "game.html").read_bytes().decode() == replay._repr_html_() == replay.html
    assert "鵝" in replay.html
    assert NAME not in replay.html
    assert len(repr(replay)) < 80
    assert pickle.loads(pickle.dumps(replay)) == replay


def test_a_game_too_long_to_replay(endless):
    game = Game(endless)
    game.play(10_001)
    with pytest.raises(ValueError, match="at most"):
        game.replay()


def test_a_file_is_not_named_as_another_format(tmp_path):
    picture, replay = thrown().to_svg(), thrown().replay()
    for drawing, name, message in [
        (picture, "x.JPG", "PNG, not JPG.*'x.svg'"),
        (picture, "x.svgz", "not SVGZ"),
        (replay, "x.pdf", "HTML, not PDF.*'x.html'"),
        (replay, "x.svg", "HTML, not SVG"),
    ]:
        with pytest.raises(ValueError, match=message):
            drawing.save(tmp_path / name)
    assert not list(tmp_path.iterdir())
    for name in "x", "x.v2", "x.tmp", "x.html":
        for drawing, text in (picture, picture), (replay, replay.html):
            drawing.save(tmp_path / name)
            assert (tmp_path / name).read_bytes().decode() == text


def test_layouts_are_values():
    layout = Rules.classic().layout()
    alike = [pickle.loads(pickle.dumps(layout)), Rules.classic().replace(stakes={}).layout()]
    assert {layout, *alike} == {layout}
    assert Rules.octal().layout() != layout != Rules.classic()


def test_layout():
    layout = pickle.loads(pickle.dumps(Rules.spanish().layout()))
    centers = {layout.center(square) for square in range(1, 64)}
    assert len(centers) == 63
    for x, y in [*centers, *layout.outline(19)]:
        assert 0 < x < layout.width
        assert 0 < y < layout.height
    for query in layout.center, layout.outline:
        for square in -1, 0, 64:
            with pytest.raises(RulesError, match="square"):
                query(square)
