"""Random lines, put together from the phrases of a question's own forms. Every name is made up."""

from diaz_assist.language import forms
from diaz_assist.language.forms import elements_of, own_slots

NAMES = "Cielo", "Luna Vieja", "Aurora"


def any_line(dice, all_forms):
    """It has the right shape, but may well contradict itself or the table."""
    form = dice.choice([each for each in all_forms if each.starts_line])
    return ", ".join(filter(None, any_phrases(dice, form, most=3)))


def any_phrases(dice, form, most):
    """No two speak of the same slot."""
    has_lead = form.leads and (form.needs_lead or dice.random() < 0.5)
    lead = [dice.choice(form.leads)] if has_lead else []
    kind = [each for each in form.phrases if form.needs and form.slots_of(each) == {"kind"}][:1]
    chosen = lead or kind
    for phrase in dice.sample(form.phrases, min(len(form.phrases), dice.randint(0, most))):
        if all(form.slots_of(phrase).isdisjoint(form.slots_of(each)) for each in chosen):
            chosen.append(phrase)
    return [written(dice, each.pattern, form.holes) for each in chosen]


def written(dice, pattern, holes):
    elements = [each for each in elements_of(pattern) if not (each.is_optional and dice.random() < 0.5)]
    pieces = (_value(dice, holes[each.hole].type) if each.hole else _no_key(dice, each.words) for each in elements)
    return " ".join(each for each in pieces if each not in ("^", "$"))


def _no_key(dice, spellings):
    """A key is read only once the line has given its kind."""
    return dice.choice([each for each in spellings if each[1:]] or spellings)


def _value(dice, type_):
    match type_:
        case forms.Keyword(spellings) if spellings:
            return _no_key(dice, dice.choice(list(spellings.values())))
        case forms.Number():
            return f"{dice.choice([n for n in type_.possible[:20] if abs(n) < 4] or [1]):{'+' * type_.is_signed}}"
        case forms.Pair():
            return written(dice, type_.pattern, own_slots(key=type_.key, value=type_.value))
        case forms.Many():
            joint = f" {written(dice, type_.joints, {})} "
            return joint.join(_value(dice, type_.item) for _ in range(type_.size or dice.choice([1, 1, 2])))
        case forms.FreeText("in quotes"):
            return f'"{dice.choice(NAMES)}"'
        case forms.FreeText() | forms.OwnName():
            return dice.choice(NAMES)
        case forms.CardNumber():
            return f"#{dice.choice([41, 42, 57, 99])}"
        case forms.OnTable(cards) if cards:
            return dice.choice(cards).label
        case forms.InDeck():
            return "/vieja"
    return ""
