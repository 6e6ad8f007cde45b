"""A card's face as the answerer, whether it was typed or read from a situation file."""

from typing import Any

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.clauses import enterprise, extorting_diaz, headline, named_cards, partner, ties
from diaz_assist.core.model.questions import Question, Reply
from diaz_assist.core.rulebook.terms import Regime


def answer(question: Question[Any], face: CardFace) -> Reply | None:
    """The answer to `question`, if it is printed on `face`."""
    sides = [None if side == "none" else side for side in face.orientations]
    match question:
        case ties.ItsFace():
            return question.answered(face)
        case enterprise.EnterpriseIcons():
            return question.answered("only-revolt" if face.slave_revolt and not face.icons else face.icons)
        case partner.PartnerIcons():
            return question.answered("two-sided" if sides else face.icons)
        case partner.FirstOrientation():
            return question.answered(sides[0])
        case partner.SecondOrientation():
            return question.answered(sides[1])
        case headline.RestoresPax():
            return question.answered(face.regime is Regime.PAX)
        case headline.YourHeadlinesRegime() | named_cards.ItsOwnRegime() | extorting_diaz.YourTroopsRegime():
            return question.answered(face.regime)
    return None
