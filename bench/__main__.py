"""`make bench`: every measure, as a table and as JSON."""

import json
from importlib import import_module

import click
import psutil

from bench.figures import Figure, show

PARTS = (
    "serving",
    "tables",
    "spectators",
    "tournament",
    "clubs",
    "fairness",
    "secrecy",
    "ladder",
    "folding",
    "scale",
    "sizes",
    "search",
    "learning",
    "contest",
    "browser",
)


def measure(part):
    psutil.cpu_times_percent()
    yield from import_module(f"bench.{part}").measure()
    stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
    yield Figure(f"CPU that a virtual machine's host took away during {part}", stolen, "%")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(parts):
    """Run the given parts, or all of them, on an otherwise quiet machine. The last line is JSON."""
    figures = []
    for part in parts or PARTS:
        for figure in measure(part):
            show(figure)
            figures.append({"part": part, **figure._asdict()})
    click.echo(json.dumps(figures))


main()
