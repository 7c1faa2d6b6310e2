from pathlib import Path

import click

from tutor.cli.data_option import data_option, unusable_as_errors
from tutor.store.folder import restore


@click.command("restore")
@click.argument("folder", type=click.Path(path_type=Path))
@data_option
def command(folder: Path, data: Path) -> None:
    """Put the backup in FOLDER back. Stop the site first."""
    with unusable_as_errors():
        kept = restore(folder, data)
    click.echo(f"Restored {data}." + (f" What was there before is in {kept}" if kept else ""))
