"""The bar at the top: the file, undo, play-testing, and the tabs."""

from workbench.model.origin import shown_path
from workbench.text.language import LANGUAGES, current_language
from workbench.text.messages import msg, word
from workbench.ui.editor import controls as c
from workbench.ui.editor import dialogs, exporting, filing, opening, playing
from workbench.ui.editor.desk import Desk
from workbench.ui.editor.home_page import go_home
from workbench.ui.editor.icons import icon
from workbench.ui.editor.markup import Html, act, h

TABS = {
    "map": msg("Map"),
    "decks": msg("Decks"),
    "victory": msg("Victory"),
    "story": msg("Briefing"),
    "roster": msg("Roster"),
    "balance": msg("Balance"),
    "source": "YAML",
}
_KEYS = [
    ("Ctrl+Z", msg("Undo")),
    ("Ctrl+Y", msg("Redo")),
    ("Ctrl+S", msg("Save")),
    ("Ctrl+O", msg("Open…")),
    ("P", msg("Play-test")),
    ("V", msg("Select and move")),
    ("E", msg("Erase")),
    ("1 … 9", msg("Paint a terrain")),
    ("Ctrl+A", msg("Select the whole map")),
    (msg("Del"), msg("Remove the selection")),
    (msg("Esc"), msg("Put the tool down, or select nothing")),
    ("← ↑ → ↓", msg("Move the cursor on the board")),
    ("↵", msg("Click under the cursor")),
    (msg("Space bar"), msg("Pick up, or put down, what is under the cursor")),
    (", .", msg("Go through the pieces of a tile")),
    ("+ − 0", msg("Zoom in, zoom out, fit the map")),
]


def show_keys(desk: Desk) -> None:
    def body() -> object:
        rows = (h("tr", h("td", h("kbd", key)), h("td", meaning)) for key, meaning in _KEYS)
        note = h("p.faint", msg("Keys work once you have clicked in the editor. On a Mac, Ctrl is Command."))
        return h("div.body", h("table.keys", rows), note)

    dialogs.show(desk, "keys", msg("Keyboard shortcuts"), body)


def _file_menu(desk: Desk) -> Html:
    items = [
        c.button(msg("New…"), act(opening.ask_new, desk)),
        c.button(msg("Open…"), act(opening.ask_open, desk)),
        c.button(msg("Save as…"), act(filing.save_as, desk)),
        c.button(msg("Download"), act(exporting.download, desk)),
        c.button(msg("Print or export…"), act(exporting.ask_export, desk)),
    ]
    return h("details.menu", h("summary", msg("File"), icon("down")), h("div", items))


def _document(desk: Desk) -> Html:
    draft = desk.draft
    title, file = word(desk.scenario.title), draft.path and shown_path(draft.path)
    return h(
        "div.document",
        h("strong", title or (draft.home.stem if draft.home else msg("Untitled"))),
        h("small", draft.path and draft.path.name, draft.unsaved and h("span.unsaved", msg("Unsaved")), title=file),
    )


def toolbar(desk: Desk) -> Html:
    history = desk.draft.history
    window = c.icon_button("window", msg("Fill the window, or go back to the notebook"), None, data_window=True)
    languages = c.switch(
        [(code.upper(), act(desk.host.switch_language, code), code == current_language()) for code in LANGUAGES]
    )
    if desk.playing:
        label = msg("Home") if desk.shelves else msg("Back to the editor")
        back = c.button(label, act(playing.come_back, desk), sign="back", style="main")
        return h("div.line.playing", back, h("div.document") if desk.shelves else _document(desk), languages, window)
    if desk.shelves:
        opener = c.button(msg("Open…"), act(opening.ask_open, desk))
        return h("div.line", icon("home"), h("h3", msg("Home")), opener, languages, window)
    tabs = (
        c.button(label, act(desk.show_tab, tab), role="tab", aria_selected=c.flag(tab == desk.tab))
        for tab, label in TABS.items()
    )
    return h(
        "div.line",
        c.icon_button("home", msg("Home"), act(go_home, desk)),
        _file_menu(desk),
        c.button(msg("Save"), act(filing.save, desk), sign="save", title="Ctrl+S"),
        c.icon_button("undo", msg("Undo (Ctrl+Z)"), act(desk.undo), aria_disabled=c.flag(not history.can_undo)),
        c.icon_button("redo", msg("Redo (Ctrl+Y)"), act(desk.redo), aria_disabled=c.flag(not history.can_redo)),
        h("div.tabs", tabs, role="tablist"),
        _document(desk),
        c.button(msg("Play-test"), act(playing.play_test, desk), sign="play", style="main", title="P"),
        languages,
        c.icon_button("help", msg("Keyboard shortcuts"), act(show_keys, desk)),
        window,
    )
