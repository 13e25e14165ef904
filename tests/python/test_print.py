"""PDF, PNG and the print kit."""

import io
import sys

import pytest
from game_of_the_goose import Rules, save_print_kit
from PIL import Image
from pypdf import PdfReader

MILLIMETRE = 72 / 25.4


def millimetres(box):
    return round(box.width / MILLIMETRE), round(box.height / MILLIMETRE)


def words(page):
    return " ".join(page.extract_text().split())


def test_a_picture_saves_as_pdf_and_png(tmp_path):
    picture = Rules.classic().to_svg(size=500, language="nl", layout="grid")
    picture.save(tmp_path / "board.PDF")
    (page,) = PdfReader(tmp_path / "board.PDF").pages
    assert "Het ganzenbord" in words(page)
    picture.save(tmp_path / "board.png")
    with Image.open(tmp_path / "board.png") as image:
        assert (image.format, image.width) == ("PNG", 500)


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
def test_your_own_picture_is_printed(format, tmp_path):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), "#ff00ff").save(file, format)
    (tmp_path / "art").write_bytes(file.getvalue())
    rules = Rules.classic()
    pictures = {2: file.getvalue(), 3: tmp_path / "art"}
    rules.to_svg(size=1000, pictures=pictures).save(tmp_path / "board.png")
    with Image.open(tmp_path / "board.png") as image:
        for square in pictures:
            pixel = image.getpixel(tuple(map(round, rules.layout().center(square))))
            assert pixel[:3] == pytest.approx((255, 0, 255), abs=4)


def test_a_kit_has_the_board_the_rules_and_the_cards(quiz, tmp_path):
    save_print_kit(quiz, tmp_path / "kit.pdf", paper="A3", bleed=3, language="fr")
    board, sheet, *cards = PdfReader(tmp_path / "kit.pdf").pages
    assert (millimetres(board.trimbox), millimetres(board.mediabox)) == ((420, 297), (426, 303))
    assert millimetres(sheet.mediabox) == (210, 297)
    assert "Règle du jeu" in words(sheet) and "Il faut faire 5 ou 6" in words(sheet)
    faces = " ".join(map(words, cards))
    assert (faces.count("Right"), faces.count("Wrong")) == (7, 3)
    for font in sheet["/Resources"]["/Font"].values():
        assert "/FontFile3" in font["/DescendantFonts"][0]["/FontDescriptor"]


def test_the_rule_sheet_gives_the_rulings_that_matter(tmp_path):
    sheets = {}
    for name in "classic", "ladders":
        save_print_kit(Rules.edition(name), tmp_path / "kit.pdf", paper="letter")
        _, sheet = PdfReader(tmp_path / "kit.pdf").pages
        sheets[name] = words(sheet)
    for ruling in "go on backward", "the game is a draw", "must stay there in turn":
        assert ruling in sheets["classic"] and ruling not in sheets["ladders"]


def test_users_text_stays_text(tmp_path):
    text = '#panic("x") *$a$* <b>'
    rules = Rules(finish=20, decks={"luck": [{"label": text}]}, squares=[{"at": 3, "deck": "luck"}])
    save_print_kit(rules, tmp_path / "kit.pdf", title=text)
    _, sheet, cards = PdfReader(tmp_path / "kit.pdf").pages
    assert text in words(sheet) and text in words(cards)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"paper": "a9"}, ValueError, "a4"),
        ({"paper": (10, 100)}, ValueError, "50 to 5000"),
        ({"paper": 4}, TypeError, "paper"),
        ({"bleed": float("nan")}, ValueError, "bleed"),
        ({"pictures": {3: b"\x89PNG, but broken IEND"}}, ValueError, "is not a PNG"),
    ],
)
def test_a_refusal_writes_nothing(options, error, message, tmp_path):
    with pytest.raises(error, match=message):
        save_print_kit(Rules.classic(), tmp_path / "kit.pdf", **options)
    assert not list(tmp_path.iterdir())


def test_a_huge_png_is_refused(tmp_path):
    with pytest.raises(ValueError, match="smaller size"):
        Rules.classic().to_svg(size=100_000).save(tmp_path / "board.png")


def test_the_extra_is_named(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(ImportError, match=r"\[print\]"):
        Rules.classic().to_svg().save(tmp_path / "board.pdf")
