import codecs
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_core.common.files import LARGEST_FILE, parse, read_file
from rules_core.common.links import pack_link, unpack_link
from rules_core.common.wording import Refusal

TOML = '[ship]\nname = "Заря"\n'
JSON = '{"ship":\n{"name": "Заря"}}'
SHIP = {"ship": {"name": "Заря"}}


def refusal_of(read, *args):
    with pytest.raises(Refusal) as refused:
        read(*args)
    return refused.value


@pytest.mark.parametrize("text", [TOML, JSON])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(text, encoding, newline):
    assert parse(text.replace("\n", newline).encode(encoding), "f") == SHIP


@pytest.mark.parametrize("text", [TOML, JSON])
def test_a_file_copied_from_a_post_reads_like_the_original(text):
    copied = text.strip().replace(" ", "\xa0")
    assert parse(f"\n```toml\n{copied}\n```\n".encode(), "f") == SHIP


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_a_no_break_space_inside_a_text_is_kept(quote):
    toml = f"# it's\n\xa0a\xa0=\xa0{quote}2\xa0kg{quote}\xa0\nb\xa0= 1"
    assert parse(toml.encode(), "f") == {"a": "2\xa0kg", "b": 1}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TOML.encode("cp1251"), "Windows-1251"),
        (TOML.encode("utf-16-le"), "UTF-16"),
        (codecs.BOM_UTF8 + b" \n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (JSON.encode()[:-3], "cut short"),
        (b"[ship]\nname = Zarya\n", "line 2 is not valid TOML: name = Zarya"),
        (b"[a]\n[a]\n", "line 2 sets something that is already set"),
        (b'{"a": 1,,\n"b": 2}', "line 1 is not valid JSON"),
        (b'// mine\n{"a": 1}', "line 1 is not valid JSON: // mine"),
        (b"day = 2026-01-01", "date"),
        (b'{"a": NaN}', "infinite number"),
        (b'{"a": "\\ud800"}', "broken character"),
        (b'{"a": ' + b"9" * 5000 + b"}", "cannot use"),
        (b'{"a":' + b"[" * 100_000, "50 levels"),
        (b"a = " + b"[" * 100_000, "50 levels"),
        (b"a = " + b"[" * 50 + b"]" * 50, "50 levels"),
        (b"a" + b".a" * 100_000 + b" = 1", "50 levels"),
        (b" " * (LARGEST_FILE + 1), "5 MB"),
        (b'{"a":[' + b"[]," * 300_000 + b"0]}", "500000 values"),
        (b"a = [" + b"[]," * 300_000 + b"0]", "500000 values"),
        (b"".join(b"[a%d%s]\n" % (n, b".a" * 40) for n in range(4000)), "500000 values"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name_and_cause(content, cause):
    message = str(refusal_of(parse, content, "my.toml"))
    assert message.startswith("my.toml") and cause in message


def test_fifty_levels_are_within_the_limit():
    assert parse(b'{"a":' + b"[" * 49 + b"]" * 49 + b"}", "f")["a"]


def test_a_missing_file_and_a_folder_are_told_apart(tmp_path):
    assert refusal_of(read_file, tmp_path / "x").phrase.key == "files.missing"
    assert refusal_of(read_file, tmp_path).phrase.key == "files.folder"


def test_a_link_survives_the_spaces_that_a_forum_puts_in():
    link = pack_link(JSON)
    assert unpack_link(f"{link[:9]}%20{link[9:20]}\n{link[20:]}") == SHIP


@pytest.mark.parametrize("kept", [0, 1, 10, -3])
def test_a_link_cut_short_is_refused(kept):
    assert refusal_of(unpack_link, pack_link(JSON)[:kept]).phrase.key == "saves.link_damaged"


def test_a_link_that_unpacks_past_the_limit_is_refused():
    link = urlsafe_b64encode(zlib.compress(b" " * 4 * LARGEST_FILE)).decode()
    assert refusal_of(unpack_link, link).phrase.key == "saves.link_too_large"


def test_a_short_link_of_countless_lists_is_refused():
    link = pack_link('{"log":[' + "[[[]]]," * 700_000 + "0]}")
    assert len(link) < 12_000
    assert refusal_of(unpack_link, link).phrase.key == "files.too_many_values"


def test_marks_inside_a_text_are_not_values():
    assert len(parse(b'{"a":"' + b"[]," * 300_000 + b'"}', "f")["a"]) == 900_000


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.binary() | st.text("[]{}\"'\\=.,:#\n a1-").map(str.encode))
def test_any_bytes_give_a_table_or_a_refusal(content):
    with suppress(Refusal):
        assert isinstance(parse(content, "f"), dict)
    with suppress(Refusal):
        assert isinstance(unpack_link(content.decode("latin-1")), dict)
