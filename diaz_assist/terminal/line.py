"""The line that is being typed: prompt_toolkit's `Buffer`, and the little that we add to it."""

import re
from collections.abc import Callable, Sequence

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import History
from prompt_toolkit.layout import BufferControl, Window
from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput
from prompt_toolkit.layout.utils import explode_text_fragments
from rich.cells import cell_len

from diaz_assist.terminal.printing import look_of
from diaz_assist.text import folded, shared_start
from diaz_assist.views.blocks import KEY, MARKED

JOINER = "\N{ZERO WIDTH JOINER}"


def last_word(typed: str) -> str:
    """Empty if `typed` ends between words."""
    return re.split(r"[\s,]", typed)[-1]


class InputLine(Buffer):
    def __init__(self, text: str, history: History) -> None:
        super().__init__(document=Document(text), history=history, multiline=False)
        self._before = self.document

    def keep_characters_whole(self) -> None:
        """Call it after each key. A `Buffer` counts code points, and would part a letter from its accent."""
        step = 1 if self.cursor_position > self._before.cursor_position else -1
        while self._is_inside_a_character():
            if len(self.text) < len(self._before.text):
                self.delete()
            elif step < 0 and not self.cursor_position:
                break
            else:
                self.cursor_position += step
        self._before = self.document

    def _is_inside_a_character(self) -> bool:
        after = self.document.current_char
        return bool(after) and (not cell_len(after) or self.document.text_before_cursor.endswith(JOINER))

    def complete(self, words: Sequence[str]) -> None:
        """Finish the word before the cursor, as far as `words` agree."""
        begun = last_word(self.document.text_before_cursor)
        first, last = min(words, key=str.lower, default=""), max(words, key=str.lower, default="")
        shared = first[: shared_start(first.lower(), last.lower())]
        is_whole = len(set(words)) == 1
        if is_whole or len(folded(shared)) > len(folded(begun)):
            self.delete_before_cursor(len(begun))
            self.insert_text(f"{shared} " if is_whole else shared)

    def window(self, marked: Callable[[], tuple[int, int] | None]) -> Window:
        """`marked` gives the part of the line to stand out."""
        cue: StyleAndTextTuples = [(look_of(KEY), ">"), ("", " ")]
        control = BufferControl(self, input_processors=[_Mark(marked)])
        # Scrolling starts afresh at each drawing, or the line would stay scrolled after a narrow window.
        return Window(control, height=1, get_line_prefix=lambda *_: cue, get_horizontal_scroll=lambda _: 0)


class _Mark(Processor):
    def __init__(self, span: Callable[[], tuple[int, int] | None]) -> None:
        self._span = span

    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        start, end = self._span() or (0, 0)
        letters = explode_text_fragments(transformation_input.fragments)
        letters[start:end] = [(look_of(MARKED), letter[1]) for letter in letters[start:end]]
        return Transformation(letters)
