"""PyYAML's own parser, brought into line with libyaml, for where that is missing, as in a web page."""

import contextlib
import re
from collections.abc import Callable
from typing import Any, TypeVar

import yaml
from yaml.scanner import ScannerError

T = TypeVar("T")

_SURROGATE = re.compile(r"[\ud800-\udfff]")


class PythonParser(yaml.BaseLoader):
    """It decides by `peek`, but takes text from the original. So each rule is mended by showing it a disguised copy."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._seen = self._text = text + "\0"
        self._untabbed = self._text.replace("\t", " ")
        self._plain = self._untabbed.replace("?", "x")
        self._uncommented = self._untabbed.replace("#", " ")

    def peek(self, index: int = 0) -> str:
        return self._seen[self.index + index]

    def _seeing(self, copy: str, scan: Callable[..., T], *arguments: object) -> T:
        before, self._seen = self._seen, copy
        try:
            return scan(*arguments)
        finally:
            self._seen = before

    def _refusal(self, context: str, start: Any, problem: str) -> ScannerError:
        return ScannerError(f"while scanning {context}", start, problem, self.get_mark())

    def scan_to_next_token(self) -> None:
        """A tab separates, except where it might be indentation."""
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> Any:
        """Between brackets, a question mark is part of the text, and a colon may not end it."""
        token = self._seeing(self._plain, super().scan_plain)
        if self.flow_level and (":?" in token.value or (self.peek() == ":" and self.peek(1) in ",[]{}")):
            raise self._refusal("a plain scalar", token.start_mark, "found unexpected ':'")
        return token

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        start = self.index
        spaces = super().scan_plain_spaces(indent, start_mark)
        for number, line in enumerate(self._text[start : self.index].split("\n")[::-1][:-1]):
            if "\t" in line[:indent]:
                self.line -= number
                raise self._refusal("a plain scalar", start_mark, "found a tab character that violates indentation")
        return spaces

    def scan_flow_scalar_non_spaces(self, double: bool, start_mark: Any) -> Any:
        """An escape must name a character that exists."""
        with contextlib.suppress(ValueError, OverflowError):
            chunks = super().scan_flow_scalar_non_spaces(double, start_mark)
            if not _SURROGATE.search("".join(chunks)):
                return chunks
        raise self._refusal("a quoted scalar", start_mark, "found invalid Unicode character escape code")

    def scan_directive(self) -> Any:
        return self._seeing(self._untabbed, super().scan_directive)

    def scan_tag(self) -> Any:
        return self._seeing(self._untabbed, super().scan_tag)

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        return self._seeing(self._uncommented, super().scan_block_scalar_indicators, start_mark)

    def scan_block_scalar_indentation(self) -> Any:
        start, found = self.get_mark(), super().scan_block_scalar_indentation()
        if self.peek() == "\t":
            raise self._refusal("a block scalar", start, "found a tab character where a space is expected")
        return found

    def process_empty_scalar(self, mark: Any) -> Any:
        """Between brackets, a missing value stands where the next token does."""
        in_brackets = self.check_token(yaml.FlowEntryToken, yaml.FlowMappingEndToken, yaml.FlowSequenceEndToken)
        token = self.peek_token() if in_brackets else None
        return super().process_empty_scalar(token.start_mark if token else mark)

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> None:
        self._seeing(self._untabbed, super().scan_block_scalar_ignored_line, start_mark)
