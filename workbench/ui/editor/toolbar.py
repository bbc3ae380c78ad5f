"""The bar at the top: the file, undo, play-testing, and the tabs."""

from workbench.model.origin import shown_path
from workbench.text.language import LANGUAGES, current_language
from workbench.text.messages import msg, word
from workbench.ui.common.markup import Html, act, h
from workbench.ui.editor import controls as c
from workbench.ui.editor import exporting, filing, opening, playing
from workbench.ui.editor.home_page import go_home
from workbench.ui.editor.icons import icon
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.working_copy import WorkingCopy

TABS = {
    "map": msg("Map"),
    "decks": msg("Decks"),
    "victory": msg("Victory"),
    "rules": msg("Special rules"),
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


def show_keys(state: EditorState) -> None:
    def body() -> object:
        rows = (h("tr", h("td", h("kbd", key)), h("td", meaning)) for key, meaning in _KEYS)
        note = h("p.faint", msg("Keys work once you have clicked in the editor. On a Mac, Ctrl is Command."))
        return h("div.body", h("table.keys", rows), note)

    state.dialogs.show("keys", msg("Keyboard shortcuts"), body)


def _file_menu(state: EditorState) -> Html:
    items = [
        c.button(msg("New…"), act(opening.ask_new, state)),
        c.button(msg("Open…"), act(opening.ask_open, state)),
        c.button(msg("Save as…"), act(filing.save_as, state)),
        c.button(msg("Download"), act(exporting.download, state)),
        c.button(msg("Print or export…"), act(exporting.ask_export, state)),
    ]
    return h("details.menu", h("summary", msg("File"), icon("down")), h("div", items))


def _document(doc: WorkingCopy) -> Html:
    draft = doc.draft
    title, file = word(doc.scenario.title), draft.path and shown_path(draft.path)
    return h(
        "div.document",
        h("strong", title or (draft.home.stem if draft.home else msg("Untitled"))),
        h("small", draft.path and draft.path.name, draft.unsaved and h("span.unsaved", msg("Unsaved")), title=file),
    )


def toolbar(state: EditorState) -> Html:
    history = state.steps
    window = c.icon_button("window", msg("Fill the window, or go back to the notebook"), None, data_window=True)
    languages = c.switch(
        [(code.upper(), act(state.shell.switch_language, code), code == current_language()) for code in LANGUAGES]
    )
    if state.table.playing:
        label = msg("Home") if state.nav.shelves else msg("Back to the editor")
        back = c.button(label, act(playing.come_back, state), sign="back", style="main")
        return h(
            "div.line.playing",
            back,
            h("div.document") if state.nav.shelves else _document(state.doc),
            languages,
            window,
        )
    if state.nav.shelves:
        opener = c.button(msg("Open…"), act(opening.ask_open, state))
        return h("div.line", icon("home"), h("h3", msg("Home")), opener, languages, window)
    tabs = (
        c.button(label, act(state.nav.show_tab, tab), role="tab", aria_selected=c.flag(tab == state.nav.tab))
        for tab, label in TABS.items()
    )
    return h(
        "div.line",
        c.icon_button("home", msg("Home"), act(go_home, state)),
        _file_menu(state),
        c.button(msg("Save"), act(filing.save, state), sign="save", title="Ctrl+S"),
        c.icon_button("undo", msg("Undo (Ctrl+Z)"), act(state.undo), aria_disabled=c.flag(not history.can_undo)),
        c.icon_button("redo", msg("Redo (Ctrl+Y)"), act(state.redo), aria_disabled=c.flag(not history.can_redo)),
        h("div.tabs", tabs, role="tablist"),
        _document(state.doc),
        c.button(msg("Share"), act(exporting.ask_share, state)),
        c.button(msg("Play-test"), act(playing.play_test, state), sign="play", style="main", title="P"),
        languages,
        c.icon_button("help", msg("Keyboard shortcuts"), act(show_keys, state)),
        window,
    )
