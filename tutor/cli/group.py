"""The command line as click sees it."""

from importlib import import_module

import click

from tutor.cli import COMMANDS


class _Commands(click.Group):
    """Imports only the subcommand that is run, so that scoring never waits for Flask to load."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"tutor.cli.{cmd_name.replace('-', '_')}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mahjong-tutor")
def main() -> None:
    """Learn the rules of mahjong. With no command, this runs the site."""
