"""After a deliberate change: `pytest tests/tui --snapshot-update`, and look at the pictures."""

import pytest

from tests.tui.driving import settle
from tests.tui.invented import invented_app

SCREENS = {
    "queue": ((80, 24), "dark", ()),
    "evidence": ((80, 24), "light", ("tab",)),
    "skills": ((80, 24), "high-contrast", ("2", "G", "k", "k", "k", "enter")),
    "wide": ((140, 40), "dark", ("n",)),
    "side_by_side": ((140, 40), "dark", ("z", "v")),
}


@pytest.mark.parametrize("name", SCREENS)
def test_screen(snap_compare, name):
    size, theme, keys = SCREENS[name]

    async def arrive(pilot):
        await settle(pilot)
        await pilot.press(*keys)

    assert snap_compare(invented_app(theme=theme), terminal_size=size, run_before=arrive)
