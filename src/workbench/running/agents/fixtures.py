"""The files that a case gives the agent. Only what it names as input: any other file may hold an answer."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass

from workbench.evals import values
from workbench.evals.paths import may_hold_evals
from workbench.evals.reader import read_eval_file
from workbench.evals.values import Row, dig, first, listed, mapping, text
from workbench.evals.yardstick import definition_of
from workbench.evals.yardstick.definition import mentions
from workbench.model.errors import Unreadable
from workbench.model.evals import Case
from workbench.running.agents.configuration import configures_agent
from workbench.running.agents.work import NotConfirmed
from workbench.running.backend import Trial

_LISTS = (
    *(("files",), ("fixtures",), ("input_files",), ("setup", "files"), ("environment", "files")),
    *(("inputs", "files"), ("context", "add_dirs")),
)
# A case with one of these is more than a prompt and some files.
_STAGING = (
    *(("setup", "commands"), ("environment", "commands"), ("environment", "git"), ("pre_run",), ("vars",)),
    *(("environment", "mcpServers"), ("simulation",), ("context", "scaffold_script")),
)
_CONVERSATIONS = ("turns", "messages")


@dataclass(frozen=True)
class Fixture:
    source: str = ""  # a file or folder, as the case writes it
    place: str | None = None  # in the working folder, where the case says
    content: str | None = None  # when the case holds it


def fixtures_of(case: Case) -> list[Fixture]:
    """Raises `NotConfirmed` if the case needs more than files."""
    fields = definition_of(case).fields
    if "body" in fields:
        raise NotConfirmed("it is a test written as code, which needs the suite's own runner")
    if not case.input.strip():
        raise NotConfirmed("it has no prompt")
    if staging := next((path for path in _STAGING if dig(fields, *path)), None):
        raise NotConfirmed(f"its field {'.'.join(staging)} needs the suite's own runner")
    if any(len(listed(fields.get(name))) > 1 for name in _CONVERSATIONS):
        raise NotConfirmed("it is a conversation, and an agent is given one prompt")
    found = [_fixture(entry) for path in _LISTS for entry in _entries(dig(fields, *path))]
    found += [_template(mapping(entry)) for entry in listed(dig(fields, "sandbox", "template_sources"))]
    if values.is_set(dig(fields, "setup", "copy_test_files")):
        found.append(Fixture(".", "."))
    for fixture in found:
        if fixture.place is not None:
            _require_harmless(fixture.place)
    return found


def input_files(case: Case, trial: Trial) -> dict[str, bytes]:
    """Contents by path in the working folder."""
    fixtures = fixtures_of(case)
    suite = posixpath.dirname(trial.case_paths.get(case.id, ""))
    # A prompt may name a fixture that its case does not list. What a check names too may be the answer.
    unlisted = [Fixture(name) for name in case.files if name in case.input and not mentions(case, name)]
    files = {}
    for fixture in [*unlisted, *fixtures]:
        if fixture.content is not None:
            files[_require_harmless(fixture.place or "")] = fixture.content.encode(errors="replace")
        elif found := _find(fixture.source, (suite, trial.folder, f"{suite}/fixtures", ""), trial):
            files |= {
                _require_harmless(posixpath.join(place, below)): trial.export[path]
                for below, path in found.items()
                if not _is_withheld(path, case, trial)
                for place in _places(fixture, case.input)
            }
        elif fixture in fixtures:
            raise NotConfirmed(f"its fixture {fixture.source} is not in the repository")
    return files


def _entries(value: object) -> list[object]:
    if isinstance(value, dict):
        return [{"path": path, "content": content} for path, content in value.items()]
    return [*listed(value)] or ([value] if value else [])


def _fixture(entry: object) -> Fixture:
    row = mapping(entry)
    source, place = text(first(row, "source", "src")), text(first(row, "dest", "path", "name"))
    if place and isinstance(row.get("content"), str):
        return Fixture(place=place, content=row["content"])
    if source:
        return Fixture(source, place)
    if source := text(entry) or place:
        return Fixture(source)
    raise NotConfirmed("one of its fixtures has no path")


def _template(source: Row) -> Fixture:
    if source.get("type") != "template_dir" or not (path := text(source.get("path"))):
        raise NotConfirmed("its template needs the suite's own runner")
    return Fixture(path, text(source.get("mount_point")) or ".")


def _find(source: str, folders: tuple[str, ...], trial: Trial) -> dict[str, str]:
    """The repository's paths, by their path below `source`, from the first of the folders that has it."""
    for folder in folders:
        path = posixpath.normpath(posixpath.join(folder, source))
        if path in trial.export:
            return {"": path}
        prefix = "" if path == "." else f"{path}/"
        if found := {each.removeprefix(prefix): each for each in trial.export if each.startswith(prefix)}:
            return found
    return {}


def _places(fixture: Fixture, prompt: str) -> Iterator[str]:
    """Where the case says, or else as written, and under its bare name too if the prompt uses that."""
    if fixture.place is not None:
        yield fixture.place
        return
    path = re.sub(r"^(\.\./|/)+", "", posixpath.normpath(fixture.source))
    yield path
    if re.search(rf"(?<![\w/.-]){re.escape(posixpath.basename(path))}(?![\w-])", prompt):
        yield posixpath.basename(path)


def _is_withheld(path: str, case: Case, trial: Trial) -> bool:
    """A folder of fixtures may also hold suites, graders and results."""
    graders = (material.path for material in case.materials if material.role != "fixture")
    if path in graders or path in trial.case_paths.values() or path.startswith(".review/"):
        return True
    try:
        return may_hold_evals(path) and read_eval_file(path, trial.export[path]) is not None
    except Unreadable:
        return True


def _require_harmless(place: str) -> str:
    path = posixpath.normpath(place)
    if path.startswith("/") or ".." in path.split("/") or "\0" in path:
        raise NotConfirmed(f"its fixture {place} would lie outside the working folder")
    if configures_agent(path):
        raise NotConfirmed(f"its fixture {path} would configure the agent")
    return path
