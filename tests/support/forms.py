"""For a test that changes the vocabulary."""

import sys

MADE_FROM_WORDS = "diaz_assist.language.", "diaz_assist.pad."


def forget_the_forms():
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith(MADE_FROM_WORDS) else ():
            if hasattr(value, "cache_clear") and value.__module__ == name:
                value.cache_clear()
