"""What the Queue and the Skills pane put first, and what they leave out."""

from msgspec.structs import replace

from tests.tui import invented
from tests.tui.driving import listed, opened, screen, until, words
from tests.tui.invented import REPORT, RESULTS, alert, invented_app, outcome, report_of, version
from workbench.model.evals import Source
from workbench.model.findings import Gap, Level, RunPoint, Tally
from workbench.model.settings import GateSettings, Settings
from workbench.service.messages import MatrixDone

ASIDE = alert("aside", Level.SCOPE_NARROWED, advisory=True, why="It never claimed that.")
MIXED = report_of(
    version("atlas", 1, "1", alerts=(ASIDE,)),
    version("barometer", 2, "1", alerts=(alert("weak", Level.SUITE_WEAKENED, why="A failing case went."),)),
    version("compass", 3, "1", alerts=(alert("gone", Level.SCOPE_NARROWED, moot=True),)),
)


def with_skill(report, name, **fields):
    return replace(
        report, skills=tuple(replace(each, **fields) if each.name == name else each for each in report.skills)
    )


async def test_advisory_alerts_stand_apart_and_those_of_retired_skills_are_left_out():
    async with opened(app := invented_app(MIXED)) as pilot:
        assert listed(app) == ["weak", "advisory", "aside"]
        assert "1 needs a person" in words(app) and "Blocking. A failing case went." in words(app)
        await pilot.press("j")
        assert "Advisory. It never claimed that." in words(app)
        await pilot.press(*"fretired", "enter")
        assert listed(app) == ["gone"]


async def test_the_old_strictness_makes_advisory_alerts_block():
    strict = replace(MIXED, settings=Settings(gate=GateSettings(block_on_advisory=True)))
    async with opened(app := invented_app(strict)):
        assert listed(app) == ["weak", "aside"] and "2 need a person" in words(app)


async def test_a_wider_screen_only_adds_to_a_row():
    async with opened(app := invented_app()) as pilot:
        narrow = screen(app).split("\n")[2].replace("…", "").split()
        assert " ".join(narrow).endswith("gaps 1/3 7d") and "not: Faded" in " ".join(narrow)
        for width in (120, 160):
            await pilot.resize_terminal(width, 40)
            await pilot.pause()
            assert all(word in screen(app).split("\n")[2] for word in (*narrow, "1.0 > 1.1"))


async def test_the_footer_offers_only_what_can_act():
    async with opened(app := invented_app(report_of(MIXED.versions[2])), size=(160, 40)) as pilot:
        assert screen(app).split("\n")[-1].split() == ["f", "filter", "q", "quit", "?", "help"]
        await pilot.press(*"fevery", "enter", "z")
        assert "more" not in screen(app).split("\n")[-1]
        await pilot.resize_terminal(160, 8)
        await until(pilot, lambda: "space more" in screen(app).split("\n")[-1])


async def test_a_dangling_hand_off_is_found_under_the_skill_that_must_be_edited():
    gap = Gap(
        "to", "handoff", "atlas to compass", "atlas hands maps on.", Source("skills/atlas/notes/more.md", 3)
    )
    retired = version("compass", 3, "2", alerts=(alert("dangling", Level.DANGLING_HANDOFF, gap),))
    async with opened(app := invented_app(report_of(version("atlas", 1, "1"), retired))) as pilot:
        await pilot.press("2")
        assert "Waiting DANGLING on compass" in words(app)
        await pilot.press("enter", "j")
        assert app.pane.entry.alert.id == "dangling"


async def test_a_skill_without_results_says_what_is_known():
    async with opened(app := invented_app(with_skill(MIXED, "barometer", cases=6))) as pilot:
        await pilot.press("2")
        assert "6 cases, not run" in words(app) and "w runs its 6 cases" in words(app)
        assert "not confirmed" not in words(app)


async def test_a_declining_skill_leads_and_its_matrix_opens_to_each_reason():
    points = tuple(RunPoint("", invented.NOW, 0, passed / 2, RESULTS, Tally(passed, 2)) for passed in (2, 1))
    report = with_skill(
        replace(REPORT, problems=()), "tide-tables", trend="declining", points=points, decline="It fell."
    )
    runs = (
        (outcome("neap", 1), outcome("spring", 1)),
        (outcome("neap", 1), outcome("spring", 0, 1, reason="An hour out")),
    )
    async with opened(app := invented_app(report, matrix=[MatrixDone(runs)])) as pilot:
        await pilot.press("2")
        assert "> + tide-tables declining █▅ 50%" in words(app) and "It fell." in words(app)
        await pilot.press("tab")
        await until(pilot, lambda: "spring · X neap · ·" in words(app))
        await pilot.press("enter")
        assert "spring failed" in words(app) and "Reason An hour out" in words(app)
        await pilot.press("left", "down")
        assert "neap passed" in words(app) and "2 of 2 cases passed" in words(app)
