"""Running a version's cases: the plan, the choice of a program, and the start."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from workbench.model.findings import Version
from workbench.model.history import UNCOMMITTED
from workbench.service.messages import Failed, JobRequest, PlanDone, RunOrder
from workbench.tui.document import BLANK, Blocks, field, muted, text
from workbench.tui.screens.asking import YES, Confirmation, Proposal, Question
from workbench.tui.screens.main import MainScreen
from workbench.tui.screens.overlay import Choice, Picker
from workbench.tui.session import version_key
from workbench.tui.spans import Styled

_LABEL = 9  # the plan's lines begin with a label this wide
_COMMAND_ADVICE = (
    "A shell runs it in a sandbox, once for each arm and trial. $WORKBENCH_SKILL is the skill's folder, "
    "$WORKBENCH_CASES lists the cases wanted, and results belong in $WORKBENCH_OUT."
)


class RunOffer:
    """For the version under the cursor. Nothing runs until the reviewer has seen the plan."""

    def __init__(self, main: MainScreen, without: str | None = None) -> None:
        assert main.pane.version is not None
        self._pane, self._shell, self._version = main.pane, main.shell, main.pane.version
        self._view = _view_of(main.shell.session.client.request, self._version, main.pane.runs_as_it_stands)
        self._order = RunOrder(self._version.path, without)

    async def show(self) -> None:
        title = "Try a prompt" if self._order.prompt else "Run the cases"
        await self._shell.push_screen(
            Confirmation(title, f"{self._version.skill} {self._version.label}", self._plan)
        )

    async def ask_for_prompt(self) -> None:
        async def typed(prompt: str) -> None:
            self._order = replace(self._order, prompt=prompt)
            await self.show()

        advice = (
            f"An agent is given it with the old and the new {self._version.skill}, to see which takes it."
        )
        await self._shell.push_screen(Question("Try a prompt", "Prompt", advice, typed))

    @property
    def _request(self) -> JobRequest:
        runner = self._shell.session.runner
        return replace(self._view, order=replace(self._order, command=runner.command, agent=runner.agent))

    async def _plan(self) -> Proposal:
        plan = await self._shell.session.client.answer(replace(self._request, job="plan"))
        other = {"r": ("another program", self._choose_runner)}
        if isinstance(plan, Failed):
            return Proposal(lambda: [text(Styled(str(plan.error), "bad"))], other)
        assert isinstance(plan, PlanDone)
        if plan.no_sandbox:
            return Proposal(
                partial(_no_sandbox, plan.no_sandbox), {"N": ("do without one", self._do_without_sandbox)}
            )
        if plan.needs_runner:
            return Proposal(
                partial(_no_runner, bool(self._order.prompt)), {"r": ("choose one", self._choose_runner)}
            )
        return Proposal(
            partial(_described, plan.lines),
            {YES: ("show results" if plan.settled else "run", self._start), **other},
        )

    def _start(self) -> None:
        self._shell.loader.cases.start(replace(self._request, job="run"), version_key(self._version))
        self._pane.show_tab("Runs")

    async def _choose_runner(self) -> None:
        from workbench.running.agents.registry import agent_names

        choices = [
            Choice(name, "agent", partial(self._use, RunOrder("", agent=name))) for name in agent_names()
        ]
        command = Choice("the library's own eval command", "", self._ask_for_command)
        await self._shell.push_screen(
            Picker("Run with", choices if self._order.prompt else [command, *choices])
        )

    async def _ask_for_command(self) -> None:
        def typed(command: str) -> object:
            return self._use(RunOrder("", command=command))

        earlier = self._shell.session.runner.command or ""
        await self._shell.push_screen(
            Question("Run with a command", "Command", _COMMAND_ADVICE, typed, earlier)
        )

    async def _do_without_sandbox(self) -> None:
        self._order = replace(self._order, no_sandbox=True)  # for this run alone
        await self.show()

    async def _use(self, runner: RunOrder) -> None:
        self._shell.session.runner = runner
        await self.show()


def _view_of(view: JobRequest, version: Version, as_it_stands: bool) -> JobRequest:
    """In history, a change is its commit against that commit's parent."""
    if view.base or as_it_stands:
        return view
    if version.commit == UNCOMMITTED:
        return replace(view, base="HEAD")
    base = None if version.kind == "created" else f"{version.commit}^"
    return replace(view, base=base, head=version.commit, worktree=False)


def _described(lines: Sequence[str]) -> Blocks:
    yield from (field(line[:_LABEL].strip(), line[_LABEL:]) for line in lines)
    yield BLANK
    yield muted("A run executes the skill's instructions. It goes on in the background.")


def _no_sandbox(cause: str) -> Blocks:
    yield text(Styled("There is no sandbox: ", "bad"), f"{cause}.")
    yield muted("Without one, the change can read and write your files, your keys among them.")


def _no_runner(for_prompt: bool) -> Blocks:
    yield text(
        "Only an agent can show whether a skill takes a prompt."
        if for_prompt
        else "No program is named to run the cases."
    )
    yield muted(
        "A choice made here lasts until you quit. To keep one, put it in run.yaml, beside terminal.yaml."
    )
