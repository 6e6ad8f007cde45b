"""Clause `sack`: his Enterprises cannot be Sacked."""

from diaz_assist.core.model.events import Action
from diaz_assist.core.model.orders import Order

SECTION = "sack"


class NoSacking(Order, action=Action.NOTHING): ...
