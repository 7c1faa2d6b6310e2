from contextlib import closing
from pathlib import Path

import click

from tutor.accounts.lifecycle import folded
from tutor.accounts.passwords import Passwords
from tutor.cli.data_option import data_option, prepared, unusable_as_errors
from tutor.rules.core.errors import Invalid
from tutor.store import accounts
from tutor.store.database import connect, writing
from tutor.store.folder import has_database, secret_key


@click.command("reset-password")
@click.argument("username")
@data_option
def command(username: str, data: Path) -> None:
    """Give an account a new password, and log it out everywhere."""
    with unusable_as_errors():
        if not has_database(data):
            raise click.ClickException(f"There is no site in {data}. Name its folder with --data.")
    with closing(connect(prepared(data))) as db:
        account = accounts.with_username(db, folded(username)) if username.isprintable() else None
        if account is None:
            raise click.ClickException(f"No account has the username {username!r}.")
        password = click.prompt("New password", hide_input=True, confirmation_prompt=True)
        try:
            password_hash = Passwords(secret_key(data)).hashed(password)
        except Invalid as error:
            raise click.ClickException(str(error)) from None
        with writing(db):
            accounts.set_password(db, account.learner_id, password_hash)
    click.echo(f"{account.username} has a new password.")
