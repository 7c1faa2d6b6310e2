from importlib import import_module

import click

from scripts.benchmark import NAMES


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names: tuple[str, ...]) -> None:
    """Run the named comparisons, or all of them. Fails if one misses its target."""
    missed = False
    for name in names or NAMES:
        for figure in import_module(f"scripts.benchmark.{name}").run():
            verdict = "met" if figure.met else "MISSED"
            click.echo(f"{figure.work}: {figure.measured} (target: {figure.target}; {verdict})")
            missed |= not figure.met
    raise SystemExit(missed)


if __name__ == "__main__":
    main()
