"""Text fits its place, on a machine with only the widest common fonts and with only narrow ones."""

import subprocess
from pathlib import Path

import pytest
from browsing import ROOT, chromium, draw

BOARDS = [
    *("classic", "octal", "dutch", "french", "spanish", "italian", "kata", "ladders", "snakes"),
    *sorted(ROOT.glob("examples/boards/*.toml")),
    Path(__file__).with_name("wordy.toml"),
]
PLAYERS = ("--players", "Wilhelmina Maximiliane van Oranje,Bo,Zoë", "--max-throws", "25", "--teach")

# A line of text is taken as the middle of its box, without the room above and below the letters.
MISFITS = """
const svg = document.querySelector("svg"), whole = svg.getBoundingClientRect();
const tiles = [...svg.querySelectorAll("[data-square]")];
const line = (text) => {
  const { left, right, top, height } = text.getBoundingClientRect();
  return { left, right, top: top + 0.3 * height, bottom: top + 0.7 * height };
};
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const tileAt = (x, y) => tiles.find((tile) =>
  tile.isPointInFill(new DOMPoint(x, y).matrixTransform(tile.getScreenCTM().inverse())));
const isOnPiece = (part) => part.closest("[data-layer]") && tileAt(line(part).left, line(part).top);
const apartFromPieces = (tag) => [...svg.querySelectorAll(tag)].filter((part) => !isOnPiece(part));
const texts = apartFromPieces("text");
const boxes = apartFromPieces("rect").map((rect) => rect.getBoundingClientRect());
const lines = texts.map(line);
return texts.filter((text, index) => {
  const own = lines[index], y = (own.top + own.bottom) / 2;
  const crosses = (box) => meet(own, box) && (own.left < box.left - 1 || own.right > box.right + 1);
  return own.left < whole.left || own.right > whole.right || own.bottom > whole.bottom
    || tileAt(own.left + 1, y) !== tileAt(own.right - 1, y)
    || lines.some((other) => other !== own && meet(own, other))
    || boxes.some(crosses);
}).map((text) => text.textContent);
"""


@pytest.fixture(scope="module", params=["DejaVu", "Liberation"])
def reader(request, tmp_path_factory):
    listed = subprocess.check_output(["fc-list", "--format", "%{file}\n"], text=True).splitlines()
    files = [Path(file) for file in listed if Path(file).name.startswith(request.param)]
    assert files, f"install the {request.param} fonts"
    folder = tmp_path_factory.mktemp("fonts")
    for file in {file.name: file for file in files}.values():
        (folder / file.name).symlink_to(file)
    (folder / "fonts.conf").write_text(
        f"<fontconfig><dir>{folder}</dir><cachedir>{folder}/cache</cachedir><alias><family>serif"
        f"</family><prefer><family>{request.param} Serif</family></prefer></alias></fontconfig>"
    )
    with chromium(FONTCONFIG_FILE=str(folder / "fonts.conf")) as driver:
        yield driver, request.param


def misfits(driver, svg):
    driver.execute_script("document.body.innerHTML = arguments[0]", svg)
    return driver.execute_script(MISFITS)


def test_the_check_sees_the_font_and_text_that_is_too_wide(reader):
    driver, family = reader
    svg = draw()
    assert misfits(driver, svg.replace("Miss 1", "Miss, oh miss, alas and alack, miss 1"))
    driver.execute_cdp_cmd("DOM.enable", {})
    driver.execute_cdp_cmd("CSS.enable", {})
    root = driver.execute_cdp_cmd("DOM.getDocument", {})["root"]["nodeId"]
    text = driver.execute_cdp_cmd("DOM.querySelector", {"nodeId": root, "selector": "text"})
    (font,) = driver.execute_cdp_cmd("CSS.getPlatformFontsForNode", text)["fonts"]
    assert font["familyName"].startswith(family)


@pytest.mark.parametrize("language", ["en", "fr", "de", "es", "it", "nl"])
def test_all_text_fits(reader, language):
    found = {}
    for board in BOARDS:
        for layout in "spiral", "grid":
            svg = draw("--rules", board, "--language", language, "--layout", layout, *PLAYERS)
            found[f"{Path(board).name} {layout}"] = misfits(reader[0], svg)
    assert {picture: texts for picture, texts in found.items() if texts} == {}
