"""What follows from the outbox. All of it shares one hash tag, so that a script can write it with its position."""

from cardshed.service.redis import keys


def key(name: str) -> str:
    return f"{keys.PREFIX}{{ladder}}:{name}"
