"""What a table is told of hidden and imported characters. A ruleset with a `character_file` has these."""

from hantei.kernel.bases.characters import CharacterEvent
from hantei.kernel.records.model import Name, SeatId
from hantei.kernel.records.text import Text
from hantei.kernel.state.event import Event


class CharacterHidden(CharacterEvent):
    """The GM staged a character that nobody else knows of."""

    sentence = Text("{name} waits unseen.", "{name}を非公開で準備しました。")


class HiddenCharacterRemoved(CharacterEvent):
    """The GM removed a character that was never revealed."""

    sentence = Text("{name} is removed unseen.", "{name}を非公開のまま取り除きました。")


class CharacterRevealed(CharacterEvent):
    """The GM brought a hidden character into play."""

    sentence = Text("{name} appears.", "{name}が姿を現しました。")


class FileImported(Event):
    """A seat imported a file. Its figures were written elsewhere, and not earned at this table."""

    names_a_seat = ("seat", "name")

    seat: SeatId
    name: Name
    names: list[Name]
    """The characters that it held."""

    def describe(self) -> Text:
        if not self.names:
            return self.say("{name} imports a file.", "{name}がファイルを読み込みました。")
        return self.say(
            "{name} imports {who} from a file.",
            "{name}がファイルから{who}を読み込みました。",
            who=Text.listing(self.names),
        )


class ImportIncomplete(Event):
    """Not all of a file could be used, or it lacked something. Only its sender is told."""

    passed_over: list[str]
    """What the file had and the table did not take, by label."""
    assumed: list[str]
    """What the file lacked, and was given a default."""

    def describe(self) -> Text:
        passed_over = Text("Passed over: {labels}.", "読み飛ばした項目: {labels}。")
        assumed = Text("Missing, and given defaults: {labels}.", "見つからず、既定値にした項目: {labels}。")
        first, *second = (
            sentence.format(labels=Text.listing(labels))
            for sentence, labels in ((passed_over, self.passed_over), (assumed, self.assumed))
            if labels
        )
        return first.then(*second) if second else first
