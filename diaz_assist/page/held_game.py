"""The game that is open on the page."""

from diaz_assist.game.game import PutAside
from diaz_assist.page.held import Held, NotOnOffer
from diaz_assist.session.conversation import Response
from diaz_assist.session.opening import Opening
from diaz_assist.session.panel import Panel

SAVE_ELSEWHERE = "elsewhere"


class HeldGame(Held):
    """After a failed save it never offers to save elsewhere, since a browser must not name a path."""

    def __init__(self, opening: Opening) -> None:
        super().__init__(opening.session, opening.response.blocks)
        self.session = opening.session

    @property
    def is_saved(self) -> bool:
        return self.session.autosave.is_saved

    def _fresh_panel(self) -> Panel:
        panel = super()._fresh_panel()
        if self.is_saved:
            return panel
        retry, *others = (each for each in panel.answers if each.word != SAVE_ELSEWHERE)
        return panel._replace(answers=[retry._replace(is_main=True), *others])

    def take(self, line: str) -> None:
        if not self.is_saved:
            raise NotOnOffer
        super().take(line)

    def put_aside(self, how: str) -> None:
        """If that cannot be saved, the game stays as it was."""
        game = self.session.game
        if how not in list(PutAside) or game.table.winner or not self.is_saved:
            raise NotOnOffer
        game.put_aside = PutAside(how)
        notice = self.session.autosave.save()
        if not self.is_saved:
            game.put_aside = None
        self._follow(Response(blocks=notice))
