"""Records and positions as people pass them on, by e-mail, in chats and in Markdown."""

import html
import json
import quopri
import random
import re
import textwrap
from contextlib import suppress
from email.message import EmailMessage
from pathlib import Path

import pytest

import karibu
from karibu.engine.pasted import read_position, split_records
from karibu.engine.record import decode, header_text, moves_text
from karibu.engine.recordlines import read_tags
from karibu.text.wording import card_name

SAMPLES = sorted(Path(__file__).with_name("samples").glob("format-1-*.txt"))
TAGS = {"seat-0": "person:María de los Ángeles Fernández", "seat-1": "bot:strong"}


def wrapped(width, **how):
    return lambda text: "".join(textwrap.fill(line, width, **how) + "\n" for line in text.splitlines())


def prefixed(prefix):
    return lambda text: textwrap.indent(text, prefix, lambda _: True)


def cut(width):
    return lambda text: re.sub(f"(?m)^(?!tag).{{{width},}}", lambda line: chopped(line[0], width), text)


def chopped(line, width):
    return "\n".join(line[start : start + width] for start in range(0, len(line), width))


def letter(text):
    return f"Subject: my karibu-record 1\n\nHi Bo,\nlook:\n{text}\nTake care,\nAna\n\nSent from my phone\n"


def e_mail(text):
    message = EmailMessage()
    message.set_content(letter(text), cte="quoted-printable")
    return message.as_bytes()


PASSED_ON = {
    "a title": lambda text: "Ana against Bo, 3 May\n=====\n" + text,
    "a comment": lambda text: "# {my} best game\n// so far\n" + text,
    "a fence": lambda text: f"```text\n{text}```\n",
    "a fence of tildes": lambda text: f"Look:\n~~~\n{text}~~~\nend\n",
    "a chat's fence": lambda text: f"look ```{text.strip()}```\npass it on",
    "backticks": lambda text: f"`{text.strip()}`",
    "a letter": letter,
    "a signature": lambda text: text + "-- \nAna\n1: the first street\n",
    "quoted": prefixed("> "),
    "quoted twice": prefixed(">> "),
    "a terminal's colours": lambda text: re.sub(r".+", "\x1b[1;32m\\g<0>\x1b[0m", text),
    "indented": prefixed("    "),
    "double spaced": lambda text: text.replace("\n", "\r\n\r\n"),
    "wrapped": wrapped(72, break_on_hyphens=False),
    "wrapped at hyphens": wrapped(78),
    "wrapped on a phone": wrapped(30),
    "cut anywhere": cut(61),
    "a wrapped reply": lambda text: (
        "Ana wrote:\n" + prefixed("> ")(wrapped(76)(letter(text))) + "\nWell done!"
    ),
    "quoted and then wrapped": lambda text: wrapped(72)(prefixed("> ")(text)),
    "quoted-printable": lambda text: quopri.encodestring(letter(text).encode()),
    "HTML": lambda text: "<div>" + html.escape(text).replace("\n", "<br>") + "</div>",
    "Markdown escapes": lambda text: re.sub(r"[][_]", r"\\\g<0>", text),
    "angle quotes": lambda text: re.sub(r'"(.*?)"', r"«\1»", text),
    "a sender": lambda text: "[25/12/26, 19:03] Ana: " + text,
    "a sender on each line": lambda text: "".join(
        f"[19:{place % 60:02}] <ana> {line}\n" for place, line in enumerate(text.splitlines())
    ),
    "a file's name above": lambda text: "karibu-record.txt\n\n" + text,
    "braces above": lambda text: '/* {"my"} best: {"score": 60} */\n' + text,
    "a forum's code": lambda text: f"[quote][code]{text.strip()}[/code][/quote]",
    "a number before it": lambda text: "Game #3: " + text,
    "a spoiler": lambda text: f"||{text.strip()}||",
    "an edited message": lambda text: f"{text.strip()} (edited)",
    "HTML with nothing escaped": lambda text: f"<pre>{text.strip()}</pre>",
    "an e-mail's source": e_mail,
    "wrapped, quoted and wrapped again": lambda text: wrapped(72)(prefixed("> ")(wrapped(72)(text))),
    "one line": lambda text: " ".join(text.split()),
    "a paragraph": lambda text: textwrap.fill(text, 72),
}
ONLY_RECORDS = {
    "two messages": lambda text: (
        "```\n" + re.sub(r"\n(?=1: )", "\n```\nAna, 19:04\n```\n", text, count=1) + "```"
    ),
    "wrapped comments": lambda text: wrapped(60)(
        re.sub(r"(?m)^(game|1:).*", r"\g<0> # " + "here I wanted to play something better " * 3, text)
    ),
}


def undone_game(name):
    game = karibu.from_position(karibu.new_game(name, seed=2).position(), seed=3)
    game.playout(limit=60)
    game.undo(40)
    return game


@pytest.fixture(scope="module", params=[*SAMPLES, "jambo", "livingstone"], ids=lambda given: Path(given).stem)
def record(request):
    given = request.param
    game = undone_game(given) if isinstance(given, str) else karibu.replay(given.read_bytes())
    return header_text(game, TAGS) + moves_text(game)


@pytest.mark.parametrize("way", PASSED_ON | ONLY_RECORDS)
def test_a_record_reads_as_the_clean_text_does(record, way):
    text = (PASSED_ON | ONLY_RECORDS)[way](record)
    assert header_text(game := karibu.replay(text), read_tags(text)) + moves_text(game) == record
    assert read_position(text) is None


@pytest.mark.parametrize("way", PASSED_ON)
@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("name", ["jambo", "livingstone"])
def test_a_position_reads_as_the_clean_text_does(name, indent, way):
    position = undone_game(name).position()
    assert (
        karibu.from_position(PASSED_ON[way](json.dumps(position, indent=indent) + "\n")).position()
        == position
    )


def test_a_record_wrapped_at_any_width_reads(record):
    short = record[: record.index("\n0: end\n") + 8]
    clean = karibu.replay(short).record()
    for width in range(30, 100, 3):
        for damage in (wrapped(width), cut(width), lambda text, width=width: textwrap.fill(text, width)):
            assert karibu.replay(damage(short)).record() == clean, width


@pytest.mark.parametrize("between", ["", "\n\nGame 2, the rematch\n\n", "```\nAnd then:\n```\n"])
def test_a_file_of_several_games_gives_each_in_turn(between):
    records = [path.read_text(encoding="utf-8") for path in SAMPLES]
    text = "My games\n" + ("```\n" if "`" in between else "") + between.join(records)
    games = karibu.replay_all(text.encode("utf-16"))
    assert [game.record() for game in games] == [karibu.replay(record).record() for record in records]
    with pytest.raises(karibu.InvalidInput, match="holds 4 games") as refusal:
        karibu.replay(text)
    assert text.splitlines()[refusal.value.line - 1] == "karibu-record 1"


def test_a_bad_game_among_several_is_refused_in_its_turn_at_the_files_line():
    good = karibu.new_game("jambo").record()
    games = karibu.replay_all(f"Title\n{good}{good}0: keep\n")
    assert next(games).record() == good
    with pytest.raises(karibu.InvalidInput) as refusal:
        next(games)
    assert refusal.value.line == 2 + 2 * good.count("\n")


def test_a_first_game_that_lost_its_first_line_is_not_taken_for_a_title():
    good = karibu.new_game("jambo").record()
    with pytest.raises(karibu.InvalidInput, match="Line 1: This is not a Karibu record"):
        list(karibu.replay_all(good.partition("\n")[2] + good))


@pytest.mark.parametrize("language", ["en", "es", "it"])
def test_a_move_may_give_a_cards_shown_name(record, language):
    name = karibu.replay(record).name
    shown = re.sub(
        r"(?m)^(\d: (?:play|use|buy|scrap)) (.+)",
        lambda move: f"{move[1]} {card_name(name, move[2], language)}",
        record,
    )
    assert karibu.replay(shown).record() == karibu.replay(record).record()


@pytest.mark.parametrize(
    "name", ["karibu-record 1", "```", "a &gt; b<br>", "x" * 58 + "=", "«Zoë» \\_", "--", "0: end # no"]
)
def test_a_tags_text_is_never_taken_for_damage(name):
    game = karibu.new_game("jambo", seed=1)
    text = header_text(game, {"seat-0": name, "seat-1": "bot:novice"})
    assert read_tags(text) == {"seat-0": name, "seat-1": "bot:novice"}
    assert [replayed.record() for replayed in karibu.replay_all(text)] == [game.record()]


START = wrapped(60)(karibu.new_game("livingstone", players=2, seed=1).record())


@pytest.mark.parametrize(
    ("moves", "line", "cause"),
    [
        ("0: donate 1\nWhy so little?\n0: donate 1", 2, "is no part of a record, but the moves go on"),
        ("0: donate 1\n2", 2, "“2” is not a move"),
        ("0: donate 1\ndonat 1", 2, "Did you mean “donate 1”?"),
        ("donate 1\n\nplay wizard", 3, "“play wizard” is not a move"),
        (
            "0: donate 1 # and after that, just to be on the safe side,\ndonate 2",
            2,
            "could be a move, or the",
        ),
        ("0: donate 1\n--\n0: donate 1 # more", 3, "looks like a move, but comes after"),
        ("0: donate 1\n0… Read more", 2, "is cut short"),
        ("0: donate 1\n0: coins 3...", 2, "is cut short"),
        ("0: mine 3\nstones clear rub", 2, "is cut short"),
        ("0: play Boat Stays", 1, "You do not hold Boat Stays"),
    ],
)
def test_where_a_guess_could_misread_a_move_the_line_and_the_cause_are_named(moves, line, cause):
    with pytest.raises(karibu.InvalidInput, match=re.escape(cause)) as refusal:
        karibu.replay("A title\n" + prefixed("> ")(START + moves))
    assert refusal.value.line == 1 + START.count("\n") + line


def test_moves_after_the_closing_fence_are_not_dropped_without_a_word():
    with pytest.raises(karibu.InvalidInput, match="“0: donate 2” looks like a move") as refusal:
        karibu.replay(f"```\n{START}0: donate 1\n```\n0: donate 2\n")
    assert refusal.value.line == START.count("\n") + 4


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("count", [1, 2, 3, 4096])
def test_a_nul_is_named_with_its_line_and_not_taken_for_another_encoding(count, encoding):
    position = json.dumps(undone_game("livingstone").position(), indent=1)
    for read, text in ((karibu.replay, START), (karibu.from_position, position)):
        for at in (100, 101, len(text)):
            with pytest.raises(karibu.InvalidInput, match="holds a NUL") as refusal:
                read((text[:at] + "\0" * count + text[at:]).encode(encoding))
            assert refusal.value.line == text.count("\n", 0, at) + 1


def test_a_position_reads_in_two_messages_twice_over_or_with_a_trailing_comma():
    position = undone_game("jambo").position()
    text = json.dumps(position, indent=1)
    halves = "```json\n" + text.replace('"deck"', '\n```\nAna, 19:04\n```\n"deck"', 1) + "\n```"
    for passed in (halves, f"{text}\nAna wrote:\n" + prefixed("> ")(text), text[:-2] + ",\n}"):
        assert karibu.from_position(passed).position() == position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"game": "jambo"}\nOr:\n{"game": "livingstone"}', "Line 3: A second position starts here"),
        ('{"game": "jambo" "active": 1}\n{"game": "livingstone"}', "Line 1: The position cannot be read"),
        ('{"players": [{}, {}]}', "lacks “game”"),
        ("", "holds no JSON position"),
        (START, "If it is a record, replay it"),
    ],
)
def test_a_text_that_is_not_one_position_is_refused_with_the_cause(text, cause):
    with pytest.raises(karibu.InvalidInput, match=cause):
        karibu.from_position(text)


def test_a_broken_position_gets_its_line():
    with pytest.raises(karibu.InvalidInput, match="Line 4: The position cannot be read as JSON near"):
        karibu.from_position('# mine\n{\n"game": "jambo"\n"players": [{}, {}]}')
    for text in ('{"game": "jambo"}', 'Look:\n```json\n{\n"game": "jambo"}\n```'):
        with pytest.raises(karibu.InvalidInput, match="a position, not a record"):
            karibu.replay(text)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be"])
def test_a_short_file_is_read_in_its_own_encoding(encoding):
    for text in ("{}", "# é\ntents=9\n", "# «¿»\ntents=9\n", "tents = 9 # Ñ€™…", "{“tents”: 9} # ÀÉÎÕÜ ßÿ"):
        for padded in (text, text + " "):
            assert decode(padded.encode(encoding)) == padded


def test_a_comment_in_another_code_page_spoils_nothing():
    for comment in ("# Šťastný", "# Šťastný "):
        assert karibu.replay((START + comment).encode("cp1250")).record() == karibu.replay(START).record()


def test_any_name_in_a_utf8_record_keeps_its_letters():
    chance = random.Random(1)
    letters = "aé ñüÁ©Ωжш中文😀♞»…"
    for size in range(1, 120):
        text = f"karibu-record 1\ntag name {''.join(chance.choices(letters, k=size % 40 + 1))}\n"
        assert decode(text.encode()) == text
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
            assert decode((text + START).encode(encoding)) == text + START
        western = text.encode("cp1252", errors="ignore") + START.encode()
        assert decode(western) == western.decode("cp1252")


def test_a_damaged_text_is_read_or_refused_and_never_crashes():
    chance = random.Random(1)
    texts = [way(START + "0: donate 1\n") for way in PASSED_ON.values()]
    for _ in range(400):
        text = chance.choice(texts)
        letters = list(text if isinstance(text, str) else text.decode())
        for _ in range(chance.randint(1, 6)):
            letters[chance.randrange(len(letters))] = chance.choice(
                ["", *"\n\n\n#`>,+:{[ =\ud800", "\ntag\n"]
            )
        with suppress(karibu.InvalidInput):
            assert all(karibu.replay(record).legal_moves() for record in split_records("".join(letters)))
