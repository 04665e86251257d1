"""Run the app without a terminal, and read its screen."""

import asyncio
import time
from contextlib import asynccontextmanager


async def until(pilot, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, f"It never came:\n{screen(pilot.app)}"
        await asyncio.sleep(0.02)
    await pilot.pause()


async def settle(pilot):
    """Wait for the scan and every other job to end."""
    session = pilot.app.session
    await until(pilot, lambda: (session.results or session.failures) and not session.running)
    await until(pilot, lambda: not pilot.app.loader.inquiries.busy)


@asynccontextmanager
async def opened(app, size=(80, 24)):
    async with app.run_test(size=size) as pilot:
        await settle(pilot)
        yield pilot


def screen(app):
    return "\n".join(strip.text.rstrip() for strip in app.screen._compositor.render_strips())


def words(app):
    """The screen without its line breaks."""
    return " ".join(screen(app).split())


def selected(app):
    return app.pane.key(app.pane.current)


def listed(app):
    return [app.pane.key(item) for item in app.pane.list.items]
