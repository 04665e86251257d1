"""`workbench [PATH]` and `workbench demo`: the ways into the terminal UI."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from workbench.cli.options import head_ref, print_text, start_path, view_options

_SAMPLE_MARK = "sample-history.yaml"

theme_option = click.option("--theme", metavar="NAME", help="Use this theme.")


@click.command("open")
@click.argument("path", required=False, type=click.Path(path_type=Path))
@view_options
@theme_option
def open_library(path: Path | None, **options: Any) -> None:
    """Open the terminal UI on a library. The word `open` may be left out."""
    folder = start_path() / (path or "")
    if folder.resolve().name == "sample_repo" and ((folder / _SAMPLE_MARK).is_file() or not folder.exists()):
        _open_sample_copy(options)
    else:
        _run(folder, options)


@click.command()
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
@theme_option
def demo(folder: Path | None, **options: Any) -> None:
    """Build the sample library and open it. Without DIR it is removed afterwards."""
    if folder is None:
        _open_sample_copy(options)
        return
    from workbench.service.demo import build_sample

    build_sample(folder)
    if sys.stdin.isatty() and sys.stdout.isatty():
        _run(folder, options)
    else:
        print_text(f"Built the sample library in {folder}")


def _open_sample_copy(options: dict[str, Any]) -> None:
    from workbench.service.demo import build_sample

    with TemporaryDirectory(prefix="workbench-") as scratch:
        os.environ.update(XDG_CACHE_HOME=scratch, XDG_STATE_HOME=scratch)  # so that nothing outlives the copy
        folder = Path(scratch).resolve() / "sample_repo"
        build_sample(folder)
        _run(folder, options)


def _run(folder: Path, options: dict[str, Any]) -> None:
    from workbench.tui.launch import run

    run(folder, head=head_ref(), **options)
