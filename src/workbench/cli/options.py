"""Options and output that commands share."""

import json
import sys
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

import click
import msgspec

from workbench.text.safe import visible, visible_json

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

_START = "workbench.start"
_HEAD = "workbench.head"
_ITEMS_AT_ONCE = 20


def _remember_start(context: click.Context, _: click.Parameter, path: Path | None) -> None:
    if path is not None:
        context.meta[_START] = path


def _remember_head(context: click.Context, _: click.Parameter, ref: str | None) -> None:
    context.meta[_HEAD] = ref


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
head_option: Decorator = click.option(
    "--head",
    metavar="REF",
    expose_value=False,
    callback=_remember_head,
    help="Look at REF without checking it out.",
)
results_option: Decorator = click.option(
    "--results",
    metavar="PATH",
    multiple=True,
    type=click.Path(path_type=Path),
    help="Also read the eval results in this folder.",
)


def view_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """`--base`, `--head`, `--worktree` and `--results`: what a scan looks at."""
    worktree = click.option("--worktree", is_flag=True, help="Include uncommitted edits.")
    return base_option(head_option(worktree(results_option(command))))


def format_option(*more: str) -> Decorator:
    return click.option(
        "--format", "output", type=click.Choice(["text", "json", *more]), default="text", show_default=True
    )


def start_path() -> Path:
    """The folder that `-C` names, before or after the subcommand, else the current one."""
    path: Path = click.get_current_context().meta.get(_START, Path())
    return path


def head_ref() -> str | None:
    """The ref that `--head` names; None for what is checked out."""
    ref: str | None = click.get_current_context().meta.get(_HEAD)
    return ref


def print_text(text: str) -> None:
    click.echo(visible(text))


def print_json(document: object) -> None:
    """Structs, dicts and lists, as UTF-8 whatever the locale."""
    _write([_indented(document), b"\n"])


def print_long_json(document: Mapping[str, object], key: str, items: Iterable[object]) -> None:
    """As if `items` were in the empty list under `key`, but only a few of them are in memory at a time."""
    name = f'\n  "{key}": ['.encode()
    before, _, after = _indented(document).partition(name)
    _write([before, name])
    remaining, separator = iter(items), b""
    while some := list(islice(remaining, _ITEMS_AT_ONCE)):
        # Within a second list they are indented as they will stand.
        _write([separator, _indented([some]).removeprefix(b"[\n  [").removesuffix(b"\n  ]\n]")])
        separator = b","
    _write([b"\n  " if separator else b"", after, b"\n"])


def _indented(document: object) -> bytes:
    try:
        return msgspec.json.format(visible_json(msgspec.json.encode(document)))
    except UnicodeEncodeError:  # a file name that is not UTF-8, which only an escape can carry
        return visible_json(json.dumps(msgspec.to_builtins(document), indent=2).encode())


def _write(pieces: list[bytes]) -> None:
    sys.stdout.flush()
    for piece in pieces:
        sys.stdout.buffer.write(piece)


def warn(text: str) -> None:
    click.echo(visible(f"workbench: {text}"), err=True)
