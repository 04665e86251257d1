"""Retake the README's screenshot from the sample library: `python docs/screenshot.py`."""

import asyncio
import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from workbench.service.demo import build_sample
from workbench.tui.app import Workbench
from workbench.tui.client import LibraryClient


async def screenshot(library: Path) -> str:
    app = Workbench(LibraryClient(library), "dark")
    async with app.run_test(size=(80, 24)) as pilot:
        for _ in range(2):  # the scan, then the drift check that it starts
            await pilot.pause(1)
            await app.workers.wait_for_complete()
        await pilot.pause(0.5)
        return app.export_screenshot(title="workbench demo")


with TemporaryDirectory() as scratch:
    os.environ.update(XDG_CACHE_HOME=scratch, XDG_STATE_HOME=scratch, XDG_CONFIG_HOME=scratch)
    build_sample(Path(scratch, "sample_repo"))
    picture = asyncio.run(screenshot(Path(scratch, "sample_repo")))
    # Viewers fetch no fonts for an image, and some drop leading spaces unless told not to.
    picture = re.sub(r"@font-face \{.*?\}\s*", "", picture, flags=re.DOTALL)
    picture = picture.replace("Fira Code, ", "DejaVu Sans Mono, Menlo, Consolas, ")
    picture = picture.replace("<svg ", '<svg xml:space="preserve" ', 1)
    Path(__file__).with_suffix(".svg").write_text(picture, encoding="utf-8")
