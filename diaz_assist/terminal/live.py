"""The live screen: one prompt_toolkit application, which shows a question or a page at a time."""

import asyncio
import gc
import os
import signal
from collections.abc import Sequence

from prompt_toolkit import Application
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout
from prompt_toolkit.output import Output, create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from diaz_assist.errors import Stopped
from diaz_assist.session.conversation import QUIT, Conversation, Response
from diaz_assist.terminal.canvas import DoubleClickGuard, rows_of, window_size
from diaz_assist.terminal.keys import keyboard
from diaz_assist.terminal.layout import Drawn
from diaz_assist.terminal.page import PageView
from diaz_assist.terminal.printing import Screen
from diaz_assist.terminal.question import QuestionView
from diaz_assist.views.blocks import Block

GC_THRESHOLD = 2000
LEAST_ROWS_FOR_TABLE = 4  # beside a checklist
WHOLE_JOB = 0  # in place of a process id
CLICKS_ON = "\x1b[?1000h\x1b[?1015h\x1b[?1006h"  # presses and releases, in urxvt's encoding or else in xterm's


class Live:
    def __init__(self, conversation: Conversation, screen: Screen, notice: Sequence[Block], *, mouse: bool) -> None:
        self._conversation, self._history, self._guard = conversation, InMemoryHistory(), DoubleClickGuard()
        self._question = self._new_question(Response(blocks=notice))
        self._app: Application[None] = Application(
            self._question.layout,
            key_bindings=self._keys(),
            full_screen=True,
            mouse_support=mouse,
            enable_page_navigation_bindings=False,
            include_default_pygments_style=False,
            erase_when_done=True,
            max_render_postpone_time=None,
            input=keyboard(),
            output=_without_mouse_motion(create_output(screen.stream)),
        )
        self._app.ttimeoutlen = 0.1
        self._app.key_processor.after_key_press += self._after_key

    def run(self) -> None:
        # The start put off collecting garbage. Collect little and often from here on, or one key would wait for it all.
        gc.freeze()
        gc.set_threshold(GC_THRESHOLD)
        try:
            self._app.run(pre_run=self._leave_tidily, set_exception_handler=False)
        finally:
            self._app.renderer.reset()  # prompt_toolkit leaves the mouse on if its first drawing fails

    def _leave_tidily(self) -> None:
        """An error or a signal ends the application, and is raised once the terminal has been restored."""
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(lambda _, context: self._stop(context.get("exception")))
        if os.name == "posix":
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
                loop.add_signal_handler(number, self._stop, Stopped(128 + number))
            loop.add_signal_handler(signal.SIGTSTP, _suspend, os.getpid())

    def _stop(self, error: BaseException | None = None) -> None:
        if self._app.is_running and not self._app.is_done:
            self._app.exit(exception=error) if error else self._app.exit()

    def _keys(self) -> KeyBindings:
        """Those that work on a page too."""
        keys = KeyBindings()
        for key in (Keys.ControlC, Keys.SIGINT):
            keys.add(key, eager=True)(lambda _: self._stop(KeyboardInterrupt()))
        keys.add("c-d", filter=Condition(lambda: not self._app.current_buffer.text))(lambda _: self._quit())
        keys.add("c-z", filter=os.name == "posix")(lambda _: _suspend(WHOLE_JOB))
        keys.add("c-l")(lambda _: self._app.renderer.clear())
        return keys

    def _quit(self) -> None:
        self._respond(self._conversation.take(QUIT))

    def _after_key(self, _: object) -> None:
        self._question.line.keep_characters_whole()

    def _new_question(self, response: Response) -> QuestionView:
        return QuestionView(self._conversation, response, self._history, self._guard, self._respond, self._open_news)

    def _respond(self, response: Response) -> None:
        if not self._conversation.prompt:
            self._stop()
        elif response.kind == "page":
            self._question.line.text = ""
            self._open(response.blocks, at_end=response.opens_at_end)
        else:
            self._ask(response)
        # What was clicked meanwhile was aimed at the old screen, so it is handled before the new one is drawn.
        self._app.key_processor.feed_multiple(self._app.input.read_keys())

    def _ask(self, response: Response) -> None:
        """What must be read and has no room comes first, as a page."""
        question = self._question = self._new_question(response)
        width, room = window_size()[0], question.room_for_table()
        if response.kind == "checklist" and len(rows_of(response.blocks, width)) > room - LEAST_ROWS_FOR_TABLE:
            question.table = question.table.without_notice()
            self._open(response.blocks)
        elif question.table.least_rows(width) > room:
            self._open_news()
        else:
            self._show(question.layout)

    def _open_news(self) -> None:
        self._open(self._question.table.news(window_size()[0]))

    def _open(self, blocks: Sequence[Drawn], *, at_end: bool = False) -> None:
        self._show(PageView(blocks, self._guard, lambda: self._show(self._question.layout), at_end=at_end).layout)

    def _show(self, layout: Layout) -> None:
        self._guard.screen_changed()
        self._app.layout = layout
        layout.update_parents_relations()  # so that keys which were typed ahead find its bindings


def _without_mouse_motion(output: Output) -> Output:
    """prompt_toolkit asks for a report of every motion, and one that is under way at the exit ends up in the shell."""
    if isinstance(output, Vt100_Output):
        output.enable_mouse_support = lambda: output.write_raw(CLICKS_ON)  # type: ignore[method-assign]
    return output


def _suspend(process: int) -> None:
    """Gives the terminal back as it was found, and stops until the shell's `fg`."""

    def stop() -> None:
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(process, signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)

    run_in_terminal(stop)
