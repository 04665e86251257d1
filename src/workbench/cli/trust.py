"""`workbench init`, `workbench backlog` and `workbench trust`."""

from collections.abc import Callable
from typing import Any

import click

from workbench.cli.options import format_option, print_json, print_text, start_path
from workbench.cli.signing import key_option, store_batch
from workbench.service.library import Library
from workbench.service.review import forge
from workbench.service.review.reviewers import TrustChange, initialise, sign_off_backlog, trusted_keys
from workbench.service.review.signers import identify
from workbench.text.safe import one_line


@click.command()
@click.option("--reviewer", metavar="NAME", required=True, help="The name that records will carry.")
@key_option
@click.option("--accept-backlog", is_flag=True, help="Sign off every existing alert in one record.")
@click.option("--workflow/--no-workflow", default=None, help="Add the gate to GitHub Actions.")
@click.option("--code-owner", metavar="OWNER", help="Give OWNER the workflow and trust files in CODEOWNERS.")
def init(
    reviewer: str, key: str | None, accept_backlog: bool, workflow: bool | None, code_owner: str | None
) -> None:
    """Create .review/ with the first trusted key, which is remembered."""
    library = Library.open(start_path())
    batch = initialise(
        library, reviewer, key, library.scan() if accept_backlog else None, None, bool(workflow), code_owner
    )
    store_batch(library, batch)
    print_text(f"{reviewer} is trusted with {batch.identity.key.public.fingerprint}.")
    if forge.WORKFLOW_PATH in batch.files:
        print_text(f"Wrote {forge.WORKFLOW_PATH}. Set the repository variable WORKBENCH_SOURCE for it.")
    elif workflow is None:
        print_text(f"To run the gate on GitHub, save `workbench workflow` as {forge.WORKFLOW_PATH}.")
    if code_owner is None:
        lines = forge.code_owner_lines(reviewer if forge.is_code_owner(reviewer) else "@OWNER")
        print_text("\n  ".join(["So that no change can switch the gate off, add to CODEOWNERS:", *lines]))


@click.command()
@click.option("--note", required=True, help="Why this history needs no review.")
@key_option
@format_option()
def backlog(note: str, key: str | None, output: str) -> None:
    """Sign off all history up to now. It never excuses an open change."""
    library = Library.open(start_path())
    identity = identify(library, key)
    store_batch(library, sign_off_backlog(library.scan(), identity, note), output)


@click.group()
def trust() -> None:
    """Change reviewers, or sign a change to trust or settings."""


def _change_options(command: Callable[..., Any]) -> Callable[..., Any]:
    base = click.option("--base", metavar="REF", help="Sign as a reviewer whom REF trusts; by default HEAD.")
    note = click.option("--note", help="Why. By default the record says what changed.")
    return key_option(base(note(format_option()(command))))


@trust.command()
@click.argument("name")
@click.argument("public_key", metavar="KEY")
@click.option("--runner", is_flag=True, help="The key can sign runs and nothing else.")
@_change_options
def add(name: str, public_key: str, runner: bool, output: str, **how: Any) -> None:
    """Trust KEY, a .pub file or its text, as NAME."""
    change = TrustChange(Library.open(start_path()), **how)
    store_batch(change.library, change.add(name, public_key, runner), output)


@trust.command()
@click.argument("name")
@click.option("--only", metavar="KEY", help="Remove this one of NAME's keys.")
@click.option("--revoke", is_flag=True, help="The key is compromised: what it signed stops counting.")
@_change_options
def remove(name: str, only: str | None, revoke: bool, output: str, **how: Any) -> None:
    """Stop trusting NAME. What they have signed stands."""
    change = TrustChange(Library.open(start_path()), **how)
    store_batch(change.library, change.remove(name, only, revoke), output)


@trust.command()
@_change_options
def sign(output: str, **how: Any) -> None:
    """Sign the trust files and settings as they stand."""
    change = TrustChange(Library.open(start_path()), **how)
    store_batch(change.library, change.as_edited(), output)


@trust.command("list")
@format_option()
def list_reviewers(output: str) -> None:
    """List the trusted keys."""
    keys = trusted_keys(Library.open(start_path()))
    if output == "json":
        print_json({"reviewers": keys})
        return
    for each in keys:
        print_text(
            f"{each.key}  {one_line(each.name)}{'  (runs only)' * each.runner}{'  (revoked)' * each.revoked}"
        )
