"""`workbench doctor`."""

import click

from workbench.cli.options import format_option, print_json, print_text, start_path
from workbench.cli.signing import key_option
from workbench.model.errors import WorkbenchError
from workbench.model.oversight import Checkup
from workbench.model.records import CONFIG
from workbench.service.cache_checkup import cache_checkup
from workbench.service.doctor import agent_checkups, eval_checkups, proposed_settings
from workbench.service.library import Library
from workbench.service.review.audit import checkups
from workbench.text.safe import one_line


@click.command()
@key_option
@format_option()
def doctor(key: str | None, output: str) -> None:
    """Look for set-up problems, and show which evals were found and which agents are ready.

    Exits 2 if there is a problem; warnings do not count.
    """
    library = Library.open(start_path())
    found, settings = checkups(library, key), ""
    try:
        survey = library.survey(worktree=library.root is not None)
        found, settings = [*found, *eval_checkups(survey)], proposed_settings(survey)
    except WorkbenchError as error:
        found.append(Checkup("evals", "warning", error.cause, error.remedy))
    found += [cache_checkup(library), *agent_checkups()]
    if output == "json":
        print_json({"schema": 1, "checks": found, "settings": settings or None})
    else:
        for each in found:
            print_text(f"{each.state:8} {each.topic:9} {one_line(f'{each.message}. {each.remedy}')}")
        if settings:
            print_text(f"\nAdd to {CONFIG}:\n\n{settings.rstrip()}")
    if failed := [each.topic for each in found if each.state == "problem"]:
        raise WorkbenchError(f"the set-up has problems: {', '.join(failed)}", "The report gives each remedy.")
