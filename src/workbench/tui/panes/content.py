"""What a pane lists and shows. `Pane` adds the cursor, the keys and the drawing."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Generic, TypeVar

from workbench.analysis.queue import Entry
from workbench.model.evals import Source
from workbench.model.findings import Version
from workbench.service.messages import Job
from workbench.tui.cell_table import CellTable
from workbench.tui.document import Block
from workbench.tui.spans import Line, Part

T = TypeVar("T")


class PaneContent(Generic[T]):
    """A pane gives `items`, `key`, `row`, `tabs`, `detail` and `empty`. The rest is optional."""

    JOB: ClassVar[Job] = "scan"  # what the pane waits for
    VIEWS: ClassVar[Sequence[str]] = ()  # filters; the first is the default
    HINTS: ClassVar[Sequence[str]] = ("next_tab", "search", "zoom")  # action ids, most useful first
    HAS_SIDE: ClassVar[bool] = False  # when wide, `side` stands beside the detail

    def items(self) -> Sequence[T]:
        """The rows, after `search`, `view` and `unfolded`."""
        raise NotImplementedError

    def key(self, item: T) -> str:
        """What names the item from one scan, or one day, to the next."""
        raise NotImplementedError

    def row(self, item: T, width: int) -> Line:
        raise NotImplementedError

    def tabs(self) -> Sequence[str]:
        raise NotImplementedError

    def detail(self, item: T, tab: str) -> Iterable[Block]:
        raise NotImplementedError

    def empty(self) -> Iterable[Block]:
        """Why there is nothing to list, and what to do about it."""
        raise NotImplementedError

    def side(self, item: T) -> Iterable[Block]:
        return ()

    def is_heading(self, item: T) -> bool:
        return False

    def folds(self, item: T) -> bool:
        return False

    def advice(self) -> Sequence[Part]:
        """For the status row."""
        return ()

    def source(self) -> Source | None:
        """The file and line that the editor opens."""
        return None

    @property
    def entry(self) -> Entry | None:
        """The alert under the cursor."""
        return None

    @property
    def record(self) -> str | None:
        """The id of the record under the cursor."""
        return None

    @property
    def entries(self) -> Sequence[Entry]:
        """The alerts that a form would be about: on an event's row, all of them."""
        return [self.entry] if self.entry else ()

    def table(self) -> CellTable | None:
        """What the open tab shows, if its cells can be opened one by one."""
        return None

    @property
    def version(self) -> Version | None:
        return None

    @property
    def runs_as_it_stands(self) -> bool:
        """Whether a run from here measures the skill, and not one change to it."""
        return False

    def hints(self) -> Sequence[str]:
        return self.HINTS
