"""Who sits with whom in one stage. The same input always gives the same seating.

An entrant's *place* is their index in the order, and there is a *chair* for each place. The format's
*plan* groups the chairs into tables, with a chair on its own for a bye. Everyone takes the chair of their
place, unless moving saves *repeats*: the earlier meetings of all the pairs who share a table.
"""

from cardshed.domain.tournament.seating.plans import FORMATS, KNOCKOUT, ROTATION, SWISS, table_sizes
from cardshed.domain.tournament.seating.stage import Seating, seat

__all__ = ["FORMATS", "KNOCKOUT", "ROTATION", "SWISS", "Seating", "seat", "table_sizes"]
