"""Lending the terminal to another program: an editor, or ssh-keygen asking for a passphrase."""

import signal
import sys
import termios
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from textual.app import App, SuspendNotSupported

from workbench.model.errors import WorkbenchError


@contextmanager
def interrupts_ignored() -> Iterator[None]:
    """Children inherit this, so Ctrl+C in a program that has the terminal spares our readers of git."""
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def with_terminal(app: App[Any], work: Callable[[], object]) -> None:
    """Ctrl+C stops only the other program, and what it did not read never reaches the app as keys."""
    failure: Exception | None = None
    usual = signal.signal(signal.SIGINT, lambda *_: None)  # unlike ignoring it, not inherited
    try:
        with app.suspend():
            try:
                work()
            except Exception as error:  # caught inside, or Textual would not take the terminal back
                failure = error
            with suppress(termios.error, OSError, ValueError):
                termios.tcflush(sys.__stdin__ or 0, termios.TCIFLUSH)
    except SuspendNotSupported:
        raise WorkbenchError("this terminal cannot be handed to another program") from None
    finally:
        signal.signal(signal.SIGINT, usual)
    if failure:
        raise failure
