"""What stands between typed text and the YAML parser, which reads our JSON too: its slips, and our words for them."""

import re

from workbench.model import limits
from workbench.text.messages import Message, msg

TOO_DEEP = msg("Sections are nested too deeply: the limit is {limit}.", limit=limits.NESTING)

_HARD = "\u00a0\u202f\u2007\u2009"
# French typography wants a hard space before some punctuation and inside numbers. Any other is a slip.
STRAY_SPACE = re.compile(rf"[{_HARD}](?<!«.)(?!(?<=[^\s\"',:\[{{-].)[;:!?»%])(?!(?<=\d.)\d{{3}})")
_BLANK_WITH_TAB = re.compile(r"^ *\t[ \t]*+(?=#|$)", re.MULTILINE)
# The marks around a file that was copied from a forum or a chat.
_FENCE = re.compile(r"\A\s*+```\w*+$|^```\s*+\Z", re.MULTILINE)
_JSON_START = re.compile(r'(?:\s|```.*|//.*|/\*[\s\S]*?\*/)*+\{(?:\s|//.*|/\*[\s\S]*?\*/)*+["}]')
_JSON_PART = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|(?<![:\w])//.*|/\*[\s\S]*?(?:\*/|\Z)')
_JSON_ONLY = re.compile(r"\\u[dD]|[\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_HASH_IN_BRACKETS = re.compile(r"[^#\"]*[^\s#\"\]},] #[^\s#].*[\]}]")
UNREADABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


def is_json(text: str) -> bool:
    return bool(_JSON_START.match(text))


def _blank(match: re.Match[str]) -> str:
    return re.sub(r".", " ", match[0]) if "\n" in match[0] else " " * len(match[0])


def _json_part(match: re.Match[str]) -> str:
    if not match[0].startswith('"'):
        return _blank(match)
    return _JSON_ONLY.sub(lambda odd: "\\u0" if len(odd[0]) > 1 else "?", match[0])


def masked(text: str) -> str:
    """The text as the parser should see it. Each character keeps its place, so that positions hold in the original."""
    text = STRAY_SPACE.sub(" ", text)
    text = _FENCE.sub(_blank, text) if "```" in text else text
    if is_json(text):
        unusual = "//" in text or "/*" in text or _JSON_ONLY.search(text)
        return (_JSON_PART.sub(_json_part, text) if unusual else text).replace("\t", " ")
    # DOS editors end a file with Ctrl+Z.
    text = text[:-1] + " " if text.endswith("\x1a") else text
    return _BLANK_WITH_TAB.sub(_blank, text) if "\t" in text else text


def explain(text: str, problem: str, context: str, line: int, context_line: int) -> tuple[Message, int]:
    """A parser's complaint in our words, and the line to look at. It never quotes the file."""
    lines = text.split("\n")
    line = min(line, len(text.rstrip().split("\n")))
    here = lines[line - 1]
    if "depth" in problem:
        return TOO_DEEP, line
    if re.match(r" *\t", here) and "flow" not in context:
        return msg("This line is indented with a tab. Use spaces."), line
    if "quoted scalar" in context:
        if "escape" in problem or "hexdecimal" in problem:
            return msg("Between double quotes, a backslash must be doubled."), line
        return msg("A quotation mark opens here and is never closed."), context_line
    if "flow" in context:
        opened = context_line if "node" not in context else line
        if cut := next((n for n in range(opened, line + 1) if _HASH_IN_BRACKETS.match(lines[n - 1])), None):
            return msg('A "#" starts a comment. A text that holds one must be put between double quotes.'), cut
        message = msg(
            "A comma, a quotation mark or a closing bracket is missing or misplaced in what opens on line {line}.",
            line=opened,
        )
        return message, line
    if "unexpected ':'" in problem:
        return msg('Expected "key: value", with a space after the colon.'), line
    if "simple key" in context:
        return msg('Expected "key: value", with a space after the colon.'), context_line
    if "mapping values" in problem:
        if len(re.findall(r":(?:\s|$)", here)) > 1:
            return msg("A text that holds a colon must be put between double quotes."), line
        return msg('Check the indentation here, and that the line above has a space after its ":".'), line
    if "cannot start any token" in problem or any(each in context for each in ("alias", "anchor", "tag", "scalar")):
        return msg("A text that starts with a symbol must be put between double quotes."), line
    if "block" in context or any(each in problem for each in ("block", "not allowed", "document start")):
        return msg("This line does not fit with those above. Check its indentation, quotes and brackets."), line
    return msg("This cannot be read as YAML or JSON."), line
