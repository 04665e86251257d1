"""What the merge gate says."""

from workbench.model.oversight import GateVerdict
from workbench.text.phrases import counted
from workbench.tui.document import Blocks, bullet, muted, text
from workbench.tui.spans import Styled


def headline(said: GateVerdict | None, briefly: bool = False) -> Styled:
    if said is None:
        return Styled("checking…", "muted")
    if said.only_uncommitted:
        return Styled("commit to pass" if briefly else said.headline, "warn")
    return Styled(
        said.headline.partition(":")[0] if briefly else said.headline, "bad" if said.exit_status else "good"
    )


def verdict(said: GateVerdict | None, commit_key: str) -> Blocks:
    yield text(Styled("Gate: ", "strong"), headline(said))
    if said is None:
        return
    if said.only_uncommitted:
        yield text(
            f"It counts only what is committed. {commit_key} commits {counted(said.uncommitted, 'record')}."
        )
    else:
        yield from map(bullet, said.reasons)
    if said.advisory:
        yield muted(f"Also {counted(said.advisory, 'advisory alert')}.")
