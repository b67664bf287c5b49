"""Keeping the projections up with the results. Any number of processes may do so at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from types import ModuleType
from typing import NamedTuple

from sqlalchemy import Table, bindparam, delete, select, tuple_

from cardshed.service.database.connection import Database, Transaction
from cardshed.service.ladder.projections import club_games, history, ratings, stats
from cardshed.service.ladder.projections.draft import BUILDS, Draft
from cardshed.service.ladder.results import START, Results

PROJECTIONS: dict[str, ModuleType] = {module.NAME: module for module in (history, ratings, stats, club_games)}
_PAGE = 256
_PURGED_AT_ONCE = 2_000
_OF_PROJECTION = select(BUILDS).where(BUILDS.c.projection == bindparam("name")).order_by(BUILDS.c.build)


class _Build(NamedTuple):
    projection: str
    build: int
    version: int
    number: int
    game_id: str


@dataclass
class Projections:
    database: Database
    results: Results

    def follow(self, name: str) -> Iterator[None]:
        """Take in the results that the build on show has not seen, yielding between the pages."""
        yield from self._advance((_builds(self.database, name) or [self._begin(name)])[0])

    def resume(self, name: str) -> Iterator[None]:
        """Do what a newer release needs, or a rebuild that was cut short has left."""
        builds = _builds(self.database, name) or [self._begin(name)]
        is_outdated = builds[-1].version < PROJECTIONS[name].VERSION
        yield from self._complete(self._begin(name) if is_outdated else builds[-1])

    def rebuild(self, name: str) -> Iterator[None]:
        """Take in every result again. Readers see the old rows until the new are whole."""
        yield from self._complete(self._begin(name))

    def _begin(self, name: str) -> _Build:
        with self.database.writing() as transaction:
            latest = max((one.build for one in _builds(transaction, name)), default=0)
            build = _Build(name, latest + 1, PROJECTIONS[name].VERSION, *START)
            transaction.add(BUILDS, [build._asdict()])
        return build

    def _complete(self, build: _Build) -> Iterator[None]:
        yield from self._advance(build)
        with self.database.writing() as transaction:
            transaction.run(
                delete(BUILDS).where(BUILDS.c.projection == build.projection, BUILDS.c.build < build.build)
            )
        yield from self.follow(build.projection)
        for table in PROJECTIONS[build.projection].TABLES:
            while self._purge_some(table, build.build):
                yield

    def _advance(self, build: _Build | None) -> Iterator[None]:
        """It ends early if a later build takes this one's place."""
        while build:
            results, (number, game_id) = self.results.after((build.number, build.game_id), _PAGE)
            if not results:
                return
            draft = Draft(self.database, build.build)
            PROJECTIONS[build.projection].project(results, draft)
            with self.database.writing() as transaction:
                stored = {one.build: one for one in _builds(transaction, build.projection)}.get(build.build)
                if stored == build:  # or the draft rests on rows that another process has changed since
                    draft.save(transaction)
                    stored = build._replace(number=number, game_id=game_id)
                    transaction.put(BUILDS, [stored._asdict()])
            if stored and len(results) < _PAGE and (stored.number, stored.game_id) >= (number, game_id):
                return
            build = stored
            yield

    def _purge_some(self, table: Table, before: int) -> bool:
        """Whether there are more rows of earlier builds."""
        keys, is_old = list(table.primary_key), table.c.build < before
        beyond = self.database.read(
            select(*keys).where(is_old).order_by(*keys).offset(_PURGED_AT_ONCE).limit(1)
        )
        with self.database.writing() as transaction:
            transaction.run(delete(table).where(tuple_(*keys) < tuple(beyond[0]) if beyond else is_old))
        return bool(beyond)


def _builds(source: Database | Transaction, name: str) -> list[_Build]:
    return [_Build(*row) for row in source.read(_OF_PROJECTION, name=name)]
