"""The exported page, from its file and with the network off, in Chromium and in Firefox."""

import os
import random
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

import workbench as wb
from tests.support.lab import find_browser
from tests.support.returned import finished
from tests.support.visitor import TABLET, Visitor, find_firefox, launched
from workbench.cli import main

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not (os.environ.get("CI") or (shutil.which("npm") and find_browser() and find_firefox())),
        reason="needs npm, Chromium and Firefox",
    ),
]
SCENARIO = "prisoner"
WATCH = """() => {
    window.shown = new Set();
    const note = () => {
        for (const each of document.querySelectorAll('.wb-hand [data-key], .wb-army:has([data-pile="hand"][title])')) {
            shown.add(each.dataset.side ?? each.dataset.key.match(/lrdg|italy/)?.[0]);
        }
    };
    note();
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""
"""Notes each side whose hand is ever in the document."""


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    path = tmp_path_factory.mktemp("à partager") / "Pas un bruit.html"
    assert main(["export", SCENARIO, str(path)]) == 0
    return path


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def browser(request):
    with sync_playwright() as playwright, launched(playwright, request.param) as browser:
        yield browser


def hurry(visitor):
    visitor.press("sheet settings")
    visitor.page.locator('[data-act="pace"]').select_option("instant")
    return visitor.settle().press("back")


def test_the_page_is_small_and_carries_its_licences(page):
    text = page.read_text(encoding="utf-8")
    assert page.stat().st_size <= 16_000_000
    assert all(each in text for each in ("Mozilla Public License", "Python Software Foundation", "Undaunted workbench"))


def test_a_game_against_the_veteran_comes_home(browser, page):
    anne, chance = Visitor(browser, page, **TABLET if browser.browser_type.name == "chromium" else {}), random.Random(1)
    expect(anne.page.locator("article h1:visible")).to_have_text("Not a sound")
    hurry(anne.begin("veteran", "lrdg"))
    for _ in range(4):
        anne.move(chance)
    log = anne.page.locator(".wb-leaves").text_content()
    anne.page.reload()
    assert anne.at_table().page.locator(".wb-leaves").text_content() == log
    anne.use('[data-language="fr"]')
    expect(anne.page.locator(".wb-round")).to_contain_text("Manche")
    anne.use('[data-language="en"]')
    ending = anne.settle().play_on(chance).page.locator(".wb-sheet h3").text_content()
    anne.page.locator(".wb-unclear textarea").fill("Who hears <b>stones</b>?")
    code = anne.press("mark fair 2").press("sheet returned").code
    assert anne.trouble == []
    anne.close()

    [entry] = wb.journal(SCENARIO).add(code)
    winner = {"lrdg": "Long Range Desert Group", "italy": "Italy"}[entry.winner]
    assert ending == f"{winner} wins, in round {entry.rounds}" and wb.replay(entry.path).snapshot()["fired"]
    assert (entry.revision, entry.people) == (wb.journal(SCENARIO).revision, ["lrdg"])
    here = {"workers": 1, "progress": False}
    report = wb.simulate(SCENARIO, games=20, **here).report(games=20, search_games=0, **here)
    [(who, rates)] = report._people.groups
    assert [each.count for each in rates] == [entry.winner == side for side in ("lrdg", "italy", None)]
    assert all(each in report._repr_html_() for each in (str(who), "Who hears &lt;b&gt;stones", "Fairness: 2.0 of 5"))


def test_two_profiles_play_by_codes_alone(browser, page):
    host, guest, chance = Visitor(browser, page), Visitor(browser, page), random.Random(2)
    for each in (host, guest):
        each.page.evaluate(WATCH)
    hurry(host.begin("towns", "italy"))
    hurry(guest.paste(host.play_on(chance).code))
    here, there = guest, host
    while here.play_on(chance).prompt == "code":
        here, there = there.paste(here.code), here
    if here.page.locator(".wb-last").count():
        there.paste(here.code)
    assert [each.page.evaluate("[...shown].filter(Boolean)") for each in (host, guest)] == [["italy"], ["lrdg"]]
    codes = [each.press("sheet returned").code for each in (host, guest)]
    assert host.trouble == guest.trouble == []
    [entry] = wb.journal(SCENARIO).add("\n".join(codes))
    assert entry.over and entry.people == ["lrdg", "italy"]
    # The control: a replay with open hands is noticed.
    host.press("back").press("review")
    assert "lrdg" in host.page.evaluate("[...shown]")
    for each in (host, guest):
        each.close()


def test_a_replay_steps_alone_and_inside_a_saved_report(browser, firing_range, tmp_path):
    record = finished(scenario := firing_range.replace(round_limit=3))
    wb.export(record, tmp_path / "game.html")
    reader = Visitor(browser, tmp_path / "game.html")
    expect(reader.page.locator("output")).to_have_text(f"0/{len(record.moves)}")
    reader.page.keyboard.press("End")
    expect(reader.page.locator("#end")).to_be_visible()
    reader.use('[data-move="2"]')
    expect(reader.page.locator("output")).to_have_text(f"2/{len(record.moves)}")
    expect(reader.page.locator("[data-tile]")).to_have_count(len(scenario.tiles))

    here = {"workers": 1, "progress": False}
    wb.simulate(scenario, games=20, **here).report(games=20, search_games=0, **here).save(tmp_path / "report.html")
    reader.page.goto((tmp_path / "report.html").as_uri())
    reader.page.get_by_text("A typical game").click()
    frame = reader.page.frame_locator("details[open] iframe")
    expect(frame.locator("output")).to_contain_text("0/")
    frame.locator('[data-step="1"]').click()
    expect(frame.locator("output")).to_contain_text("1/")
    assert reader.trouble == []
    reader.close()
