"""Your player, and the devices that are signed in as them."""

from typing import Literal
from uuid import uuid4

from cardshed.client.base import Calls, Json, segment
from cardshed.client.connection import bearer, given, read_json
from cardshed.types import Device, Player, PlayerWithToken, SignInCode, WorkingCode

_ME = "/v1/players/me"


class Players(Calls):
    _unanswered_key: str | None = None

    def create_player(
        self,
        name: str,
        *,
        kind: Literal["person", "bot"] | None = None,
        device: str | None = None,
        sign_up_key: str | None = None,
    ) -> PlayerWithToken:
        """Become a new player. Keep `token` to come back as them."""
        body = given(name=name, kind=kind, device=device)
        return self._become(
            read_json(self._connection.send("POST", "/v1/players", bearer(sign_up_key), json=body))
        )

    def sign_in(
        self, code: str, *, device: str | None = None, idempotency_key: str | None = None
    ) -> PlayerWithToken:
        """Become the player who made this sign-in code or recovery code. If it is refused, `token` stays."""
        return self._ask_for_token("/v1/tokens", given(code=code, device=device), idempotency_key)

    def replace_token(self, *, idempotency_key: str | None = None) -> None:
        """Take a new `token`. The old one, those of all other devices and all your codes stop working."""
        self._ask_for_token(f"{_ME}/token", {}, idempotency_key)

    def me(self) -> Player:
        return self._call("GET", _ME)

    def rename(self, name: str) -> Player:
        return self._call("PATCH", _ME, {"name": name})

    def delete_player(self) -> None:
        """End your player for good."""
        self._connection.json("DELETE", _ME)
        self.token = None

    def create_code(self, *, lasting: bool = False) -> SignInCode:
        """A code for `sign_in` on another device. It works once, for ten minutes.

        A `lasting` one is your recovery code. It works any number of times, and replaces the one that you had.
        """
        return self._call("POST", f"{_ME}/codes", {"lasting": True} if lasting else {}, keyed=True)

    def codes(self) -> list[WorkingCode]:
        """When and where your codes that still work were made."""
        return list(self._connection.items(f"{_ME}/codes"))

    def devices(self) -> list[Device]:
        return list(self._connection.items(f"{_ME}/tokens"))

    def sign_out(self, device_id: str) -> None:
        self._connection.json("DELETE", f"{_ME}/tokens/{segment(device_id)}")

    def _ask_for_token(self, path: str, body: Json, key: str | None) -> PlayerWithToken:
        """A key is used until it has brought a token, so calling again gets a reply that was lost."""
        self._unanswered_key = key = key or self._unanswered_key or uuid4().hex
        player = self._become(
            read_json(self._connection.send("POST", path, {"Idempotency-Key": key}, json=body))
        )
        self._unanswered_key = None
        return player

    def _become(self, player: PlayerWithToken) -> PlayerWithToken:
        self.token = player["token"]
        return player
