"""Committing the reviewer's records, and nothing else, after a confirmation."""

import asyncio
from collections import Counter
from functools import partial
from posixpath import dirname

from workbench.model.oversight import CommitPlan
from workbench.model.records import RECORDS_FOLDER
from workbench.model.runs import RUNS_FOLDER
from workbench.service.review.publishing import commit_records, plan_commit
from workbench.text.phrases import counted
from workbench.tui.document import BLANK, Blocks, field, heading, indented, text
from workbench.tui.screens.asking import YES, Confirmation, Offer, Proposal
from workbench.tui.shell import Shell
from workbench.tui.spans import Styled


async def offer_commit(app: Shell, to_base: bool = False) -> None:
    client, report = app.session.client, app.session.findings.report
    view = client.request

    async def propose() -> Proposal:
        plan = await asyncio.to_thread(
            lambda: plan_commit(client.open(), report, view.base, view.head, to_base)
        )
        keys: dict[str, Offer] = {YES: ("commit", partial(_commit, app, plan))}
        if view.base and not plan.to_base:
            keys["B"] = "to the base instead", partial(offer_commit, app, to_base=True)
        return Proposal(partial(_described, plan), keys)

    await app.push_screen(Confirmation("Commit the records", client.path.name, propose))


async def _commit(app: Shell, plan: CommitPlan) -> None:
    commit = await asyncio.to_thread(lambda: commit_records(app.session.client.open(), plan))
    view = app.session.client.request
    if plan.to_base and view.base != plan.branch:  # a remote's ref has not moved: its local branch has
        app.loader.open_view(plan.branch, view.head)
    elif not plan.to_base and view.head not in (None, plan.branch):
        app.loader.open_view(view.base, plan.branch)
    else:
        await app.loader.reload_review(None if plan.to_base else commit)
    app.session.push = plan.push
    onward = f" To publish it: {plan.push}" * bool(plan.push)
    app.say(f"Committed {commit[:7]} to {plan.branch}.{onward}", "good")


def _described(plan: CommitPlan) -> Blocks:
    yield text(
        Styled(f"One commit of {counted(len(plan.paths), 'file')} on {plan.branch}.", "strong"),
        " Nothing else is touched.",
    )
    if plan.to_base:
        yield text("It goes to the base, where the records settle the change when that arrives.")
    yield BLANK
    yield field("Message", plan.message.strip())
    yield field(
        "Then",
        Styled(plan.push, "accent") if plan.push else Styled("There is no remote to push to.", "muted"),
    )
    yield heading("Files")
    folders = Counter(
        folder for path in plan.paths if (folder := dirname(path)) in (RECORDS_FOLDER, RUNS_FOLDER)
    )
    yield from (indented(path) for path in plan.paths if dirname(path) not in folders)
    yield from (
        indented(f"{folder}/  ", Styled(counted(count, "file"), "muted")) for folder, count in folders.items()
    )
