"""Clause `enterprise`: he keeps one only for a Prestige icon."""

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model.events import Action
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, Look

SECTION = "enterprise"


class EnterpriseIcons(Look, facts="prestige slave_revolt", varies_by="last_fact"):
    def lacking(self, face: CardFace) -> list[str]:
        return [] if face.icons or face.slave_revolt else super().lacking(face)


class KeepEnterprise(Order, action=Action.TABLEAU, varies_by="face.icons"):
    face: CardFace


class DiscardEnterprise(Order, action=Action.DISCARD): ...


def decide() -> Asking[KeepEnterprise | DiscardEnterprise]:
    face = yield from EnterpriseIcons().ask()
    return KeepEnterprise(face) if face.icons or face.slave_revolt else DiscardEnterprise()
