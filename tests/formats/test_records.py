import contextlib
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eightsuits import Record, RecordError, read_record
from support import REFERENCE, played_games, position_text

NUMBERED = (REFERENCE / "games" / "freds-spider.txt").read_text()
LAID_OUT = position_text("manual-collect")
SYMBOLS = {"S": "♠\ufe0f", "H": "♡", "D": "♦", "C": "♣"}

AS_TYPED = {
    "upper case": str.upper,
    "lower case": str.lower,
    "10 for T": lambda t: re.sub(r"T(?=[SHDC])", "10", t),
    "suit symbols": lambda t: re.sub(r"(?<=[2-9ATJQK])[SHDC]", lambda m: SYMBOLS[m[0]], t),
    "commas": lambda t: re.sub(r"(?<!:) ", ", ", t),
    "spare space": lambda t: t.replace(" ", " \t ").replace(":", " : ").replace("\n", "  \n\n  "),
    "comments": lambda t: "# mine: a good one\n" + t.replace("\n", " # note\n"),
    "the game's name": lambda t: t.replace("freds-spider", "“Fred’s Spider”"),
    "thousands": lambda t: t.replace("2350", "2,350"),
    "code fence": lambda t: f"```text\n{t}```\n",
    "CRLF": lambda t: t.replace("\n", "\r\n"),
    "CR": lambda t: t.replace("\n", "\r"),
    "UTF-8 mark": lambda t: t.encode("utf-8-sig"),
    "UTF-16": lambda t: t.encode("utf-16"),
    "UTF-16 without a mark": lambda t: t.encode("utf-16-be"),
    "Windows-1252": lambda t: t.replace("-", "–").replace("x", "×").encode("cp1252"),
    "word processor": lambda t: re.sub(r"(?<=\d)-", " – ", t).replace("x", " × ").replace(" ", "\xa0"),
    "no lengths": lambda t: t.replace("6-5x3", "6-5"),
    "wrapped by mail": lambda t: t.replace(" deal ", "\ndeal ").replace(" 9S ", "\n9S "),
    "square brackets": lambda t: t.replace("(", "[").replace(")", "]"),
}


@pytest.mark.parametrize("how", AS_TYPED)
@pytest.mark.parametrize("clean", [NUMBERED, LAID_OUT], ids=["numbered", "laid out"])
def test_a_record_as_typed_reads_like_a_clean_one(clean, how):
    assert read_record(AS_TYPED[how](clean)) == read_record(clean)


def test_the_written_spelling():
    assert str(read_record("DEAL: 24\nmoves: 3-6, 4-7, Deal")) == (
        "game: big-spider\nsuits: 4\ndeal: 24\nmoves: 3-6 4-7 deal\n"
    )
    assert str(read_record(LAID_OUT)) == LAID_OUT


def test_a_short_move_takes_the_run_that_fits_but_one_card_to_a_gap():
    assert str(read_record(LAID_OUT + "moves: 1-6").moves[-1]) == "1-6x4"
    assert str(read_record(LAID_OUT + "moves: 1-2").moves[-1]) == "1-2"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no start"),
        ("deal: 1\nsiuts: 2", "Line 2: 'siuts' is not a key. Did you mean 'suits'"),
        ("game: freds-spdier\ndeal: 1", "Line 1: .*Did you mean 'freds-spider'"),
        ("suits: 3\ndeal: 1", "Line 1: Suits must be 1, 2 or 4"),
        ("collect: maybe\ndeal: 1", "Line 1: Collect must be auto or manual"),
        ("deal: 0", "Line 1: A deal is a whole number"),
        ("deal: 1,5", "Line 1: A deal is a whole number"),
        ("deal: 100000000000000000001", "Line 1: A deal is a whole number"),
        ("deal: " + "9" * 5000, "Line 1: A deal is a whole number"),
        ("deal: 1\ndeal: 2", "Line 2: 'deal' was already given on line 1"),
        ("deal: 1\n1: AS", "Line 2: .*not both"),
        ("deal: 24\nmoves: 3-6\nmoves: 1-2", "Line 3: Move 2, '1-2': The Q♣ goes only on a king"),
        ("deal: 24\nmoves: 3-6 \x1b[2J", r"Line 2: Move 2, '\?\[2J'.* is not a move"),
        (LAID_OUT + "moves: 1-6x1", "Move 2, '1-6x1'"),
        (LAID_OUT.replace("7: 3H", "7: 5H"), "Missing: 3H. Too many: 5H."),
        (LAID_OUT.replace("7: 3H", "7: 3X"), "Line 10: '3X' is not a card"),
        (LAID_OUT.replace("7: 3H", "8: 3H"), "Line 10: There is no column 8"),
        (LAID_OUT.replace("2: AS", "2: AS (3H)"), "Line 5: Face-down cards come first"),
        (LAID_OUT.replace("KC KD", "KC QD"), "Line 12: .*write its king"),
        ("game: simple-simon\nstock: AS", "Line 2: Simple Simon has no stock"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ("deal: 1\n" + " " * 2**20, "at most 1 MB"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_an_error_gives_the_line_and_the_cause(text, message):
    with pytest.raises(RecordError, match=message):
        read_record(text)


@given(played_games())
def test_a_record_survives_writing_and_reading(record):
    assert read_record(str(record)) == record
    assert read_record(str(Record(record.position()))).start == record.position()


@given(st.integers(0, len(LAID_OUT)), st.text(max_size=6) | st.binary(max_size=6).map(str))
def test_damage_is_never_a_crash(place, junk):
    with contextlib.suppress(RecordError):
        assert read_record(LAID_OUT[:place] + junk + LAID_OUT[place:]).start.variant.suits == 4
