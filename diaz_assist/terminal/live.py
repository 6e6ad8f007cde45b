"""The live screen: one prompt_toolkit application, which shows a question or a page at a time."""

import asyncio
import gc
import os
import signal
from collections.abc import Sequence

from prompt_toolkit import Application
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import create_output

from diaz_assist.errors import Stopped
from diaz_assist.session.conversation import QUIT, Conversation, Response
from diaz_assist.terminal.canvas import rows_of, window_size
from diaz_assist.terminal.keys import keyboard
from diaz_assist.terminal.page import PageView
from diaz_assist.terminal.printing import Screen
from diaz_assist.terminal.question import QuestionView
from diaz_assist.views.blocks import Block

GC_THRESHOLD = 2000


class Live:
    def __init__(self, conversation: Conversation, screen: Screen, notice: Sequence[Block]) -> None:
        self._conversation, self._history = conversation, InMemoryHistory()
        self._notice = notice
        self._view: QuestionView | PageView = self._question(Response(blocks=notice))
        self._app: Application[None] = Application(
            self._view.layout,
            key_bindings=self._keys(),
            full_screen=True,
            mouse_support=True,
            enable_page_navigation_bindings=False,
            include_default_pygments_style=False,
            erase_when_done=True,
            max_render_postpone_time=None,
            input=keyboard(),
            output=create_output(screen.stream),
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

    def _stop(self, error: BaseException | None = None) -> None:
        if self._app.is_running and not self._app.is_done:
            self._app.exit(exception=error) if error else self._app.exit()

    def _keys(self) -> KeyBindings:
        """Those that work on a page too."""
        keys = KeyBindings()
        for key in (Keys.ControlC, Keys.SIGINT):
            keys.add(key, eager=True)(lambda _: self._stop(KeyboardInterrupt()))
        keys.add("c-d", filter=Condition(lambda: not self._app.current_buffer.text))(lambda _: self._take(QUIT))
        keys.add("c-z")(lambda _: self._app.suspend_to_background())
        keys.add("c-l")(lambda _: self._app.renderer.clear())
        return keys

    def _after_key(self, _: object) -> None:
        if isinstance(self._view, QuestionView):
            self._view.line.keep_characters_whole()

    def _question(self, response: Response) -> QuestionView:
        return QuestionView(self._conversation, response, self._history, self._take)

    def _take(self, line: str) -> None:
        response = self._conversation.take(line)
        if not self._conversation.prompt:
            self._stop()
        elif response.kind == "page":
            self._open(response)
        else:
            self._notice = response.blocks
            self._show(question := self._question(response))
            if (
                response.kind == "checklist"
                and len(rows_of(response.blocks, window_size()[0])) > question.room_for_notice()
            ):
                self._notice = ()
                self._open(response)
        # What was clicked meanwhile was aimed at the old screen, so it is handled before the new one is drawn.
        self._app.key_processor.feed_multiple(self._app.input.read_keys())

    def _open(self, page: Response) -> None:
        self._show(
            PageView(page, close=lambda: self._show(self._question(Response(blocks=self._notice, line=page.line))))
        )

    def _show(self, view: QuestionView | PageView) -> None:
        view.canvas.opened_by = self._view.canvas.last_click
        self._view, self._app.layout = view, view.layout
        view.layout.update_parents_relations()  # so that keys which were typed ahead find its bindings
