"""Bytes to text, in whichever encoding the club's program saved them."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WINDOWS, _MAC, _DOS = "cp1252", "mac_roman", "cp850"
_SAMPLE = 50_000
_UTF8_LETTER = re.compile(rb"[\xc3-\xc5][\x80-\xbf]")
# What umlauts turn into when one of the three old encodings is read as another.
_MISREAD = re.compile(
    r"""
    [\ufffdŸ†‡ˆ‰˜¯¸˚˝˛ˇ¬∂∑∏∫√≈∆◊ﬁﬂ\u2500-\u25ff]
    | [a-z] [À-ÖØ-ÞŠŽŒ§]
    | [A-Z] [ŠŽ§] [a-z]
    | [A-Za-z] [„”‚·÷³õ] [a-z]
    | (?<![A-Za-z]) [€…™] [a-z]
    | š [b-df-hj-np-z]
    """,
    re.VERBOSE,
)


def decode(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        encoding = _old_encoding(data[:_SAMPLE])
    if not _UTF8_LETTER.search(data):
        return data.decode(encoding, "replace")
    # Two programs have written to this file.
    return "".join(_decode_line(line, encoding) for line in data.splitlines(keepends=True))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte beside each Latin letter.
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _old_encoding(sample: bytes) -> str:
    def doubt(encoding: str) -> tuple[int, bool, int]:
        text = sample.decode(encoding, "replace")
        return len(_MISREAD.findall(text)), encoding != _WINDOWS, -sum(map(text.count, "äöüßÄÖÜ"))

    return min((_WINDOWS, _MAC, _DOS), key=doubt)


def _decode_line(line: bytes, fallback: str) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode(fallback, "replace")
