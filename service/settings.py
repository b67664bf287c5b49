"""What the operator chooses. The launcher hands it to its processes in the environment, out of sight of `ps`."""

import json
import os
from dataclasses import asdict, dataclass, field

VARIABLE = "CARDSHED_PROCESS_SETTINGS"
DAY = 86_400
SAFE_SETTINGS = {
    "maxmemory-policy": "noeviction",
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
}
"""Those with which Redis loses nothing that it has acknowledged."""


@dataclass(frozen=True)
class Settings:
    redis_url: str = field(repr=False)
    database_url: str = field(default="", repr=False)
    queue_url: str | None = field(default=None, repr=False)
    host: str = "127.0.0.1"
    port: int = 8000
    api_processes: int = 1
    rate_limits: bool = True
    limits: dict[str, int] = field(default_factory=dict)
    """Those that the operator has changed."""
    cors_origins: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ()
    access_log: bool = False
    data_dir: str | None = None
    """The private Redis's folder, if that is the store."""
    sign_up_key: str | None = field(default=None, repr=False)
    webhook: str | None = field(default=None, repr=False)
    webhook_secret: str | None = field(default=None, repr=False)

    def to_environment(self) -> dict[str, str]:
        return {VARIABLE: json.dumps(asdict(self))}

    @classmethod
    def from_environment(cls) -> "Settings":
        return cls(**json.loads(os.environ[VARIABLE]))
