"""Your player, and the devices that are signed in as them."""

from typing import Literal

from cardshed.client.base import Calls, segment
from cardshed.client.connection import bearer, given, read_json
from cardshed.types import Device, Player, PlayerWithToken, SignInCode

_ME = "/v1/players/me"


class Players(Calls):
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
        return self._become(read_json(self._line.send("POST", "/v1/players", bearer(sign_up_key), json=body)))

    def sign_in(self, code: str, *, device: str | None = None) -> PlayerWithToken:
        """Become the player who made this code on another device."""
        self.token = None
        return self._become(self._call("POST", "/v1/tokens", given(code=code, device=device), keyed=True))

    def replace_token(self) -> None:
        """Take a new `token`. The old one, and those of all other devices, stop working."""
        self._become(self._call("POST", f"{_ME}/token", {}, keyed=True))

    def me(self) -> Player:
        return self._call("GET", _ME)

    def rename(self, name: str) -> Player:
        return self._call("PATCH", _ME, {"name": name})

    def delete_player(self) -> None:
        """End your player for good."""
        self._line.json("DELETE", _ME)
        self.token = None

    def create_code(self) -> SignInCode:
        """A code for `sign_in` on another device. It works once, for ten minutes."""
        return self._call("POST", f"{_ME}/codes", {}, keyed=True)

    def devices(self) -> list[Device]:
        return list(self._line.items(f"{_ME}/tokens"))

    def sign_out(self, device_id: str) -> None:
        self._line.json("DELETE", f"{_ME}/tokens/{segment(device_id)}")

    def _become(self, player: PlayerWithToken) -> PlayerWithToken:
        self.token = player["token"]
        return player
