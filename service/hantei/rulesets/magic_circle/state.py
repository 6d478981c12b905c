"""What a table of Aの魔法陣 holds, and the limits on it."""

from typing import Annotated, Final

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_SEAT,
    MAX_CHARACTERS,
    Audience,
    Character,
    Game,
    Model,
    Seat,
    Term,
    Tracked,
    in_japanese,
    labelled,
    only,
    with_id,
)

from .options import Options
from .rules.names import named
from .rules.outcome import MAX_DIFFICULTY, MIN_DIFFICULTY, Outcome
from .rules.pool import CharacterRole, OfferKind, Pool, adjustment_of, pool_of
from .rules.statuses import Status

MAX_ELEMENTS: Final = 20
MAX_TEMPORARY: Final = 2

# The document leaves these open. They are the service's limits.
MAX_HERO_POINTS: Final = 99
MAX_ADVERSE: Final = 100
MAX_UNIVERSAL: Final = 500
MAX_BANS: Final = MAX_CHARACTERS * MAX_ELEMENTS
MAX_OFFERS: Final = MAX_CHARACTERS * (MAX_ELEMENTS + 1) + MAX_TEMPORARY
MAX_ADJUSTMENT: Final = 100
MAX_POOL: Final = 1000
"""More dice than any table can gather within these limits."""

Difficulty = Annotated[
    int,
    Meta(ge=MIN_DIFFICULTY, le=MAX_DIFFICULTY, description="How hard the action is (難易度)."),
    in_japanese("難易度: 行動の難しさ。合計値がこの2倍以上なら成功、これ未満なら失敗です。"),
]


class Phase(Term):
    """Whether a play is under way, or has ended and the next has not begun."""

    PLAYING = labelled("playing", "プレイ中")
    BETWEEN_PLAYS = labelled("between plays", "プレイの合間")


class Stage(Term):
    """What an open check is waiting for, in the order of MC-1."""

    DIFFICULTY = labelled("setting the difficulty", "難易度の設定")
    OFFER = labelled("offering success elements", "成功要素の提出")
    RULING = labelled("ruling on the offers", "成功要素の確定")
    ROLL = labelled("rolling", "ダイスロール")
    HERO_POINT = labelled("deciding on a hero point", "ヒーローポイントの選択")
    HERO_POINT_RULING = labelled("ruling on a hero point", "ヒーローポイントの裁定")
    NARRATION = labelled("narrating the result", "中間結果の説明")


NEGOTIATING: Final = (Stage.OFFER, Stage.RULING, Stage.ROLL)
"""The stages in which elements may be offered: from the difficulty until the roll."""
HERO_POINT_STAGES: Final = (Stage.HERO_POINT, Stage.HERO_POINT_RULING)


class Element(Model):
    name: str
    uses: int = 0
    """In this play."""
    earlier_uses: int = 0
    shown: bool = False
    """While its holder's figures are secret: whether the table has seen it."""

    @property
    def lifetime_uses(self) -> int:
        return self.earlier_uses + self.uses


class Persona(Character):
    tracked_figures = Tracked(
        ("hero_points", "known_hero_points"), "checks", ("free_places", "known_free_places")
    )

    role: CharacterRole = CharacterRole.ORDINARY
    elements: list[Element] = []
    hero_points: int = 0
    acted: bool = False
    checks: int = 0
    """The rolled checks that the character has made or helped in."""
    statuses: list[Status] = []
    secret_figures: bool = False

    @property
    def free_places(self) -> int:
        return MAX_ELEMENTS - len(self.elements)

    def element(self, name: str) -> Element:
        element = named(self.elements, name)
        assert element is not None
        return element

    # MC-R5: who knows their figures, and what the others know.
    @property
    def privy(self) -> Audience:
        return only(GM_SEAT, self.seat) if self.secret_figures else EVERYONE

    def is_known_to(self, seat: Seat) -> bool:
        return not self.secret_figures or seat.id in self.privy

    @property
    def known_elements(self) -> list[Element]:
        return [each for each in self.elements if each.shown] if self.secret_figures else self.elements

    @property
    def known_hero_points(self) -> int:
        return 0 if self.secret_figures else self.hero_points

    @property
    def known_free_places(self) -> int:
        return 0 if self.secret_figures else MAX_ELEMENTS - len(self.elements)


class Adverse(Model):
    name: str
    characters: list[str]
    """Whom it hinders; everyone, if empty."""


class OfferedElement(Model):
    id: str
    character: str
    name: str
    kind: OfferKind
    accepted: bool = False


class Throw(Model):
    """A pool as it was rolled."""

    pool: Pool
    """The pool at the moment of the roll."""
    """ダイスの内訳: ダイスロールの時点での内訳。"""
    dice: list[int]
    """The faces rolled."""
    """出目: 振ったダイスの目。"""
    fixed: Annotated[int, Meta(title="Flat 2s")]
    """How many dice were swapped for a flat 2."""
    """固定値にしたダイス: 振らずに固定値（2）にしたダイスの数。"""
    total: int
    """The faces and the flat 2s together."""
    """合計値: 出目と固定値の合計。"""
    outcome: Outcome
    """The outcome as it stands, after any hero point."""
    """結果: ヒーローポイントの効果を含めた、現在の結果。"""
    overruled: bool = False
    """Whether the SD set that outcome for a hero point."""
    """ヒーローポイントで変更: ヒーローポイントと引き換えに SD が結果を決めたかどうか。"""


class Check(Model):
    """The open check. It keeps accepted and undecided offers; declined ones live on only in the log."""

    actor: str
    declaration: str
    stage: Stage = Stage.DIFFICULTY
    difficulty: int | None = None
    offers: list[OfferedElement] = []
    help: dict[str, str] = {}
    """By helper, how they say that they help."""
    registered: list[str] = []
    """The characters who have registered their one new element."""
    adjustment: int = 0
    roll: Throw | None = None
    plea: str | None = None
    reaction: bool = False

    @property
    def temporary_left(self) -> int:
        return MAX_TEMPORARY - sum(offer.kind is OfferKind.TEMPORARY for offer in self.offers)

    def keep_offers(self, offers: list[OfferedElement]) -> None:
        """Drop the other offers, and with them any helper who has nothing left in the check."""
        self.offers = offers
        offering = {offer.character for offer in offers}
        self.help = {helper: how for helper, how in self.help.items() if helper in offering}

    def rolled(self) -> tuple[int, Throw]:
        """The difficulty and the roll of a check that has got that far."""
        assert self.difficulty is not None
        assert self.roll is not None
        return self.difficulty, self.roll


class QueuedCheck(Model):
    """A check that waits for the open one to end."""

    actor: str
    declaration: str
    difficulty: int | None = None
    """Only a reaction has one in advance."""

    @property
    def reaction(self) -> bool:
        return self.difficulty is not None


class Result(Model):
    """A finished check."""

    character: str
    """The actor's id."""
    """キャラクター: 判定を行ったキャラクターの ID。"""
    name: str
    """The actor's name."""
    """名前: 判定を行ったキャラクターの名前。"""
    declaration: str
    """What the actor set out to do."""
    """行動宣言: 何を、どのように行うか。"""
    difficulty: Difficulty
    roll: Throw
    """The roll, with the final outcome."""
    """ダイスロール: 出目と最終的な結果。"""
    narration: str | None
    """What the SD said that an intermediate result means."""
    """中間結果の説明: 結果が中間のとき、何が起きたかを SD が示した内容。"""
    reaction: bool = False
    """Whether the SD called for it, so that it took no action."""
    """リアクション判定: SD が求めた、行動を消費しない判定かどうか。"""


class MagicCircle(Game):
    tracked_figures = Tracked(
        "play",
        "turn",
        ("check.difficulty", "difficulty"),
        ("check.temporary_left", "temporary_left"),
        ("check.pool.adjustment", "adjustment"),
        ("check.pool.size", "pool_size"),
        ("check.roll.fixed", "fixed"),
        ("check.roll.total", "total"),
    )

    options: Options
    characters: list[Persona] = []
    phase: Phase = Phase.PLAYING
    play: int = 1
    turn: int = 1
    check: Check | None = None
    last_result: Result | None = None
    adverse: list[Adverse] = []
    universal: list[str] = []
    banned: list[str] = []
    final_uses: dict[str, dict[str, int]] = {}
    """Between plays: by character and element, the uses that fixed the bans. Deletions leave it alone."""
    picked_bans: dict[str, list[str]] = {}
    """Between plays: by character, which of their tied elements the SD picked."""
    hidden_characters: list[Persona] = []
    queue: list[QueuedCheck] = []
    """Reactions first, and then declarations."""

    def cast(self) -> list[Persona]:
        return self.characters

    def hidden_cast(self) -> list[Persona]:
        return self.hidden_characters

    @property
    def everyone(self) -> list[Persona]:
        return self.characters + self.hidden_characters

    def character(self, character_id: str) -> Persona:
        return with_id(self.characters, character_id)

    @property
    def open_check(self) -> Check:
        assert self.check is not None
        return self.check

    # The open check's tracked figures, which are None while there is no check.
    @property
    def difficulty(self) -> int | None:
        return self.check.difficulty if self.check else None

    @property
    def temporary_left(self) -> int | None:
        return self.check.temporary_left if self.check else None

    @property
    def adjustment(self) -> int | None:
        return adjustment_of(self, self.check) if self.check else None

    @property
    def pool_size(self) -> int | None:
        return pool_of(self, self.check).size if self.check else None

    @property
    def fixed(self) -> int | None:
        return self.check.roll.fixed if self.check and self.check.roll else None

    @property
    def total(self) -> int | None:
        return self.check.roll.total if self.check and self.check.roll else None
