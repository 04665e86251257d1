"""The `workbench` command: finds a subcommand, loads only that, and reports errors in one line."""

import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from workbench.cli.options import repository_option
from workbench.model.errors import OutOfMemory, WorkbenchError
from workbench.model.process import decline_optional_imports
from workbench.text.safe import one_line

# command: "module in workbench.cli:function"
COMMANDS = {
    "open": "launch:open_library",
    "demo": "launch:demo",
    "scan": "scan:scan",
    "show": "show:show",
    "evals": "evals:evals",
    "run": "run:run",
    "runs": "run:runs",
    "init": "trust:init",
    "ack": "signing:ack",
    "dispute": "signing:dispute",
    "match": "signing:match",
    "accept": "signing:accept",
    "roadmap": "signing:roadmap",
    "exempt": "signing:exempt",
    "override": "signing:override",
    "act": "signing:act",
    "reject": "signing:reject",
    "endorse": "signing:endorse",
    "verdict": "signing:verdict",
    "revoke": "signing:revoke",
    "trust": "trust:trust",
    "backlog": "trust:backlog",
    "branches": "pulls:branches",
    "since": "pulls:since",
    "commit": "pulls:commit",
    "gate": "gate:gate",
    "workflow": "gate:workflow",
    "verify": "audit:verify",
    "log": "audit:log",
    "status": "audit:status",
    "doctor": "doctor:doctor",
    "cdi": "cdi:cdi",
    "contracts": "drift:contracts",
    "drift": "drift:drift",
    "completion": "completion:completion",
}
_EXPECTED = (WorkbenchError, OSError, MemoryError, click.ClickException)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands and cmd_name in COMMANDS:
            module, _, name = COMMANDS[cmd_name].partition(":")
            command = getattr(import_module(f"workbench.cli.{module}"), name)
            self.add_command(_with_repository_option(command), cmd_name)
        return self.commands.get(cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`workbench [PATH] [OPTIONS]` is short for `workbench open ...`."""
        first = args[2:3] if args[:1] == ["-C"] else args[:1]
        is_ours = bool(first) and first[0] in (*COMMANDS, "--version", *ctx.help_option_names)
        return super().parse_args(ctx, args if is_ours or ctx.resilient_parsing else ["open", *args])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (BrokenPipeError, click.exceptions.Exit, click.exceptions.NoArgsIsHelpError):
            raise  # click ends these itself
        except KeyboardInterrupt:
            sys.exit(130)
        except Exception as error:  # uncaught it exits 1, which from the gate means "needs a person"
            if os.environ.get("WORKBENCH_TRACEBACK") and not isinstance(error, _EXPECTED):
                sys.excepthook(type(error), error, error.__traceback__)
            click.echo(f"workbench: {one_line(_cause(error, ctx))}", err=True)
            sys.exit(2)


def _cause(error: Exception, context: click.Context) -> str:
    if isinstance(error, click.UsageError):
        return f"{error.format_message()} See `{(error.ctx or context).command_path} --help`."
    if isinstance(error, _EXPECTED):
        return str(OutOfMemory() if isinstance(error, MemoryError) else error)
    return f"internal error: {error!r}. Set WORKBENCH_TRACEBACK=1 to see where."


def _with_repository_option(command: click.Command) -> click.Command:
    if not any("-C" in parameter.opts for parameter in command.params):
        repository_option(command)
    for child in getattr(command, "commands", {}).values():
        _with_repository_option(child)
    return command


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="skill-workbench")
@repository_option
def workbench() -> None:
    """Review a library of agent skills.

    `workbench [PATH]` opens the terminal UI. The commands below offer the same to scripts and CI.
    """


def main() -> None:
    decline_optional_imports()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # the locale may not be UTF-8
    workbench(prog_name="workbench")
