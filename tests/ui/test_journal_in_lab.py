"""Games come home in real JupyterLab: dropped, pasted and entered, then shown in the meter, and reviewed."""

import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.support.clipping import SMALL_SCREEN, clipped
from tests.support.duels import sapper
from workbench.game.returning import returned_code, returned_text

pytestmark = [pytest.mark.browser, pytest.mark.slow]

CELL = """
import workbench as wb
from tests.support.duels import sapper
editor = wb.edit(sapper(2))
editor
"""
DROP = """(field, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    field.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def missed(seed):
    """The sapper needs a 2, and rolls a 1."""
    game = wb.Game(sapper(2), seed=seed, dice=[1])
    while not game.over:
        game.play(game.suggest("tactician"))
    return game.record().replace(players={"lrdg": "Anne", "italy": "Bob"}, answers=[{"unclear": f"<i>{seed}</i>"}])


def test_games_are_added_counted_and_reviewed(lab):
    notebook = lab.open([CELL])
    page, news = notebook.page, notebook.page.locator('.wb-desk [role="status"]')
    page.set_viewport_size(SMALL_SCREEN)
    page.click('[data-act="show_tab balance"]')
    page.click('[data-act="turn_to people"]')
    files = {"anne.json": returned_text(missed(1)), "again.json": returned_text(missed(1)), "cat.txt": "Miaow"}
    page.locator(".wb-drop input").evaluate(DROP, files)
    expect(news).to_contain_text("1 game added. 1 was in the journal already.cat.txt: There is no game here")
    page.fill('[name="codes"]', f"Hello!\n{returned_code(missed(2))}\n{returned_code(missed(3))}")
    page.click('[data-act="paste"] button')
    expect(news).to_have_text("2 games added.")

    page.fill('[name="player italy"]', "Zoé")
    page.click('[data-act^="enter"] button')
    expect(news).to_have_text("Say who won.")
    page.select_option('[name="winner"]', "side italy")
    page.click('[data-act="switch_language fr"]')
    expect(page.locator('[name="player italy"]')).to_have_value("Zoé")
    page.dblclick('[data-act^="enter"] button')
    expect(news).to_have_text("Le résultat a été ajouté.")
    assert clipped(page, ".wb-editor") == []
    page.click('[data-act="switch_language en"]')
    expect(page.locator(".wb-people")).to_have_text("Disagreement · People: Raiders 0% (0 to 49) in 4 games")
    expect(page.locator(".wb-comments q")).to_have_count(3)
    page.click('[data-act^="strike"]')
    expect(page.locator(".wb-people")).to_contain_text("in 3 games")

    page.locator('[data-act^="watch"]').first.click()
    page.click('[data-act="analyse"]')
    expect(page.locator(".wb-turn")).to_contain_text("by the dice: Garrison from")
    page.click(".wb-turn")
    expect(page.locator(".wb-news")).to_contain_text("Miss")
    assert clipped(page, ".wb-table") == notebook.errors == []
