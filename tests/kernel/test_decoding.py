import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hantei.kernel import Refused, decode_text, read_json


def body(name):
    return f'{{"name": "{name}", "role": "PLAYER"}}'


def refusal(read, *arguments, language="en"):
    with pytest.raises(Refused) as caught:
        read(*arguments)
    (error,) = caught.value.told(language).errors
    return error.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize(
    "name",
    [
        "太郎",
        "髙橋",
        "蓮",
        "Tシャツ",
        "①番",
        "こんにちはみなさんよろしく",
        "２Ｄ６＋３",
        "(´・ω・`)",
        "ソードの表",
    ],
)
def test_the_promised_encodings_need_no_declaring(name, encoding):
    assert decode_text(body(name).encode(encoding)) == body(name)


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.text() | st.sampled_from(["£5", "½", "♪♪", "<meta charset=shift_jis>é"]))
def test_utf_8_is_never_taken_for_anything_else(name):
    assert decode_text(body(name).encode()) == body(name)


@pytest.mark.parametrize("name", ["Amélie", "Hélène", "José", "Björn", "Müller", "Núñez", "João", "Größe"])
def test_latin_1_is_read_if_declared_and_refused_if_not(name):
    raw = body(name).encode("latin-1")
    assert decode_text(raw, "ISO-8859-1") == body(name)
    assert "save it as UTF-8, or name its charset" in refusal(decode_text, raw)


@pytest.mark.parametrize(
    ("name", "encoding", "charset"),
    [
        ("表", "cp932", "Shift_JIS"),
        ("髙①", "cp932", "shift_jis"),
        ("ｱﾘｽ", "cp932", "cp932"),
        ("駘", "cp932", "Windows-31J"),
        ("太郎", "euc-jp", "EUC-JP"),
        ("太郎", "iso2022-jp", "ISO-2022-JP"),
        ("Aldo", "utf-16-be", "UTF-16BE"),
        ("O’Brien", "cp1252", "latin-1"),
        ("太郎", "utf-8-sig", "utf-8"),
        ("太郎", "utf-16", "utf-8"),
    ],
)
def test_a_declared_charset_is_believed_unless_a_bom_says_otherwise(name, encoding, charset):
    assert decode_text(body(name).encode(encoding), charset) == body(name)


@pytest.mark.parametrize("charset", ["utf-8", "klingon", "unicode_escape", "zlib"])
def test_a_declaration_that_does_not_fit_is_named(charset):
    assert f'not text in "{charset}"' in refusal(decode_text, "太郎".encode("cp932"), charset)


@pytest.mark.parametrize(
    ("text", "line", "column", "slip"),
    [
        ('{\n  "名前": ["剣", "盾",\n  ]\n}', 2, 18, "a comma follows the last item"),
        ('\r\n\r\n {"a": 1,}', 3, 9, "a comma follows the last item"),
        ('{\r"a": 1\r"b": 2}', 3, 1, 'a comma or a closing bracket is needed before """'),
        ('{"剣": 1，"b": 2}', 1, 8, 'a comma or a closing bracket is needed before "，"'),
        ('{"a"　: 1}', 1, 5, 'a colon is needed before "<U+3000>"'),
        ("{name: 1}", 1, 2, 'a field\'s name in double quotes is needed, not "n"'),
        ('{"a": “b”}', 1, 7, '"“" cannot stand here'),
        ('{"a": "x\ny"}', 1, 9, '"<U+000A>" cannot stand here'),
        ('{"a": "C:\\games"}', 1, 10, "an escape is not valid; a backslash itself is written \\\\"),
        ("{} 以上", 1, 4, "more follows the end of the JSON"),
        ('{"a": [1,\n 2\n', 2, 3, "it ends with a bracket or a quotation mark still open"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_slip_in_json_is_placed_by_line_and_column(text, line, column, slip, encoding):
    raw = text.encode(encoding)
    assert refusal(read_json, raw, 8) == f"it is not JSON: at line {line}, column {column}, {slip}"
    assert f"{line}行目の{column}文字目" in refusal(read_json, raw, 8, language="ja")
