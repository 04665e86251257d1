"""The top and bottom rows of a screen."""

from collections.abc import Sequence

from workbench.tui.spans import Line, Styled, cells, line, spread, with_role


def title_row(title: str, subtitle: str, width: int) -> Line:
    return with_role(
        spread([Styled(f" {title}", "strong"), Styled(f"  {subtitle}", "muted")], [], width), "bar"
    )


def hint_row(hints: Sequence[tuple[str, str]], last: Sequence[tuple[str, str]], width: int) -> Line:
    """As many keys with their meanings as fit; those in `last` are always there."""

    def draw(key: str, meaning: str) -> list[Styled]:
        return line(Styled(f" {'esc' if key == 'escape' else key}", "key"), Styled(f" {meaning} ", "muted"))

    end = [span for hint in last for span in draw(*hint)]
    spans: list[Styled] = []
    room = width - cells(end)
    for drawn in (draw(*hint) for hint in hints if hint[0]):
        if cells(drawn) <= room:
            spans, room = spans + drawn, room - cells(drawn)
    return with_role(spread(spans, end, width), "bar")
