"""`cardshed example`."""

from pathlib import Path

import click

_PACKAGE = Path(__file__).resolve().parents[1]
_FOLDERS = (_PACKAGE / "examples", _PACKAGE.parent / "examples")
"""Where a wheel has them, and where a checkout does."""


@click.command()
@click.argument("name")
def example(name: str) -> None:
    """Copy an example program to the current folder.

    `cardshed example learner` gives learner.py, which trains a bot for Tiến Lên.
    """
    examples = {file.stem: file for file in sorted(next(filter(Path.is_dir, _FOLDERS)).glob("*.py"))}
    if not (source := examples.get(name.removesuffix(".py"))):
        raise click.BadParameter(f"choose one of {', '.join(examples)}", param_hint="NAME")
    try:
        with open(source.name, "xb") as copy:
            copy.write(source.read_bytes())
    except FileExistsError:
        raise click.ClickException(
            f"This folder already has a {source.name}, which was left as it is."
        ) from None
    except OSError as error:
        raise click.FileError(source.name, error.strerror) from None
    click.echo(f"Wrote {source.name}. Its first lines say how to run it.")
