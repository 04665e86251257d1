"""Drive the forms over a real repository, with real keys."""

from textual import events

from tests.support.reviews import NOW
from tests.tui.driving import opened, settle, until
from workbench.tui.app import Workbench
from workbench.tui.client import LibraryClient
from workbench.tui.forms.signing import SigningScreen


def app_for(repo, base="main"):
    return Workbench(LibraryClient(repo.path, base), clock=lambda: NOW)


def reviewing(reviewed, base="main", size=(80, 24)):
    return opened(app_for(reviewed.repo, base), size)


async def press(pilot, *keys):
    """As over a slow link: all at once, with no wait for the screen in between."""
    for key in keys:
        character = key if len(key) == 1 else " " if key == "space" else None
        await pilot.app.on_event(events.Key("space" if key == " " else key, character))
    await pilot.pause()


async def fill(pilot, *texts):
    """Type each text, and press enter after it."""
    await press(pilot, *(key for text in texts for key in (*text, "enter")))


async def previewed(pilot):
    """Wait until the signing screen listens, or has gone. Returns what it would sign."""
    app = pilot.app
    await until(pilot, lambda: not (isinstance(app.screen, SigningScreen) and app.screen.busy))
    return app.screen.prepared if isinstance(app.screen, SigningScreen) else None


async def sign(pilot):
    batch = await previewed(pilot)
    assert batch is not None
    await press(pilot, "y")
    await previewed(pilot)
    await until(pilot, lambda: all(each.is_finished for each in pilot.app.workers if each.group == "signing"))
    await settle(pilot)
    return batch


async def answer_every_gap(pilot):
    gaps = pilot.app.pane.review.open_gaps
    await press(pilot, "a")
    await fill(pilot, *(f"Read run {number}" for number in range(len(gaps))))
    await press(pilot, "ctrl+s")
    return await sign(pilot)


def records(app):
    return [entry.record for entry in app.session.findings.review.entries]
