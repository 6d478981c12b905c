"""The smallest game with statuses, hidden characters and character files: brawlers hit each other."""

import sys
from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from examples import cho_han
from hantei import kernel as k
from hantei.kernel.bot import LEGAL

Might = Annotated[int, Meta(ge=1, le=9)]
ASLEEP = k.Reason("ASLEEP", en="{name} is under {status}.", ja="{name}は{status}の状態です。")


class StatusUnit(k.Term):
    BLOW = k.labelled("blow", "撃")
    NIGHT = k.labelled("night", "晩")


class StatusEffect(k.Term):
    CANNOT_HIT = k.labelled("cannot hit", "攻撃不可")


class StatusFigure(k.Term):
    MIGHT = k.labelled("might", "腕力")


class StatusModifier(k.BaseModifier, frozen=True):
    figure: StatusFigure


class Status(k.BaseStatus, frozen=True):
    unit: StatusUnit = StatusUnit.BLOW
    effects: Annotated[list[StatusEffect], k.IN_A_STATUS] = []
    modifiers: Annotated[list[StatusModifier], k.IN_A_STATUS] = []


STATUSES = k.Statuses(Status, rule="CH-1")


class Options(k.Model):
    pass


class Brawler(k.Character):
    might: int
    statuses: list[Status] = []


class Brawl(k.Game):
    options: Options
    brawlers: list[Brawler] = []
    hidden: list[Brawler] = []
    house_rules: list[str] = []

    def cast(self):
        return self.brawlers

    def hidden_cast(self):
        return self.hidden


class BrawlerView(k.CharacterView):
    might: int
    statuses: list[Status]


class BrawlView(k.View):
    characters: list[BrawlerView]
    hidden_characters: list[BrawlerView]
    house_rules: list[str]

    def cast(self):
        return self.characters

    def hidden_cast(self):
        return self.hidden_characters


def look(game, table):
    def seen(cast):
        return [BrawlerView(b.id, b.name, b.seat, b.might, k.statuses_seen(b, table.me)) for b in cast]

    return BrawlView(
        table, seen(game.brawlers), seen(game.hidden) if table.me.is_gm else [], game.house_rules
    )


class FiledBrawler(k.FiledCharacter):
    might: Might


def strength_to_might(file):
    return file | {"characters": [{"name": b["name"], "might": b["strength"]} for b in file["characters"]]}


class CharacterFile(k.BaseCharacterFile):
    ruleset_id = "brawl"
    upgrades = (strength_to_might,)

    characters: Annotated[list[FiledBrawler], k.IN_A_FILE] = []
    house_rules: Annotated[list[k.Name], Meta(max_length=4)] = []

    @classmethod
    def entry_of(cls, view, character):
        return FiledBrawler(character.name, character.might)

    @classmethod
    def of(cls, view, entries, *, whole):
        return cls(entries, view.house_rules if whole else [])

    @classmethod
    def from_cocofolia(cls, sheet):
        return {"name": sheet.name, "might": sheet.number("腕力", "Might", default=3)}


class Joined(k.CharacterEvent):
    sentence = k.Text("{name} joins.", "{name}が加わりました。")


class Left(k.CharacterEvent):
    sentence = k.Text("{name} leaves.", "{name}が去りました。")


class Struck(k.CharacterEvent):
    sentence = k.Text("{name} hits for {force}.", "{name}の一撃は{force}です。")
    force: int


def join(game, table, brawler):
    game.brawlers.append(brawler)
    table.emit(None, Joined(brawler.id, brawler.name), to=k.EVERYONE)


class AddCharacter(k.Staging):
    enter = staticmethod(join)

    name: k.Name
    might: Might = 3

    @classmethod
    def ready(cls, view):
        yield k.Offer(cls("Brawler"), view.seat_pick())

    def apply(self, game, table):
        self.admit(game, table, Brawler(*self.identity(table, self.name), self.might))


class ImportCharacter(k.CharacterImport):
    file_type = CharacterFile
    enter = staticmethod(join)

    @classmethod
    def example(cls, view):
        return CharacterFile([FiledBrawler("Guest", 3)])

    def adopt(self, game, table, file):
        if not self.adopts(table.actor):
            return ["houseRules"] if file.house_rules else []
        game.house_rules = file.house_rules or game.house_rules
        return []

    def build(self, game, entry, identity):
        return Brawler(*identity, entry.might)


class RevealCharacter(k.Revelation):
    enter = staticmethod(join)


class RemoveCharacter(k.StagedRemoval):
    def remove(self, game, table):
        game.brawlers.remove(brawler := k.find(game.brawlers, self.character))
        table.emit(None, Left(brawler.id, brawler.name), to=k.EVERYONE)


class Hit(k.CharacterCommand):
    label = k.Text("Hit", "殴る")

    def verify(self, view, brawler):
        if status := k.status_with(brawler.statuses, StatusEffect.CANNOT_HIT):
            raise ASLEEP(name=brawler.name, status=status.label)

    def apply(self, game, table):
        brawler = k.find(game.brawlers, self.character)
        force = brawler.might + k.modifier_to(brawler.statuses, StatusFigure.MIGHT)
        table.emit(None, Struck(brawler.id, brawler.name, force), to=k.EVERYONE)
        STATUSES.elapse(game, table, StatusUnit.BLOW, game.brawlers)


class Rest(k.Command):
    label = k.Text("Rest", "休む")

    def apply(self, game, table):
        table.emit(None, Left("-", "The night"), to=k.EVERYONE)
        STATUSES.outlast(game, table, [StatusUnit.BLOW], game.brawlers)
        STATUSES.elapse(game, table, StatusUnit.NIGHT, game.brawlers)


def lay_demo(game, table):
    for name in ("Ann", "Bo"):
        AddCharacter(name, seat=table.add_seat(name).id).apply(game, table)


BRAWL = replace(
    cho_han.RULESET,
    id="brawl",
    options=Options,
    game=Brawl,
    new_game=Brawl,
    demo=lay_demo,
    view=BrawlView,
    look=look,
    chapters=(sys.modules[__name__],),
    statuses=STATUSES,
    character_file=CharacterFile,
    waits=(),
    bot=LEGAL,
    playtest=k.Playtest(audit=lambda game: (), options=lambda rng: Options(), scramble=None, moves=40),
)
