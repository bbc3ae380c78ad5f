"""A scenario as a file to print, to show or to open elsewhere."""

import os
import warnings
from importlib import import_module
from typing import NamedTuple

from workbench.files import disk
from workbench.files.documents import load_either, refuse_other_kind, scenario_text
from workbench.files.replacing import write_output
from workbench.files.tiled.exporting import PIXELS, palette, tmj_text, tmx_text
from workbench.game.game import Game
from workbench.model.base import origin_of
from workbench.model.given import GivenScenario, as_scenario
from workbench.model.record import Record
from workbench.model.scenario import Scenario
from workbench.model.values import shown
from workbench.render.board import board_svg, draw_board
from workbench.render.ground import SIZE
from workbench.render.kit import PAPERS
from workbench.render.replay import replay_page
from workbench.render.samples import terrain_face
from workbench.render.sheet import sheet_pdf
from workbench.render.svg import Box, document, group
from workbench.render.typeset import rasterised
from workbench.text.errors import InputError, Problem, refusal
from workbench.text.language import LANGUAGES, using_language
from workbench.text.messages import Message, msg, one_of

SUFFIXES = (".pdf", ".svg", ".png", ".html", ".json", ".tmx", ".tmj")
_LARGEST_PNG = 5000
"""Pixels along the longer side."""


class Exported(NamedTuple):
    content: bytes
    warnings: tuple[Message, ...] = ()
    companions: tuple[tuple[str, bytes], ...] = ()
    """Other files, by name, that belong in the same folder. A `.tmj` has its pictures in one."""


def export(
    scenario: GivenScenario | Game | Record,
    path: disk.StrPath,
    *,
    paper: str = "a4",
    language: str | None = None,
    print_and_play: bool = False,
) -> None:
    """Write a scenario in the form that the suffix of `path` names.

    `.pdf` is the scenario sheet, on `"a4"` or `"letter"` paper; `print_and_play` adds tiles, cards and counters to cut
    out. `.svg` and `.png` are the map alone. `.json` is the scenario in one file. `.tmx` and `.tmj` are maps for Tiled.
    `.html` is one page on which anyone can play it; that trains its veteran, and the first time it downloads Pyodide.
    A game, a record or a record's path, in place of the scenario, gives an `.html` page that steps through it.
    `language` is `"en"` or `"fr"`, by default the current one. Text that no font can draw gets a warning.
    A file that is not just an earlier export is kept as `NAME.old.SUFFIX`, with a warning.
    """
    target = disk.named(path)
    given = load_either(scenario) if isinstance(scenario, str | os.PathLike) else scenario
    if isinstance(given, Game | Record):
        _check(target.suffix.lower(), paper, language, print_and_play)
        if target.suffix.lower() != ".html":
            raise refusal(msg("A game is exported as a replay, to a file whose name ends in .html."))
        with using_language(language):
            write_output(path, replay_page(given if isinstance(given, Record) else given.record()).encode())
        return
    scenario = as_scenario(given)
    result = exported(
        scenario, target.suffix, paper=paper, language=language, print_and_play=print_and_play, stem=target.stem
    )
    is_scenario = target.suffix.lower() == ".json"
    if is_scenario:
        refuse_other_kind(Scenario, disk.absolute(target))
    write_output(path, result.content, source=origin_of(scenario).path if is_scenario else None)
    for name, content in result.companions:
        write_output(target.with_name(name), content)
    for warning in result.warnings:
        warnings.warn(str(warning), stacklevel=2)


@disk.temporary_files()
def exported(
    scenario: Scenario,
    suffix: str,
    *,
    paper: str = "a4",
    language: str | None = None,
    print_and_play: bool = False,
    stem: str = "map",
) -> Exported:
    """What `export` would write to a file called `stem` + `suffix`."""
    suffix, paper = suffix.lower(), str(paper).lower()
    _check(suffix, paper, language, print_and_play)
    with using_language(language):
        match suffix:
            case ".pdf":
                return Exported(*sheet_pdf(scenario, paper=paper, print_and_play=print_and_play))
            case ".svg":
                return Exported(board_svg(scenario, paper=True, width=1600).encode())
            case ".png":
                return _png(scenario)
            case ".html":
                # The page holds the table, which lies above this layer.
                return Exported(import_module("workbench.ui.sharing.building").page(scenario, stem, language))
            case ".json":
                return Exported(scenario_text(scenario, f"{stem}.json", portable=True).encode())
    faces = [terrain_face(scenario, terrain) for terrain in palette(scenario)]
    if suffix == ".tmx":
        pictures, _ = rasterised([document(face, Box(0, 0, SIZE, SIZE)) for face in faces], PIXELS)
        return Exported(tmx_text(scenario, pictures).encode())
    row = "".join(group(face, index * SIZE) for index, face in enumerate(faces))
    [strip], _ = rasterised([document(row, Box(0, 0, SIZE * len(faces), SIZE))], PIXELS * len(faces))
    image = f"{stem}.tmj.png"
    return Exported(tmj_text(scenario, image).encode(), companions=((image, strip),))


def _check(suffix: str, paper: str, language: str | None, print_and_play: bool) -> None:
    faults = []
    if suffix not in SUFFIXES:
        faults.append(msg("The file's name must end in {suffixes}.", suffixes=one_of(SUFFIXES)))
    elif print_and_play and suffix != ".pdf":
        faults.append(msg("Print and play needs a file whose name ends in .pdf."))
    if paper not in PAPERS:
        faults.append(msg("The paper is {choices}, not {value}.", choices=one_of(PAPERS), value=shown(paper)))
    if language is not None and str(language)[:2].lower() not in LANGUAGES:
        faults.append(msg("The language is {choices}, not {value}.", choices=one_of(LANGUAGES), value=shown(language)))
    if faults:
        raise InputError(map(Problem, faults))


def _png(scenario: Scenario) -> Exported:
    _, _, width, height = draw_board(scenario).bounds
    width = max(width, 3 * SIZE)
    pixels = width * min(1.5, _LARGEST_PNG / max(width, height * 1.4))
    [content], notes = rasterised([board_svg(scenario, paper=True)], max(16, round(pixels)))
    return Exported(content, notes)
