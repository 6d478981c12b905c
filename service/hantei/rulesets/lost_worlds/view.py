"""What a seat sees of a Lost Worlds table. Only unplayed cards and sealed choices are secret."""

from hantei.kernel import CharacterId, CharacterView, Model, TableView, Text, View, WorkId, find

from . import refusals
from .book.format import Book, Card, CardKind, Height, Weight
from .book.instructions import Standing
from .book.moves import Colour, Gear, MoveKind, MoveNumber, Named, Range
from .book.shelf import BOOKS
from .events.base import Numbered
from .events.choices import Purpose, Sign
from .options import Options
from .rules.growth import ADVANCE_COST
from .rules.legality import Bar, bars
from .rules.turns import JankenStep, MoveStep, TargetsStep
from .state import Declaration, Ending, Fight, Fighter, GearState, Health, LostWorlds


class MoveView(Named, kw_only=True):
    """A move on a fighter's sheet, as it stands now."""

    number: MoveNumber
    group: str
    """The heading that it stands under."""
    colour: Colour
    """Its colour."""
    kind: MoveKind
    """Whether it is a throw or a grab."""
    mod: int | None
    """Its MOD, growth included; null for "S"."""
    x: int | None
    """Its X number."""
    allowed: bool
    """Whether the fighter is in a fight and may choose it this turn."""
    bar: Bar | None
    """What bars it, in a fight."""


class EffectView(Model):
    """An instruction that still binds a fighter."""

    instruction: Standing
    """What it says."""
    opponent: CharacterId | None
    """The opponent in whose exchange it came up; null for a card's."""
    summary: str
    """It in English."""
    summary_ja: str
    """It in Japanese."""


class FighterView(CharacterView):
    """A fighter."""

    book_id: WorkId
    book_name: str
    """The name of their book."""
    humanoid: bool
    """Whether they have a human shape."""
    height: Height
    weight: Weight
    attacks: int
    """How many opponents they can damage, or close with, in a turn."""
    body_points: int
    """What is left of their body points."""
    max_body_points: int
    """Their body points when unhurt."""
    health: Health
    """Whether they stand."""
    experience: int
    """Experience not yet spent."""
    advance_cost: int
    """The experience that their next advance takes."""
    card_points: int
    """How many points of cards they can take into a fight."""
    fighting: bool
    """Whether they are in a fight."""
    weapon: GearState | None
    """Their weapon, if they carry one."""
    shield: GearState | None
    """Their shield, if they carry one."""
    effects: list[EffectView]
    """The restrictions and bonuses that bind them."""
    moves: list[MoveView]
    """Their sheet."""
    played: list[Card]
    """The cards that they have played in their latest fight. Items among them are still at work."""
    hand: list[Card] | None
    """Their unplayed cards in their book's order, for their own seat."""
    sealed_move: Declaration | None
    """What they have sealed, for their own seat."""
    sealed_sign: Sign | None
    """The sign that they have sealed last, for their own seat."""

    @property
    def book(self) -> Book:
        return BOOKS[self.book_id]

    def move(self, number: int) -> MoveView:
        for move in self.moves:
            if move.number == number:
                return move
        raise refusals.NO_SUCH_MOVE(name=self.name, move=number)

    def require_fighting(self) -> None:
        if not self.fighting:
            raise refusals.NOT_FIGHTING(name=self.name)

    def require_alive(self) -> None:
        if self.health is Health.DEAD:
            raise refusals.FIGHTER_DEAD(name=self.name)

    def move_labels(self) -> list[tuple[int, Text]]:
        return [(move.number, Numbered.of(move).label) for move in self.book.moves]

    def playable_cards(self) -> list[Card]:
        """LW-B10: an ability works once, and an item lasts."""
        return [*(self.hand or ()), *(card for card in self.played if card.kind is CardKind.ITEM)]


class PairView(Model):
    """The lone fighter and one opponent."""

    opponent: CharacterId
    range: Range
    """How far apart they stand."""
    ending: Ending | None
    """How their part of the fight ended, once it has."""
    winner: CharacterId | None
    """Which of them won."""


class TargetChoice(Model):
    """A choice of opponents that the lone fighter has to make."""

    purpose: Purpose
    """What it is for."""
    among: list[CharacterId]
    """Who can be chosen."""
    count: int
    """How many must be."""


class FightView(Model):
    """One fighter against one to four."""

    lone: CharacterId
    """The fighter who faces all the others; in a duel, the one who began it."""
    pairs: list[PairView]
    """One for each opponent."""
    turn: int
    """The turn's number; 0 while cards are being chosen."""
    resolving: bool
    """Whether this turn's moves are shown, and wait on rock-paper-scissors or a choice of targets."""
    target_choice: TargetChoice | None
    """That choice of targets."""
    over: bool
    """Whether it has ended."""
    winners: list[CharacterId]
    """Who won it."""


class LostWorldsView(View):
    """A Lost Worlds table."""

    options: Options
    """The table's settings."""
    characters: list[FighterView]
    """Every fighter."""
    fight: FightView | None
    """The fight that is on, or else the last one."""

    def cast(self) -> list[FighterView]:
        return self.characters

    def fighter(self, fighter_id: str | None) -> FighterView:
        return find(self.characters, fighter_id)

    def ongoing_fight(self) -> FightView:
        if not self.fight or self.fight.over:
            raise refusals.NO_FIGHT()
        return self.fight

    def require_moves_unshown(self) -> None:
        if self.fight and self.fight.resolving:
            raise refusals.EXCHANGE_UNDER_WAY()


def look(game: LostWorlds, table: TableView) -> LostWorldsView:
    fighters = [_fighter(game, fighter, own=fighter.seat == table.me.id) for fighter in game.fighters]
    fight = _fight(game, game.latest_fight) if game.latest_fight else None
    return LostWorldsView(table, game.options, fighters, fight)


def _fight(game: LostWorlds, fight: Fight) -> FightView:
    choices = (TargetChoice(step.purpose, step.among, step.count) for step in game.steps_of(TargetsStep))
    return FightView(
        lone=fight.lone,
        pairs=[PairView(pair.opponent, pair.range, pair.ending, pair.winner) for pair in fight.pairs],
        turn=fight.turn,
        resolving=fight.exchange is not None,
        target_choice=next(choices, None),
        over=fight.over,
        winners=fight.winners(),
    )


def _fighter(game: LostWorlds, fighter: Fighter, *, own: bool) -> FighterView:
    book, fighting = fighter.book, game.in_fight(fighter.id)
    moves = {who: sealed for step in game.steps_of(MoveStep) for who, sealed in step.sealed.items()}
    signs = {who: sealed for step in game.steps_of(JankenStep) for who, sealed in step.sealed.items()}
    return FighterView(
        id=fighter.id,
        name=fighter.name,
        seat=fighter.seat,
        book_id=fighter.book_id,
        book_name=book.name,
        humanoid=book.humanoid,
        height=fighter.height,
        weight=fighter.weight,
        attacks=fighter.attacks,
        body_points=fighter.body_points,
        max_body_points=fighter.max_body_points,
        health=fighter.health,
        experience=fighter.experience,
        advance_cost=ADVANCE_COST * fighter.max_body_points,
        card_points=fighter.card_points,
        fighting=fighting,
        weapon=fighter.gear.get(Gear.WEAPON),
        shield=fighter.gear.get(Gear.SHIELD),
        effects=[
            EffectView(effect.instruction, effect.opponent, summary.en, summary.ja)
            for effect in fighter.effects
            for summary in [effect.instruction.describe()]
        ],
        moves=_moves(fighter, bars(game, fighter) if fighting else {}),
        played=[book.card[card] for card in fighter.played],
        hand=[card for card in book.cards if card.id in fighter.hand] if own else None,
        sealed_move=moves.get(fighter.id) if own else None,
        sealed_sign=signs.get(fighter.id) if own else None,
    )


def _moves(fighter: Fighter, judged: dict[int, Bar | None]) -> list[MoveView]:
    return [
        MoveView(
            number=move.number,
            name=move.name,
            name_ja=move.name_ja,
            group=move.group,
            colour=move.colour,
            kind=move.kind,
            mod=fighter.mod(move),
            x=move.x,
            allowed=bool(judged) and judged[move.number] is None,
            bar=judged.get(move.number),
        )
        for move in fighter.book.moves
    ]
