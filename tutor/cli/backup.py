from pathlib import Path

import click

from tutor.cli.data_option import data_option, unusable_as_errors
from tutor.store.folder import take_backup


@click.command("backup")
@click.argument("folder", type=click.Path(path_type=Path), required=False)
@data_option
def command(folder: Path | None, data: Path) -> None:
    """Copy a site's data, even while it runs.

    The copy goes into FOLDER, or else into a new folder under DIR/backups.
    """
    with unusable_as_errors():
        click.echo(f"Backed up to {take_backup(data, folder)}")
