"""The server at a glance."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from cardshed.cli.admin.stores import on_store, store_and_queue_options
from cardshed.cli.admin.tables import json_option, print_json, print_table, shown

if TYPE_CHECKING:
    from cardshed.domain.moves import Json
    from cardshed.service.wiring import Services


@click.command()
@json_option
@on_store(store_and_queue_options, only_looks=True)
def status(services: "Services", database_problem: str | None, as_json: bool) -> None:
    """Show who is online, what is running and what the stores hold.

    If the database cannot be used, it shows the rest and exits with 1.
    """
    from cardshed.launch.checks import cause_in_words
    from cardshed.service.admin import overview
    from cardshed.service.outages import DatabaseDown

    facts = overview.redis_status(services) | overview.DATABASE_UNKNOWN
    if not database_problem:
        try:
            facts |= overview.database_status(services)
            services.database.prove_writable()
        except DatabaseDown as error:
            database_problem = (
                f"Cannot use {services.database.backend.name}, because {cause_in_words(error)}."
            )
    facts["database_up"] = not database_problem
    if as_json:
        print_json(facts)
    else:
        print_table([*_activity(facts), ("", ""), *_stores(facts)])
    if database_problem:
        raise click.ClickException(database_problem)


def _activity(facts: "Json") -> Iterator[tuple[str, str]]:
    processes, online = facts["api_processes"], facts["players_online"]
    names = ", ".join(shown(player["name"]) for player in facts["online"])
    others = online - len(facts["online"])
    yield "API processes", str(processes or "none running")
    yield "Workers", "running" if facts["workers_running"] else "none running"
    if facts["upgrading"]:
        yield (
            "Upgrade",
            "under way" if facts["workers_running"] else "unfinished, and goes on when a worker runs",
        )
    yield (
        "Players online",
        f"{online:,}" + (names and f": {names}") + (f" and {others:,} more" if others > 0 else ""),
    )
    yield "Open streams", _number(facts["open_streams"])
    yield "Games in play", f"{facts['games_in_play']:,}, with {facts['games_waiting']:,} waiting to begin"
    yield (
        "Tournaments in play",
        f"{facts['tournaments_in_play']:,}, with {facts['tournaments_waiting']:,} waiting to begin",
    )
    yield "Overdue turns", _number(facts["overdue_turns"])
    yield "Queued jobs", _number(facts["queued_jobs"])
    yield "Feed backlog", _number(facts["feed_backlog"])
    yield "Webhook backlog", _number(facts["webhook_backlog"])


def _stores(facts: "Json") -> Iterator[tuple[str, str]]:
    used, limit, keep_days = facts["redis_bytes"], facts["redis_limit_bytes"], facts["keep_days"]
    yield "Players", f"{facts['players']:,}, with {facts['players_banned']:,} banned"
    yield (
        "Finished games",
        f"{_number(facts['archived_games'])} archived, {facts['games_to_archive']:,} in Redis",
    )
    yield "Results", _number(facts["results"])
    yield (
        "Redis memory",
        _size(used) + (f" of {_size(limit)}" if limit else ", with no limit" if used else ""),
    )
    yield "Database", _size(facts["database_bytes"]) if facts["database_up"] else "down"
    yield "Idle tables", f"abandoned after {_days(facts['idle_days'])}"
    yield "Games are kept", f"for {_days(keep_days)}" if keep_days else "for ever"


def _number(count: int | None) -> str:
    return "unknown" if count is None else f"{count:,}"


def _size(size: int | None) -> str:
    return "unknown" if size is None else f"{size / 10**6:,.1f} MB"


def _days(days: float) -> str:
    return "1 day" if days == 1 else f"{days:g} days"
