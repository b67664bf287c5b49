"""Matches, ratings, results and the feed."""

from collections.abc import Iterator
from typing import Any, Literal

from cardshed.client.base import LONGEST_WAIT, Calls, segment
from cardshed.types import FeedItem, FeedPage, Leader, Profile, Result, View


class Ladder(Calls):
    def find_match(self, game: str, seats: int, **settings: Any) -> View:
        """Sit down at a waiting table that fits, or at a new one. Settings are `style`, `rated` and so on."""
        return self._call("POST", "/v1/matches", {"game": game, "seats": seats, **settings}, keyed=True)

    def profile(self, player_id: str) -> Profile:
        """Anyone's name, with their statistics and rating in each game."""
        return self._call("GET", f"/v1/players/{segment(player_id)}")

    def results(self, *, game: str | None = None) -> Iterator[Result]:
        """Of your finished games, newest first."""
        return self._connection.items("/v1/players/me/results", game=game)

    def result(self, id: str, *, wait: float | None = None) -> Result:
        """Of one game. It is written just after the game's end, so `wait` for it a few seconds."""
        return self._call("GET", f"/v1/players/me/results/{segment(id)}", wait=wait)

    def leaderboard(self, game: str, *, kind: Literal["person", "bot"] | None = None) -> Iterator[Leader]:
        return self._connection.items(f"/v1/leaderboards/{segment(game)}", kind=kind)

    def feed_page(
        self, cursor: str | None = None, *, wait: float | None = None, club: str | None = None
    ) -> FeedPage:
        """What happened in your games, or a `club`'s, after a cursor, as `items`. Keep its `next` to go on."""
        return self._call("GET", "/v1/feed", cursor=cursor, wait=wait, club=club)

    def feed(
        self, cursor: str | None = None, *, follow: bool = False, club: str | None = None
    ) -> Iterator[FeedItem]:
        """The feed's items up to now, oldest first. With `follow` it goes on for ever, as things happen."""
        while True:
            page = self.feed_page(cursor, wait=LONGEST_WAIT if follow else None, club=club)
            yield from page["items"]
            if not (follow or page["items"]):
                return
            cursor = page["next"]
