"""Clause `enterprise`: he keeps one only for a Prestige icon."""

from typing import Literal

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, WhichIcons
from diaz_assist.core.rulebook.terms import Kind

SECTION = "enterprise"


class EnterpriseIcons(WhichIcons[Literal["only-revolt"]], topic="enterprise-icons"):
    others = ("only-revolt",)


class KeepEnterprise(Order, action=Action.TABLEAU, varies_by="face.icons"):
    face: CardFace


class DiscardEnterprise(Order, action=Action.DISCARD): ...


def decide() -> Asking[KeepEnterprise | DiscardEnterprise]:
    icons = yield from EnterpriseIcons().ask()
    if icons == "only-revolt":
        return KeepEnterprise(CardFace(kind=Kind.ENTERPRISE, prestige={}, slave_revolt=True))
    if icons:
        return KeepEnterprise(CardFace(kind=Kind.ENTERPRISE, prestige=icons))
    return DiscardEnterprise()
