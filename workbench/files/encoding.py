"""Text as editors save it: any common encoding and line ending is read, and kept when the file is written again."""

import codecs
import re
from collections import Counter

from workbench.text.errors import InputError, Problem
from workbench.text.messages import msg

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_LINE = re.compile(r"([^\r\n]*)(\r\r\n|\r\n|\r|\n|\Z)")
_UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")


def _encoding(data: bytes) -> tuple[bytes, str]:
    """The byte-order mark, if there is one, and the encoding."""
    for mark, name in _MARKS.items():
        if data.startswith(mark):
            return mark, name
    if b"\0" in data[:2]:
        return b"", "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # A file that mixes two encodings is refused: reading it as either would garble some of its accents.
        return b"", "utf-8" if _UTF8_LETTER.search(data) else "cp1252"
    return b"", "utf-8"


def unify_lines(text: str) -> str:
    return re.sub(r"\r\r\n|\r\n?", "\n", text.lstrip("\ufeff"))


def decode(data: bytes, file: str | None = None) -> str:
    """The text of a file, with `\\n` line endings."""
    mark, name = _encoding(data)
    body = data[len(mark) :]
    binary = Problem(msg("This is not a text file."), file=file)
    try:
        text = body.decode(name)
    except UnicodeDecodeError as error:
        line = body[: error.start].decode(name).count("\n") + 1
        message = msg("This line is not in the same encoding as the rest. Retype it, and save the file as UTF-8.")
        raise InputError([binary if b"\0" in body else Problem(message, file=file, line=line)]) from None
    if "\0" in text:
        raise InputError([binary])
    return unify_lines(text)


def encode_like(text: str, original: bytes | None) -> bytes:
    """Encode text with the encoding and line endings of the file that it came from, or else as UTF-8."""
    if original is None:
        return text.encode()
    if text == decode(original):
        return original
    mark, name = _encoding(original)
    before = original[len(mark) :].decode(name)
    if "\r" in before:
        lines = [(line, ending) for line, ending in _LINE.findall(before) if ending]
        usual = Counter(ending for _, ending in lines).most_common(1)[0][0]
        own = {line: ending for line, ending in lines if line and "\r" not in (ending, usual)}
        text = re.sub(r"(.*)(\n|\Z)", lambda match: match[1] + (match[2] and own.get(match[1], usual)), text)
    try:
        data = mark + text.encode(name)
    except UnicodeEncodeError:
        return text.encode()
    return data if _encoding(data)[1] in (name, "utf-8" if text.isascii() else name) else text.encode()
