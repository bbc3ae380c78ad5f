import csv
import io

import pytest

from workbench.render.spreadsheet import csv_text
from workbench.text.language import using_language


def read(text):
    return list(csv.reader(io.StringIO(text.encode().decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1", '=A1,"=B1"'])
def test_a_formula_stays_text_in_a_heading_and_in_a_cell(formula):
    assert read(csv_text([formula], [[formula]])) == [[f"'{formula}"]] * 2


def test_numbers_and_plain_text_are_left_alone_and_marked_as_utf_8():
    text = csv_text(["a", "b", "c"], [[-1, "Zoé = 2", None]])
    assert text.encode().startswith(b"\xef\xbb\xbfa,")
    assert read(text)[1] == ["-1", "Zoé = 2", ""]


@pytest.mark.parametrize(
    ("language", "local", "row"),
    [("fr", True, '-1,5;"a;b";1.5, c'), ("fr", False, '-1.5,a;b,"1.5, c"'), ("en", True, '-1.5,a;b,"1.5, c"')],
)
def test_only_a_french_screen_gets_semicolons_and_decimal_commas(language, local, row):
    with using_language(language):
        assert csv_text("abc", [[-1.5, "a;b", "1.5, c"]], local=local).splitlines()[1] == row
