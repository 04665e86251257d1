"""Options and output that commands share."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import msgspec

from workbench.text.safe import visible

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

_START = "workbench.start"


def _remember_start(context: click.Context, _: click.Parameter, path: Path | None) -> None:
    if path is not None:
        context.meta[_START] = path


repository_option: Decorator = click.option(
    "-C",
    "start",
    metavar="PATH",
    type=click.Path(path_type=Path),
    expose_value=False,
    callback=_remember_start,
    help="Work on the repository at PATH.",
)
base_option: Decorator = click.option(
    "--base", metavar="REF", help="Treat the net change since REF as one version per skill."
)
results_option: Decorator = click.option(
    "--results",
    metavar="PATH",
    multiple=True,
    type=click.Path(path_type=Path),
    help="Also read the eval results in this folder.",
)


def view_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """`--base`, `--worktree` and `--results`: what a scan looks at."""
    worktree = click.option("--worktree", is_flag=True, help="Include uncommitted edits.")
    return base_option(worktree(results_option(command)))


def format_option(*more: str) -> Decorator:
    return click.option(
        "--format", "output", type=click.Choice(["text", "json", *more]), default="text", show_default=True
    )


def start_path() -> Path:
    """The folder that `-C` names, before or after the subcommand, else the current one."""
    path: Path = click.get_current_context().meta.get(_START, Path())
    return path


def print_text(text: str) -> None:
    click.echo(visible(text))


def print_json(document: object) -> None:
    """Structs, dicts and lists, as UTF-8 whatever the locale."""
    try:
        encoded = msgspec.json.format(msgspec.json.encode(document))
    except UnicodeEncodeError:  # a file name that is not UTF-8, which only an escape can carry
        encoded = json.dumps(msgspec.to_builtins(document), indent=2).encode()
    sys.stdout.flush()
    sys.stdout.buffer.write(encoded + b"\n")


def warn(text: str) -> None:
    click.echo(visible(f"workbench: {text}"), err=True)
