"""The flags with which an operator changes what one caller may ask for."""

from cardshed.cli.options import flags, option

limit_options = flags(
    option("--no-rate-limits", is_flag=True, help="Lift the limits per player and address, for load tests."),
)
