"""`workbench completion`."""

import click
from click.shell_completion import get_completion_class


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the completion script for a shell."""
    if completer := get_completion_class(shell):
        click.echo(completer(context.find_root().command, {}, "workbench", "_WORKBENCH_COMPLETE").source())
