"""One-key prompts on a real terminal."""

from collections.abc import Sequence

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import ANSI, StyleAndTextTuples, to_formatted_text
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from rich.text import Text

from diaz_assist.answerers.prompts import UNLISTED_KEY, Form, Prompt, WrongKeys
from diaz_assist.engine.steps import Menu
from diaz_assist.terminal.prompts import Command, command_for, complaint, draw
from diaz_assist.terminal.screen import KEY, LOUD, QUIET, Block, Line, Screen

ENTER, BACKSPACE = "\r", "\b"
SPECIAL = {
    Keys.ControlM: ENTER,
    Keys.ControlJ: ENTER,
    Keys.Backspace: BACKSPACE,
    Keys.Left: Command.BACK.key,
    Keys.Right: Command.REDO.key,
}
FOOTER = "< back   ? help   ! quit"


class Keypad:
    """Turns key presses into an answer to one question."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self.typed = ""
        self.ticked: list[str] = []
        self.notice = ""
        self._wants_enter = prompt.form is Form.NUMBER

    def press(self, key: str) -> str | Command | None:
        prompt, self.notice = self.prompt, ""
        if key == BACKSPACE:
            return self._rub_out()
        if key == ENTER:
            return self._submit(" ".join(self.ticked) or self.typed) if self.ticked or self._wants_enter else None
        if command := command_for(prompt, key):
            return command
        if key in " ,":
            return None
        if prompt.form is Form.COUNT and key == "+":
            self._wants_enter = True
        elif self._wants_enter and key in "0123456789":
            self.typed += key
        elif prompt.form in (Form.COUNT, Form.NUMBER):
            return self._submit(self.typed + key)
        else:
            return self._pick(self.typed + key.lower())
        return None

    def _rub_out(self) -> Command | None:
        if self.typed:
            self.typed = self.typed[:-1]
        elif self.ticked:
            self.ticked.pop()
        else:
            return Command.BACK
        return None

    def _pick(self, keys: str) -> str | None:
        options = self.prompt.options
        option = next((option for option in options if option.key == keys), None)
        self.typed = ""
        if option is None:
            if any(each.key.startswith(keys) for each in options):
                self.typed = keys
            else:
                self.notice = f'"{keys}" is not one of the keys above.'
        elif option.alone or not self.prompt.takes_several:
            return keys
        elif keys in self.ticked and keys != UNLISTED_KEY:
            self.ticked.remove(keys)
        else:
            self.ticked.append(keys)
        return None

    def _submit(self, keys: str) -> str | None:
        try:
            return self.prompt.read(keys).keys
        except WrongKeys as error:
            self.notice = f"{complaint(keys, error)}." if keys else ""
            return None

    def draw(self) -> list[Block]:
        blocks = draw(self.prompt, self.ticked)
        if self.prompt.topic != Menu.topic:
            long_count = self._wants_enter and self.prompt.form is Form.COUNT
            blocks.append(Line(f"Type it, then Enter.   {FOOTER}" if long_count else FOOTER, QUIET, "  "))
        if self.notice:
            blocks.append(Line(self.notice, LOUD, "  "))
        return [*blocks, Line(Text(" ".join([*self.ticked, self.typed]), KEY), lead="> ")]


class TerminalPrompter:
    interactive = True

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._keypad: Keypad
        self._status: Sequence[Block] = ()
        bindings = KeyBindings()
        bindings.add(Keys.Any, eager=True)(self._press)
        window = Window(FormattedTextControl(self._draw, focusable=True), dont_extend_height=True, wrap_lines=True)
        # One application serves every prompt, because building one takes longer than a save.
        self._application: Application[str | Command] = Application(
            Layout(window), key_bindings=bindings, erase_when_done=True
        )

    def ask(self, prompt: Prompt, status: Sequence[Block] = ()) -> str | Command:
        self._keypad, self._status = Keypad(prompt), status
        try:
            return self._ask_text(prompt) if prompt.form is Form.TEXT else self._application.run()
        except EOFError:
            return Command.QUIT

    def _press(self, event: KeyPressEvent) -> None:
        key = event.key_sequence[0].key
        if key in (Keys.ControlC, Keys.SIGINT, Keys.ControlD):
            event.app.exit(exception=EOFError if key is Keys.ControlD else KeyboardInterrupt)
            return
        key = SPECIAL.get(key, "") if isinstance(key, Keys) else key
        if key and (result := self._keypad.press(key)) is not None:
            event.app.exit(result=result)

    def _draw(self) -> StyleAndTextTuples:
        picture = self._screen.render([*self._status, *self._keypad.draw()])
        return [*to_formatted_text(ANSI(picture)), ("[SetCursorPosition]", " ")]

    def _ask_text(self, prompt: Prompt) -> str | Command:
        import questionary  # slow to load, and only names and notes need it

        footer = Line(f"Enter sends it, or one of: {FOOTER}", lead="  ")
        heading, _, rest = Screen(self._screen.stream, plain=True).render([*draw(prompt), footer]).partition("\n")
        typed: str = questionary.text(
            heading.removeprefix("? "),
            instruction=f"\n{rest}\n>",
            validate=lambda text: _fits(prompt, text),
            validate_while_typing=False,
            erase_when_done=True,
        ).unsafe_ask()
        return command_for(prompt, typed.strip()) or typed


def _fits(prompt: Prompt, text: str) -> bool | str:
    try:
        prompt.read(text)
    except WrongKeys as error:
        return f"Please {error}."
    return True
