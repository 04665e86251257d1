"""The forms that come before a first signature: setting up review, and naming a key."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from workbench.model.errors import WorkbenchError
from workbench.model.review import FieldError, FormField
from workbench.review.keys import read_key
from workbench.service.review import reviewers, signers
from workbench.service.review.chosen_key import remember_key
from workbench.text.phrases import counted
from workbench.tui.document import BLANK, Blocks, muted, text
from workbench.tui.forms.form import Form
from workbench.tui.forms.inputs import FormInput, Offers, OneOf, TextInput, Tickable
from workbench.tui.screens.overlay import Choice, Picker
from workbench.tui.shell import Shell
from workbench.tui.spans import Styled

_REVIEWER = FormField("reviewer", "Your name", "A name or an address. Every record will carry it.")
_KEY = FormField("key", "SSH key", "A private key, or the .pub file of one in your agent.")
_FOUND = FormField("found", "Keys found", "Tick one to use it.", required=False)
_BACKLOG = FormField("backlog", "Backlog", "The alerts that were raised before today.", "choice")
_WORKFLOW = FormField("workflow", "CI workflow", "It runs the gate on every pull request.", "choice")
_OWNER = FormField(
    "owner", "Code owner", "Such as @team: CODEOWNERS gives them the keys and the workflow.", required=False
)


class SetupForm(Form):
    """`workbench init`, in place. `then` is what the reviewer was about to do."""

    title = "Set up review"

    def __init__(self, app: Shell, then: Callable[[], Awaitable[None]] | None = None) -> None:
        super().__init__(app)
        self._then = then
        client = app.session.client
        self.subtitle = client.path.name
        self._is_whole_history = not (client.request.base or client.request.worktree or client.request.head)
        alerts = counted(len(app.session.findings.waiting), "alert") if self._is_whole_history else "alerts"
        self._name = TextInput(_REVIEWER, client.library.require_repository().config("user.email") or "")
        self._key = TextInput(_KEY, app.session.key or "")
        self._found: Sequence[FormInput] = ()
        self._workflow = OneOf(_WORKFLOW, {"no": "not now", "yes": "add the gate to GitHub Actions"}, "no")
        self._owner = TextInput(_OWNER)
        self._backlog = OneOf(
            _BACKLOG, {"open": "leave it open", "accept": f"sign off the {alerts} in history"}, "open"
        )

    def context(self) -> Blocks:
        yield text(Styled("This library has no reviewers yet. You will be the first.", "strong"))
        yield BLANK
        yield text(
            "Every answer and decision is a record, signed with your SSH key. This creates .review/, "
            "which lists the trusted keys and holds the records. It is committed like any other folder."
        )
        yield BLANK
        yield text("Signing off the backlog settles every alert so far in one record, so only new ones wait.")
        yield BLANK
        yield muted("With no key yet, make one: ssh-keygen -t ed25519")

    def inputs(self) -> Sequence[FormInput]:
        return [self._name, self._key, *self._found, self._workflow, self._owner, self._backlog]

    def faults(self) -> Sequence[FieldError]:
        name = self._name.value.strip()
        faults = (
            [] if reviewers.is_plain_name(name) else [FieldError("reviewer", "give a name or an address")]
        )
        return faults + ([] if self._key.value.strip() else [FieldError("key", "key is missing")])

    async def complete(self) -> None:
        if keys := await asyncio.to_thread(_keys_at_hand, self.app):
            self._found = [Offers(_FOUND, keys, self._key, single=True)]
            if len(keys) == 1 and not self._key.value:
                self._key.write(keys[0].value)

    def prepare(self) -> signers.Batch:
        session = self.app.session
        library, backlog = session.client.open(), None
        if self._backlog.value == "accept":
            backlog = session.findings.report if self._is_whole_history else library.scan()
        name, key = self._name.value.strip(), self._key.value.strip()
        return reviewers.initialise(
            library,
            name,
            key,
            backlog,
            session.clock(),
            self._workflow.value == "yes",
            self._owner.value.strip() or None,
        )

    async def signed(self) -> None:
        _use(self.app, self._key.value.strip())
        if self._then:
            await self._then()


async def choose_key(app: Shell) -> None:
    """For a reviewer whose key is neither git's `user.signingkey` nor in an agent."""
    keys = await asyncio.to_thread(_key_files)
    choices = [Choice(key.label, key.detail[:24], partial(_use, app, key.value)) for key in keys]
    usual = Choice("git's user.signingkey, else the SSH agent", "default", lambda: _use(app, None))
    await app.push_screen(Picker("Sign with", [usual, *choices]))


def _use(app: Shell, key: str | None) -> None:
    app.session.key = key
    remember_key(app.session.client.library, read_key(key) if key else None)
    app.save_place()
    app.loader.identify()


def _keys_at_hand(app: Shell) -> list[Tickable]:
    """Git's signing key or else those of the agent, then the files in ~/.ssh; each key once."""
    found = {item.detail: item for item in _key_files()}
    with suppress(WorkbenchError):
        for key in signers.candidate_keys(app.session.client.open()):
            name = key.public.fingerprint
            found.setdefault(name, Tickable(key.file or key.public.line, key.file or "in your agent", name))
    return list(found.values())


def _key_files() -> list[Tickable]:
    found = []
    for path in sorted(Path.home().glob(".ssh/*.pub")):
        with suppress(WorkbenchError):
            name = f"~/.ssh/{path.name}"
            found.append(Tickable(name, name.removesuffix(".pub"), read_key(path).public.fingerprint))
    return found
