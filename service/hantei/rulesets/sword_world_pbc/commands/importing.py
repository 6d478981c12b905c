"""Bringing in characters, a bestiary and a table's races from files (PBC-R4)."""

from collections.abc import Iterator

from msgspec.structs import replace

from hantei.kernel import EVERYONE, CharacterImport, Table, Text, folded, invalid

from .. import refusals
from ..events.options import OptionsChanged
from ..files import CharacterFile, FiledPerson
from ..options import MAX_RACES, DeadSuitRule, Options
from ..rules.races import require_sound
from ..state.cards import Suit
from ..state.sheet import Abilities
from ..state.table import Kind, Pbc, Person
from ..view import PbcView
from .characters import SecretFigures, adventurer_name, enter, require_room_for_pcs, require_sound_entry


def with_data_of(file: CharacterFile, options: Options) -> Options:
    """A file fills in what the table lacks. It never replaces what the table has entered."""
    races, skills = (
        {folded(race.name) for race in options.races},
        {each.skill for each in options.level_costs},
    )
    return replace(
        options,
        races=[*options.races, *(race for race in file.races if folded(race.name) not in races)],
        births=options.births or file.births,
        level_costs=[*options.level_costs, *(each for each in file.level_costs if each.skill not in skills)],
    )


def _passed_over(file: CharacterFile, options: Options) -> Iterator[str]:
    yield from (f"races: {race.name}" for race in file.races if race not in options.races)
    if file.births and file.births != options.births:
        yield "births"
    yield from (f"levelCosts: {each.skill}" for each in file.level_costs if each not in options.level_costs)
    if options.dead_suit is DeadSuitRule.OFF and any(entry.dead_suit for entry in file.characters):
        yield "deadSuit"


def _as_taken(entry: FiledPerson, options: Options) -> FiledPerson:
    return replace(entry, dead_suit=None) if options.dead_suit is DeadSuitRule.OFF else entry


class ImportCharacter(CharacterImport[Pbc, PbcView], kw_only=True):
    """Bring in the characters and monsters of a file. The master's import also adopts its races."""

    """ファイルのキャラクターやモンスターを卓に加えます。マスターが読み込むと、種族なども取り込みます。"""

    rules = ("PBC-R3", "PBC-R4")
    file_type = CharacterFile
    enter = staticmethod(enter)

    secret_figures: SecretFigures = False

    @classmethod
    def example(cls, view: PbcView) -> CharacterFile:
        return CharacterFile([FiledPerson(adventurer_name(view), Abilities(*[14] * 6), Suit.SPADES)])

    def verify(self, view: PbcView, file: CharacterFile) -> None:
        pcs = sum(entry.kind is Kind.PC for entry in file.characters)
        if pcs < len(file.characters) and not view.me.is_gm:
            raise refusals.MASTER_ONLY()
        require_sound(Options(races=file.races, births=file.births, level_costs=file.level_costs), "file.")
        options = with_data_of(file, view.options) if self.adopts(view.me) else view.options
        if len(options.races) > MAX_RACES:
            problem = Text(f"a table has at most {MAX_RACES} races", f"卓の種族は{MAX_RACES}までです")
            raise invalid("file.races", problem)
        for index, entry in enumerate(file.characters):
            require_sound_entry(options, _as_taken(entry, options), f"file.characters[{index}].")
        require_room_for_pcs(view, 0 if self.hidden else pcs)

    def adopt(self, game: Pbc, table: Table, file: CharacterFile) -> Iterator[str]:
        if self.adopts(table.actor) and (options := with_data_of(file, game.options)) != game.options:
            game.options = options
            table.emit("PBC-R4", OptionsChanged(options), to=EVERYONE)
        return _passed_over(file, game.options)

    def build(self, game: Pbc, entry: FiledPerson, identity: tuple[str, str, str]) -> Person:
        return _as_taken(entry, game.options).person(identity, secret_figures=self.secret_figures)
