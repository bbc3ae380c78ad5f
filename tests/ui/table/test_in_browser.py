import pytest
from playwright.sync_api import expect

from tests.support import CASES
from tests.support.table import click_move, downloaded, press

pytestmark = pytest.mark.browser
FILES = [CASES / "firing-range.yaml", CASES / "raid.yaml", CASES / "roster.yaml"]

AGAINST_A_BOT = """
import workbench as wb
from workbench.game.game import session_of
table = wb.play("firing-range.yaml", seed=4)
table
"""
HOT_SEAT = """
import workbench as wb
scenario = wb.load("firing-range.yaml").replace(exits=[{"tile": "gap", "side": "lrdg", "units": ["antitank", "truck"]}])
draws = {
    "lrdg": ["fog", "saboteur", "antitank", "scout", "sergeant", "antitank", "gunner", "fog"],
    "italy": ["fog", "rifleman", "crewman", "driver", "fog", "aircraft", "rifleman", "rifleman"],
}
table = wb.play(wb.Game(scenario, seed=1, draws=draws, dice=[2, 8, 1]), players=("person", "person"))
table
"""
RAID = [
    "lrdg bid fog",
    "italy bid fog",
    "lrdg saboteur demolish depot",
    "lrdg scout scout camp scrub",
    "lrdg antitank board truck driver",
    "lrdg antitank drive gap",
    "lrdg end",
    "italy rifleman attack truck",
    "italy end",
    "lrdg bid sergeant",
    "italy bid fog",
    "lrdg antitank flee",
]


def waiting_for(notebook):
    return notebook.page.locator('.wb-prompt:not([data-prompt="bot"])').get_attribute("data-prompt")


def test_a_whole_game_against_a_bot_with_a_dead_kernel_on_the_way(lab):
    notebook = lab.open([AGAINST_A_BOT], files=FILES)
    page = notebook.page

    def hurry():
        press(notebook, "sheet game")
        page.get_by_label("Pace of the bots").select_option("instant")
        press(notebook, "back")

    def move():
        click_move(notebook, notebook.value('str(table.game.suggest("tactician"))'))

    hurry()
    move()
    assert waiting_for(notebook) != "over"
    page.get_by_placeholder("Pin a note").fill("Où est $x$ ?")
    page.keyboard.press("Enter")
    expect(page.locator(".wb-entry .wb-note")).to_have_text("Où est $x$ ?")
    whole = "(table.game.snapshot(), table.game.record().model_dump_json())"
    notebook.until('wb.journal("firing-range.yaml").entries[0].record.notes')
    before = notebook.value(whole)

    notebook.kill_kernel()
    notebook.run_all()
    press(notebook, "offer resume")
    assert notebook.value(whole) == before

    hurry()
    while waiting_for(notebook) != "over":
        move()
    expect(page.locator(".wb-prompt")).to_contain_text("Goal met")
    press(notebook, "sheet journal")
    expect(page.locator(".wb-journal tbody tr")).to_have_count(1)
    expect(page.locator(".wb-journal")).to_contain_text("Tactician bot")
    assert "bot:tactician" in downloaded(lab, page.get_by_text("Export as CSV"))
    assert (notebook.errors, notebook.value("table.notice")) == ([], "")


@pytest.mark.slow
def test_a_hot_seat_game_with_a_vehicle_a_demolition_and_an_escape(lab):
    notebook = lab.open([HOT_SEAT], files=FILES, locale="fr-FR")
    page = notebook.page
    expect(page.locator(".wb-prompt")).to_contain_text("Passez l'écran")
    for move in RAID:
        click_move(notebook, move)
        if move.endswith(" end"):
            expect(page.locator(".wb-prompt")).to_have_attribute("data-prompt", "curtain")
            expect(page.locator(".wb-card")).to_have_count(0)
        if move == "italy bid fog" and waiting_for(notebook) == "curtain":
            press(notebook, "lift lrdg")
            page.locator(".wb-table").evaluate("table => table.scrollIntoView({block: 'center'})")
            for part in (
                ".wb-board",
                ".wb-hand",
                ".wb-prompt",
                '.wb-army[data-side="italy"]',
                "[data-region=note] input",
            ):
                expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".wb-prompt h3")).to_contain_text("Victoire du camp Long Range Desert Group")
    assert notebook.value("list(map(str, table.game.moves))") == RAID
    assert notebook.value('table.game.snapshot()["sides"]["lrdg"]["vehicles"]["truck"]["status"]') == "escaped"

    # The same table again, by keyboard alone.
    notebook.run_all()
    expect(page.locator(".wb-prompt")).to_have_attribute("data-prompt", "curtain")
    page.locator('[data-act="lift lrdg"]').focus()

    def keys(*steps):
        for pressed, focused in steps:
            for key in pressed.split():
                page.keyboard.press(key)
            expect(page.locator(":focus")).to_have_attribute("data-act", focused)

    keys(("Enter", "play lrdg bid scout"), ("Enter", "lift italy"), ("Enter", "play italy bid rifleman"))
    keys(("Enter", "lift lrdg"), ("Enter", "aim lrdg saboteur stalk"), ("ArrowDown", "aim lrdg saboteur demolish"))
    keys(("Enter", "pick medium-tank"), ("Escape", "aim lrdg saboteur demolish"), ("Enter", "pick medium-tank"))
    keys(("Tab", "pick depot"), ("Enter", "aim lrdg antitank move"), ("e", "lift italy"), ("Control+z", "lift lrdg"))
    assert notebook.value("list(map(str, table.game.moves))")[2:] == ["lrdg saboteur demolish depot"]
    assert (notebook.errors, notebook.value("table.notice")) == ([], "")


@pytest.mark.slow
def test_a_hurried_player_loses_nothing_and_sees_no_hand(lab):
    cell = 'import workbench as wb\ntable = wb.play("raid.yaml", seed=1, players=("person", "person")); table'
    notebook = lab.open([cell], files=FILES, locale="fr-FR")
    page, question = notebook.page, notebook.page.get_by_role("alertdialog")
    seat, hand = page.locator('[data-act="seat italy"]'), page.locator(".wb-card")
    press(notebook, "lift lrdg")
    page.locator("button.wb-bid").first.dblclick()
    expect(page.locator(".wb-prompt")).to_have_attribute("data-prompt", "curtain")

    press(notebook, "sheet journal")
    heading, row = downloaded(lab, page.get_by_text("Exporter en CSV")).splitlines()
    assert (heading[:13], row[-7:]) == ("file;started;", ";0;0;;;")
    page.locator('[data-act="open 0 replay"]').dblclick()
    expect(question).to_contain_text("Montrer les deux mains")
    expect(hand).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator(".wb-journal")).to_be_visible()
    press(notebook, "back")

    seat.select_option("random")
    expect(question).to_contain_text("Long Range Desert Group")
    expect(hand).to_have_count(0)
    press(notebook, "back")
    expect(seat).to_have_value("person")
    notebook.run("table._run(table._do.pause)")
    seat.select_option("random")
    press(notebook, "unveil")
    expect(hand.first).to_be_visible()

    # The bot plays between the first word of a note and the last, and the umpire's tab is opened.
    note = page.locator("[data-region=note] input")
    note.press_sequentially("Trop")
    notebook.run("table._run(table._do.continue_)")
    expect(page.locator("[data-moment]")).not_to_have_attribute("data-moment", "1")
    press(notebook, "umpire on")
    expect(note).to_be_hidden()
    page.keyboard.press("n")
    expect(note).to_be_focused()
    note.press("End")
    note.press_sequentially(" tôt\n")
    notebook.until("table.game.record().notes")
    assert notebook.value("[(note.move, note.text) for note in table.game.record().notes]") == [(1, "Trop tôt")]
    assert (notebook.errors, notebook.value("table.notice")) == ([], "")
