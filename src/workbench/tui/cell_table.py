"""Cases by runs, or by arms: a table in which every cell has more to say."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec import Struct

from workbench.tui.document import Block
from workbench.tui.spans import Line, Styled, fit, with_role

Cell = tuple[int, int]  # its row and column


class CellTable(Struct, frozen=True):
    title: str
    rows: Sequence[str]
    columns: Sequence[str]
    cell: Callable[[int, int], Styled]
    explain: Callable[[int, int], Iterable[Block]]
    cell_width: int
    start: Cell = (0, 0)

    def draw(self, width: int, cursor: Cell | None = None, height: int | None = None) -> Iterator[Line]:
        """The titles, then the rows. Where not all fits, it shows the part that holds the cursor."""
        at_row, at_column = cursor or self.start
        spare = width - len(self.columns) * self.cell_width - 2
        names = min(max(map(len, self.rows)) + 2, max(spare if spare >= width // 4 else width * 2 // 5, 8))
        columns = _around(at_column, len(self.columns), (width - names) // self.cell_width)
        yield [Styled(" " * names), *fit([Styled(self._titles(columns), "muted")], max(width - names, 0))]
        for row in _around(at_row, len(self.rows), len(self.rows) if height is None else height - 1):
            spans = [*fit([self.rows[row]], names - 1), Styled(" ")]
            for column in columns:
                cell = [self.cell(row, column)]
                cell = cell if column == columns[-1] else fit(cell, self.cell_width - 1)
                spans += [*(with_role(cell, "cursor") if (row, column) == cursor else cell), Styled(" ")]
            yield spans

    def _titles(self, columns: range) -> str:
        """Each above its column, unless the one before still runs there."""
        titles = ""
        for shown, column in enumerate(columns):
            if self.columns[column] and len(titles) <= shown * self.cell_width:
                titles = f"{titles.ljust(shown * self.cell_width)}{self.columns[column]} "
        return titles.rstrip()


def _around(at: int, count: int, room: int) -> range:
    first = max(min(at - room // 2, count - max(room, 1)), 0)
    return range(first, min(first + max(room, 1), count))
