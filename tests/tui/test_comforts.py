"""Themes, keys, poor terminals, the clipboard, the editor and the saved place."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import stories
from tests.tui.driving import opened, screen, selected, words
from tests.tui.invented import invented_app
from workbench.model.errors import WorkbenchError
from workbench.model.evals import Source
from workbench.service.library import Library
from workbench.tui import clipboard, external_editor, terminal, themes
from workbench.tui.actions import ACTIONS, GROUPS
from workbench.tui.forms.opening import OPENERS
from workbench.tui.handlers import HANDLERS
from workbench.tui.place import PlaceFile, SavedPlace
from workbench.tui.refusals import REFUSALS
from workbench.tui.screens.help import keys_page


def colors(app):
    styles = (segment.style for strip in app.screen._compositor.render_strips() for segment in strip)
    return {color for style in styles if style for color in (style.color, style.bgcolor) if color}


def test_the_keys_page_is_current():
    page = Path(__file__).parents[2] / "docs/keys.md"
    assert page.read_text() == keys_page(), "Run: python -m workbench.tui.screens.help > docs/keys.md"


def test_no_two_actions_share_a_key_or_an_id():
    names = [name for action in ACTIONS for name in (f"id {action.id}", *action.keys)]
    assert len(names) == len(set(names))


def test_every_action_has_a_handler():
    assert {action.id for action in ACTIONS} == set(HANDLERS) >= set(REFUSALS)
    assert {action.id for action in (*GROUPS["Sign"], *GROUPS["Set up"])} == set(OPENERS)


def test_the_first_frame_needs_no_analysis_code():
    code = "import sys, workbench.tui.app, workbench.tui.panes.queue; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"git", "sqlite_utils", "rapidfuzz", "workbench.service.library"} & set(loaded.split())


async def test_remapped_keys_take_over_and_show_in_the_hints(configure):
    configure("terminal.yaml", "keys: {down: [n, 9], sideways: w}")
    async with opened(app := invented_app()) as pilot:
        assert "there is no action named sideways" in words(app)
        await pilot.press("j", "n")
        assert selected(app) == "suspect"
        assert "n/k move" in words(app) and "next gap" not in words(app)


async def test_every_bundled_theme_and_the_users_own_can_be_chosen(configure):
    configure("themes/mine.yaml", "extends: light\ncolors: {accent: '#123456'}")
    assert set(themes.theme_files()) == {"ansi", "dark", "high-contrast", "light", "mine"}
    async with opened(app := invented_app()) as pilot:
        for name in themes.theme_files():
            app.choose_theme(name)
            await pilot.pause()
            assert app.palette.style("accent").color in colors(app)
        assert app.palette.style("heading").color.name == "#123456"


@pytest.mark.parametrize(
    "content",
    [
        "colors: {bad: reddish}",
        "styles: {key: $nope}",
        "styles: {kye: bold}",
        "extends: gone",
        "[",
        "colours: {}",
    ],
)
def test_a_broken_theme_is_named_and_the_app_opens_without_it(configure, content):
    configure("themes/dark.yaml", content)
    app = invented_app()
    assert "themes/dark.yaml" in app.main.status.message.text
    assert app.palette.name == "dark"


def test_a_broken_preferences_file_is_named_and_an_unknown_theme_is_refused(configure):
    configure("terminal.yaml", "mouse: [1]")
    assert "terminal.yaml" in invented_app().main.status.message.text
    with pytest.raises(WorkbenchError, match="Choose from ansi, dark"):
        invented_app(theme="sepia")


async def test_no_color_leaves_the_terminals_own_colors_and_still_shows_the_cursor(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with opened(app := invented_app()):
        assert {color.name for color in colors(app)} == {"default"}
        assert "\n> !! DEGENERATING" in screen(app)


async def test_a_poor_terminal_gets_sixteen_colors_and_ascii(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("LC_ALL", "C")
    async with opened(app := invented_app(), size=(140, 40)):
        assert all(color.is_default or color.number < 16 for color in colors(app))
        assert screen(app).isascii() and "| Signals" in screen(app)


def test_ascii_keeps_every_cell_in_its_place():
    assert terminal.to_ascii("café → 界│") == "cafe > ??|"


async def test_copy_uses_the_terminal_and_falls_back_to_a_file(monkeypatch):
    async with opened(app := invented_app()) as pilot:
        await pilot.press("y")
        assert f"+E - {stories.FADED}" in app.clipboard
        monkeypatch.setattr(clipboard, "MAX_COPY_BYTES", 10)
        await pilot.press("y")
        saved = app.main.status.message.text.partition("Saved as ")[2]
        assert Path(saved).read_text() == app.clipboard


async def test_the_place_comes_back_in_the_next_run():
    async with opened(invented_app()) as pilot:
        await pilot.press("G", "tab", "tab", "n", "2")
    async with opened(app := invented_app()) as pilot:
        assert "[2 Skills]" in screen(app)
        await pilot.press("1")
        assert (selected(app), app.pane.tab, app.pane.gap.id) == ("weakened", "Gaps", "gap-tolls")


@pytest.mark.parametrize("content", [b"{", b"\xff", b'{"format": 2, "pane": "skills"}', b'{"panes": 3}'])
def test_a_place_that_cannot_be_understood_is_passed_over(content):
    request = invented_app().session.client.request
    PlaceFile(request).save(SavedPlace(pane="skills"))
    PlaceFile(request).path.write_bytes(content)
    assert PlaceFile(request).place == SavedPlace()


def test_the_editor_gets_the_working_file_only_while_it_is_as_the_finding_saw_it(repo, tmp_path):
    first, second = stories.start_failing(repo), stories.bar_the_failure(repo)
    library = Library.open(repo.path)
    assert (
        external_editor.file_for(library, Source(stories.SKILL, 1, second), tmp_path)
        == library.root / stories.SKILL
    )
    copy = external_editor.file_for(library, Source(stories.SKILL, 1, first), tmp_path)
    assert (copy, copy.read_text()) == (tmp_path / "SKILL.md", stories.skill())


@pytest.mark.parametrize("path", ["link.md", "../outside.md"])
def test_the_editor_is_never_led_outside_the_library(repo, tmp_path, path):
    (tmp_path / "outside.md").write_text("private")
    (repo.path / "link.md").symlink_to(tmp_path / "outside.md")
    with pytest.raises(WorkbenchError, match="not a file of this library"):
        external_editor.file_for(Library.open(repo.path), Source(path), tmp_path)


@pytest.mark.parametrize(
    ("named", "arguments"),
    [("nano -w", ["-w", "+7", "/a/-b.md"]), ("code", ["--wait", "--goto", "/a/-b.md:7"])],
)
def test_each_editor_is_told_the_line_in_its_own_way(monkeypatch, named, arguments):
    monkeypatch.setenv("EDITOR", named)
    assert external_editor.editor_command(Path("/a/-b.md"), 7)[1:] == arguments
