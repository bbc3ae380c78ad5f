"""Stylesheets are global to the page, and a notebook shows the editor, the table and reports together."""

import re
from collections import defaultdict

from workbench.native import PACKAGE

CLASS = re.compile(r"wbe?-[a-z0-9]+(?:-[a-z0-9]+)*")
# What these name and style is meant for everyone.
SHARED = ("ui/common", "ui/board")
# A shared page is never in a notebook, and is made of the table.
ALONE = ("ui/page", "ui/sharing")


def owner(path):
    name = path.relative_to(PACKAGE).as_posix()
    if re.match(r"render/(balance|figures|charts|tuning|people)", name):
        return "ui/meter"
    if re.match(r"render/(log|summary|journal)", name):
        return "ui/table"
    return name.rpartition("/")[0]


def selectors(sheet):
    text = re.sub(r"/\*.*?\*/", "", sheet.read_text(encoding="utf-8"), flags=re.DOTALL)
    for group in re.findall(r"([^{}]+)\{", text):
        yield from (each.strip() for each in re.split(r",(?![^(]*\))", group) if not group.strip().startswith("@"))


def test_no_panels_rule_can_match_another_panels_markup():
    used = defaultdict(set)
    for path in PACKAGE.rglob("*"):
        if path.suffix in (".py", ".js"):
            used[owner(path)] |= set(CLASS.findall(path.read_text(encoding="utf-8")))
    leaks = [
        (sheet.name, selector, other)
        for sheet in PACKAGE.rglob("*.css")
        if owner(sheet) not in (*SHARED, *ALONE)
        for selector in selectors(sheet)
        if not selector.startswith("&") and (classes := set(CLASS.findall(re.sub(r":not\([^)]*\)", "", selector))))
        for other, names in used.items()
        if other not in (owner(sheet), *ALONE) and classes <= names
    ]
    assert leaks == []
