"""The deck between one request and the next: the sheet that waits for a yes, and the changes that need a stamp."""

from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple
from zlib import crc32

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.deck import deck_file, importing, notices
from diaz_assist.deck.csv_format import Sheet
from diaz_assist.deck.merge import Merged, Outcome
from diaz_assist.files import toml_files
from diaz_assist.page.held import Stamp
from diaz_assist.page.words import say
from diaz_assist.views import listing
from diaz_assist.views.blocks import Block, Paragraph


class Stale(Exception):
    """The form was made for things as they no longer are, so nothing has changed."""


class Upload(NamedTuple):
    rules: Switches
    name: str
    sheet: Sheet
    preview: list[Merged]

    @property
    def report(self) -> listing.ImportReport:
        return listing.import_report(self.preview, replaced=False)

    @property
    def differing(self) -> int:
        return sum(each.outcome is Outcome.DIFFERS for each in self.preview)

    @property
    def warnings(self) -> list[Block]:
        foreign = notices.foreign_words({each.face.number: each.face for each in self.preview}, self.rules)
        return [*listing.columns_not_read(self.sheet.ignored), *map(Paragraph, foreign)]


class HeldDeck:
    """Any method can raise `Failure`, having changed nothing."""

    def __init__(self, rules: Switches) -> None:
        self._rules = rules
        self.stamp = Stamp()
        self.upload: Upload | None = None
        self.notice: list[Block] = []  # what the last change did

    def take_notice(self) -> Sequence[Block]:
        """It is shown once."""
        notice, self.notice = self.notice, []
        return notice

    def stamp_for(self, face: CardFace) -> str:
        """A game or a terminal can change a card too, so this depends on the card."""
        return f"{self.stamp}-{crc32(face.model_dump_json().encode()):x}"

    def forget(self, number: int, stamp: str) -> None:
        def remove(cards: dict[int, CardFace]) -> CardFace:
            if number not in cards or stamp != self.stamp_for(cards[number]):
                raise Stale
            return cards.pop(number)

        self._changed(listing.summary(deck_file.change(remove, self.tell_of_copy), say("deck", "forgotten")))

    def offer(self, name: str, stream: BinaryIO) -> None:
        """`name` is what the browser calls the file. It is shown, and never opened."""
        self.drop_upload()
        label, held = Path(name), deck_file.read()
        sheet = importing.offered(label, toml_files.read_stream(label, stream), self._rules, held)
        self.upload = Upload(self._rules, name, sheet, importing.preview(sheet, held))

    def confirm(self, stamp: str, *, replace: bool) -> None:
        """If the deck has changed so that the preview is no longer true, there is a new preview to confirm."""
        if not (upload := self.upload) or stamp != str(self.stamp):
            raise Stale
        results = importing.take(upload.sheet, replace=replace, tell=self.tell_of_copy, seen=upload.preview)
        if results != upload.preview:
            self.upload = upload._replace(preview=results)
            self.stamp.rise()
            raise Stale
        self.drop_upload()
        kept = [Paragraph(say("upload", "kept"))] if upload.differing and not replace else []
        self._changed(listing.import_report(results, replaced=replace).totals, *kept)

    def drop_upload(self) -> None:
        self.upload = None
        self.stamp.rise()

    def _changed(self, *notice: Block) -> None:
        self.notice[:0] = notice
        self.stamp.rise()

    def tell_of_copy(self, _with_its_path: str) -> None:
        self.notice.append(Paragraph(say("deck", "copy-kept")))
