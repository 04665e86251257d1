from msgspec.structs import replace
from textual.events import Key

from tests.tui import invented
from tests.tui.driving import listed, opened, screen, selected, words
from tests.tui.invented import REPORT, invented_app
from workbench.model.errors import Problem
from workbench.model.findings import Level, Report
from workbench.tui.actions import ACTIONS

BULK = "event sync"


async def test_the_queue_is_ranked_folds_an_event_and_hides_what_needs_nobody():
    async with opened(app := invented_app()) as pilot:
        assert listed(app) == ["barred", "suspect", BULK, "weakened"]
        assert "NARROWED +4 skills" in words(app)
        assert "due in 24 h" in words(app) and "gaps 1/3" in words(app)
        await pilot.press("j", "j", "enter", "j")
        assert app.pane.entry.version.skill == "fx-rates"
        assert len(listed(app)) == 8


async def test_search_and_filter_narrow_the_list_and_escape_clears_them():
    async with opened(app := invented_app()) as pilot:
        await pilot.press(*"/GIFT", "enter")
        assert listed(app) == ["barred"]
        await pilot.press("escape", *"fsett", "enter")
        assert listed(app) == ["settled"]
        await pilot.press(*"/q", "enter")
        assert "Nothing matches." in words(app)
        await pilot.press("escape")
        assert len(listed(app)) == 4


async def test_gaps_are_visited_in_a_ring_and_scrolled_into_view():
    async with opened(app := invented_app(), size=(80, 18)) as pilot:
        await pilot.press("p")
        assert app.pane.gap.id == "gap-3"
        assert "> OPEN new exclusion, handed to fx-rates" in words(app)
        await pilot.press("n", "n")
        assert "> acknowledged by reviewer" in words(app)
        await pilot.press("j")
        assert app.pane.gap is None


async def test_a_key_that_cannot_act_says_why_until_the_next_key():
    async with opened(app := invented_app()) as pilot:
        await pilot.press("C")
        assert "Nothing is running." in words(app)
        await pilot.press("j")
        assert "Nothing is running." not in words(app)


async def test_zoom_gives_the_keys_to_the_detail():
    async with opened(app := invented_app()) as pilot:
        await pilot.press("z", "j", "j")
        assert (selected(app), app.pane.reader.top) == ("barred", 2)
        await pilot.press("J", "escape")
        assert (selected(app), app.pane.zoomed) == ("suspect", False)


async def test_skills_lists_unread_files_and_versions_without_alerts():
    async with opened(app := invented_app()) as pilot:
        await pilot.press("2")
        assert "skills/broken/SKILL.md it holds NUL bytes" in words(app)
        await pilot.press(*"/rec", "enter", "enter", "G")
        assert (app.pane.current.label, app.pane.entry) == ("1.0", None)


async def test_the_palette_runs_an_action_by_name_and_help_lists_the_keys():
    async with opened(app := invented_app()) as pilot:
        await pilot.press(*":skil", "enter")
        assert "[2 Skills]" in screen(app)
        await pilot.press("?")
        assert "j down Next row" in words(app)
        await pilot.press("q")
        assert app.screen is app.main


async def test_resizing_switches_between_one_and_three_columns_and_survives_any_size():
    async with opened(app := invented_app()) as pilot:
        for size, columns in (((140, 40), True), ((12, 5), False), ((80, 24), False)):
            await pilot.resize_terminal(*size)
            await pilot.pause()
            assert ("│ Signals" in screen(app)) is columns
        assert "Faded thermal paper" in screen(app)


async def test_a_settled_alert_gives_its_place_to_the_next():
    async with opened(app := invented_app()) as pilot:
        await pilot.press("j", "n")
        app.session.client.settled.add("suspect")
        await app.loader.reload_review()
        assert (selected(app), app.pane.gap) == (BULK, None)


async def test_an_empty_library_explains_itself_and_takes_every_key():
    async with opened(app := invented_app(Report(notices=("There is no history to compare.",)))) as pilot:
        assert "There is no history to compare." in words(app)
        for action in ACTIONS:
            if action.id not in ("quit", "rescan", "show_drift", "show_evals"):
                await app.perform(action.id)
                await app.screen.take_input(Key("escape", None))
        await pilot.pause()
        assert app.is_running and app.screen is app.main


async def test_markup_and_controls_stay_visible_text_everywhere():
    hostile, spelt = "[/b]\x1b[2J\u202e", "[/b]\\x1b[2J\\u202e"
    raised = invented.alert("a", Level.SCOPE_NARROWED, summary=hostile, quote=hostile)
    version = invented.version(hostile, 1, hostile, message=hostile, blob=hostile, alerts=(raised,))
    report = replace(invented.report_of(version), problems=(Problem(hostile, hostile),))
    async with opened(app := invented_app(report), size=(140, 40)) as pilot:
        for key in ("tab", "tab", "tab", "tab", "tab", "v", "2"):
            await pilot.press(key)
            assert spelt in screen(app) and screen(app).replace("\n", "").isprintable()
        app.notify(f"note {hostile}")
        await pilot.pause()
        assert f"note {spelt}" in screen(app)


async def test_only_the_rows_in_view_are_drawn_however_long_the_queue():
    first = REPORT.versions[-1]
    many = [
        replace(first, commit=f"{n:040}", time=-n, alerts=(replace(first.alerts[0], id=f"a{n}", event=""),))
        for n in range(3000)
    ]
    async with opened(app := invented_app(invented.report_of(*many))) as pilot:
        await pilot.press("G")
        assert selected(app) == "a2999" and "3000/3000" in screen(app)
        assert len(app.pane.list.rows(80, 6)) == 6
