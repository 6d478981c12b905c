"""What a seat sees. The game is played in the open, but for what the SD prepares and is advised."""

from fractions import Fraction
from functools import cached_property
from typing import Annotated, Final

from msgspec import Meta

from hantei.kernel import CharacterId, CharacterView, Id, Model, Seat, StepId, TableView, View, statuses_seen

from .options import Options
from .rules.bans import TieStep
from .rules.check import CheckStep
from .rules.names import ElementName, HasName, Phrase, key
from .rules.outcome import success_at
from .rules.pool import CharacterRole, OfferKind, Pool, pool_of
from .rules.requests import DeletionStep, ProposalStep, RequestStep
from .rules.statuses import Status
from .state import (
    Difficulty,
    Element,
    MagicCircle,
    Persona,
    Phase,
    Result,
    Stage,
    Throw,
)

UNIVERSAL_SHARE: Final = Fraction(30, 100)


class Share(Model):
    """How often an element has fitted its holder's checks so far. It is only advice."""

    percent: Annotated[int, Meta(title="Use rate")]
    """Its lifetime uses as a share of the checks that its holder made or helped in, rounded down."""
    """使用率: 持ち主が参加した判定のうち、この成功要素を使った割合（%、切り捨て）。"""
    looks_universal: bool
    """Whether that is 30% or more."""
    """万能の疑い: 使用率が 30% 以上かどうか。"""


class ElementView(Model):
    """A success element (成功要素) that a character holds."""

    name: ElementName
    uses: int
    """Its uses in this play, or between plays in the one just ended."""
    """使用回数: 今回のプレイで使った回数。プレイの合間は、直前のプレイの回数です。"""
    lifetime_uses: int
    """Its uses in all plays."""
    """通算使用回数: すべてのプレイで使った回数。"""
    banned: bool
    """Whether it is among the table's `banned`."""
    """使用禁止: 使用禁止の一覧に載っているかどうか。"""
    share: Share | None
    """For the SD, once its holder has taken part in a check."""
    """万能の目安: 持ち主が判定に参加したあと、SD にだけ見える参考値。"""
    secret: bool
    """Whether only the SD and its holder's seat see it."""
    """非公開: SD と担当する席にだけ見えているかどうか。"""


class PersonaView(CharacterView, dict=True):
    """A character."""

    role: CharacterRole
    """In a check with no help, an expert has a die more and a mascot one fewer."""
    """役割: 協力のない判定で、専門家はダイスが1個増え、マスコットは1個減ります。"""
    elements: list[ElementView]
    """The success elements that they hold."""
    """成功要素: 登録している成功要素。"""
    free_places: int
    """How many more they could hold."""
    """空き枠: あと何個の成功要素を登録できるか。"""
    hero_points: int
    """Each can be offered after a roll, for another outcome."""
    """ヒーローポイント: ダイスロールのあと、結果を変えるために使用を申し出られる点数。"""
    acted: bool
    """Whether they have used this turn's action."""
    """行動済み: このターンの行動を使ったかどうか。"""
    checks: int
    """The rolled checks that they have made or helped in, over all plays."""
    """判定参加回数: 本人または協力者として参加し、ダイスロールまで進んだ判定の通算回数。"""
    statuses: list[Status]
    """The statuses that this seat can tell they are under."""
    """状態: かかっている状態のうち、この席から分かるもの。"""
    secret_figures: bool
    """Whether other seats see only the elements that were offered, and 0 hero points and free places."""
    """データを伏せる: ほかの席には提出済みの成功要素だけが見え、ヒーローポイントと空き枠は 0 です。"""

    @cached_property
    def held(self) -> dict[str, ElementView]:
        """Their elements, by key."""
        return {key(element.name): element for element in self.elements}


class AdverseView(Model):
    """An adverse element (逆成功要素) that stands in the scene."""

    name: Phrase
    """What stands in the way."""
    """逆成功要素: 行動の妨げになっているもの。"""
    characters: list[CharacterId]
    """Whom it hinders; everyone, if empty."""
    """対象: この逆成功要素がかかるキャラクター。空なら全員です。"""


class OfferView(Model):
    """An element offered for the open check."""

    id: Id
    """What the SD accepts it by."""
    """提出 ID: SD が採用するときに指定する ID。"""
    character: CharacterId
    name: Phrase
    """The element's name, or a temporary element's phrase."""
    """成功要素: 成功要素の名前、または一時的成功要素の語句。"""
    kind: OfferKind
    """Whether it is held already, is to be registered, or serves this check alone."""
    """種類: 登録済み、新規登録、一時的成功要素のどれか。"""
    accepted: bool
    """False while it awaits the SD's ruling. A declined offer leaves the list."""
    """採用: SD が採用したかどうか。不採用になった提出は一覧から消えます。"""


class HelpView(Model):
    """A character's offer to cooperate."""

    character: CharacterId
    how: str
    """How they say that they help."""
    """協力の方法: どのように手を貸すか。"""


class CheckView(Model, dict=True):
    """The open check (行動判定)."""

    step: StepId
    stage: Stage
    """What it is waiting for."""
    """段階: 判定がいま待っているもの。"""
    character: CharacterId
    """The actor, who declared it."""
    """キャラクター: 行動宣言をしたキャラクター。"""
    declaration: str
    """What the actor sets out to do."""
    """行動宣言: 何を、どのように行うか。"""
    difficulty: Difficulty | None
    success_at: int | None
    """The least total that succeeds."""
    """成功ライン: 成功になる最小の合計値。難易度の2倍です。"""
    offers: list[OfferView]
    """Accepted and undecided offers, oldest first."""
    """提出された成功要素: 採用済みと裁定待ちの提出。古い順です。"""
    help: list[HelpView]
    """The helpers behind those offers."""
    """協力: 成功要素を提出している協力者。"""
    temporary_left: Annotated[int, Meta(title="Temporary elements left")]
    """How many more temporary elements the actor may offer."""
    """一時的成功要素の残り: この判定であと何個提出できるか。"""
    registered: list[CharacterId]
    """Who has registered their one new element during this check."""
    """新規登録を済ませた人: この判定中に、新しい成功要素を1個登録したキャラクター。"""
    pool: Pool
    """The dice as they stand, counting only what is accepted."""
    """ダイスの内訳: 採用済みのものだけを数えた、現在のダイス。"""
    roll: Throw | None
    """The roll, once it is made."""
    """ダイスロール: 振ったあとの出目と結果。"""
    plea: str | None
    """What the actor hopes for from an offered hero point."""
    """望む結果: ヒーローポイントと引き換えに望むこと。"""
    reaction: bool
    """Whether the SD called for it, so that it takes no action of the actor's."""
    """リアクション判定: SD が求めた、本人の行動を消費しない判定かどうか。"""

    @cached_property
    def undecided(self) -> dict[str, OfferView]:
        return {offer.id: offer for offer in self.offers if not offer.accepted}

    @cached_property
    def temporary_keys(self) -> set[str]:
        return {key(offer.name) for offer in self.offers if offer.kind is OfferKind.TEMPORARY}

    @cached_property
    def offered(self) -> set[tuple[str, str]]:
        """Each offer's character and key."""
        return {(offer.character, key(offer.name)) for offer in self.offers}


class QueuedCheckView(Model):
    """A check that waits for the open one to end."""

    character: CharacterId
    declaration: str
    """What the character is to do."""
    """行動宣言: 何を、どのように行うか。"""
    reaction: bool
    """Whether the SD called for it."""
    """リアクション判定: SD が求めた判定かどうか。"""
    difficulty: Difficulty | None


class TieView(Model):
    """A character's equally used elements, among which the SD is to pick."""

    step: StepId
    character: CharacterId
    elements: list[ElementName]
    """The elements that tie. Until the pick, all are among the table's `banned`."""
    """成功要素: 使用回数が同数で最多の成功要素。SD が選ぶまでは、すべて使用禁止の一覧に載ります。"""


class RequestView(Model):
    """A request to register or delete elements, awaiting the SD."""

    step: StepId
    character: CharacterId
    elements: list[ElementName]
    """The elements to be registered or deleted; none, where they are secret from this seat."""
    """成功要素: 登録または削除を申請している成功要素。"""
    reason: str | None
    """The player's explanation."""
    """理由: プレイヤーによる説明。"""


class MagicCircleView(View, dict=True):
    """A table of Aの魔法陣."""

    """卓: Aの魔法陣の卓。"""

    options: Options
    """The table's switches."""
    """設定: この卓の設定。"""
    phase: Phase
    """Whether a play is under way."""
    """進行状況: プレイ中か、プレイの合間か。"""
    play: int
    """The number of the play under way, or between plays of the one just ended."""
    """プレイ回数: 何回目のプレイか。プレイの合間は、直前のプレイの回数です。"""
    turn: int
    """The turn's number within the play."""
    """ターン数: このプレイの何ターン目か。"""
    characters: list[PersonaView]
    """Everyone in the story."""
    """キャラクター: 物語に登場している全員。"""
    check: CheckView | None
    """The check under way, from its declaration to its result."""
    """行動判定: 進行中の判定。"""
    last_result: Result | None
    """The latest check of this play that reached a result."""
    """直前の判定: このプレイで最後に結果が出た判定。"""
    proposals: list[RequestView]
    """New elements that await approval."""
    """登録の申請: SD の承認を待っている新しい成功要素。"""
    deletions: list[RequestView]
    """Deletions that await approval."""
    """削除の申請: SD の承認を待っている成功要素の削除。"""
    adverse: Annotated[list[AdverseView], Meta(title="Adverse elements")]
    """The scene's adverse elements."""
    """逆成功要素: このシーンにある逆成功要素。"""
    banned: list[ElementName]
    """The names that nobody may use in this play, or between plays in the next."""
    """使用禁止: 今回のプレイで誰も使えない成功要素。プレイの合間は、次回の分です。"""
    universal: Annotated[list[ElementName], Meta(title="Universal elements")]
    """The names that the SD has ruled universal (万能)."""
    """万能な成功要素: SD が万能と裁定し、誰も登録できなくなった成功要素。"""
    hidden_characters: list[PersonaView]
    """For the SD, the characters that are staged unseen."""
    """非公開のキャラクター: SD が非公開で準備しているキャラクター。SD にだけ見えます。"""
    queue: list[QueuedCheckView]
    """The checks that follow the open one, in order: reactions, and then declarations."""
    """順番待ち: 進行中の判定のあとに行う判定。リアクション判定、行動宣言の順に並びます。"""
    ties: list[TieView]
    """Between plays, the ties for a ban that await the SD's pick."""
    """同数の成功要素: 使用禁止にするものを SD が選ぶのを待っている成功要素。"""

    def cast(self) -> list[PersonaView]:
        return self.characters

    def hidden_cast(self) -> list[PersonaView]:
        return self.hidden_characters

    def is_in_line(self, character: PersonaView) -> bool:
        """Whether a declaration of theirs is in the queue."""
        return any(each.character == character.id and not each.reaction for each in self.queue)

    # An action list asks these of every element at the table.
    @cached_property
    def banned_keys(self) -> set[str]:
        return set(map(key, self.banned))

    @cached_property
    def universal_keys(self) -> set[str]:
        return set(map(key, self.universal))

    @cached_property
    def keys_in_use(self) -> set[str]:
        """Every name that something at the table has."""
        held = [element for character in self.characters for element in character.elements]
        things: list[HasName] = [*held, *self.adverse, *(self.check.offers if self.check else ())]
        return self.banned_keys | self.universal_keys | {key(thing.name) for thing in things}


def look(game: MagicCircle, table: TableView) -> MagicCircleView:
    banned = {key(name) for name in game.banned}
    hidden = game.hidden_characters if table.me.is_gm else ()
    return MagicCircleView(
        table=table,
        options=game.options,
        phase=game.phase,
        play=game.play,
        turn=game.turn,
        characters=table.views_of(game.characters, lambda each: _character(each, banned, table.me)),
        check=_check(game) if game.check else None,
        last_result=game.last_result,
        proposals=_requests(game, ProposalStep, table.me),
        deletions=_requests(game, DeletionStep, table.me),
        adverse=[AdverseView(each.name, each.characters) for each in game.adverse],
        banned=game.banned,
        universal=game.universal,
        hidden_characters=[_character(each, banned, table.me) for each in hidden],
        queue=[QueuedCheckView(it.actor, it.declaration, it.reaction, it.difficulty) for it in game.queue],
        ties=[TieView(tie.id, tie.character, tie.elements) for tie in game.steps_of(TieStep)],
    )


def _character(character: Persona, banned: set[str], viewer: Seat) -> PersonaView:
    knows = character.is_known_to(viewer)
    elements = [
        ElementView(
            name=element.name,
            uses=element.uses,
            lifetime_uses=element.lifetime_uses,
            banned=key(element.name) in banned,
            share=_share(element, character.checks) if viewer.is_gm and character.checks else None,
            secret=character.secret_figures and not element.shown,
        )
        for element in (character.elements if knows else character.known_elements)
    ]
    return PersonaView(
        id=character.id,
        name=character.name,
        seat=character.seat,
        role=character.role,
        elements=elements,
        free_places=character.free_places if knows else 0,
        hero_points=character.hero_points if knows else 0,
        acted=character.acted,
        checks=character.checks,
        statuses=statuses_seen(character, viewer) if character.statuses else [],
        secret_figures=character.secret_figures,
    )


def _share(element: Element, checks: int) -> Share:
    """MC-8. The SD's corrections can leave more uses than checks, which is still 100%."""
    share = Fraction(min(element.lifetime_uses, checks), checks)
    return Share(int(100 * share), share >= UNIVERSAL_SHARE)


def _check(game: MagicCircle) -> CheckView:
    check = game.open_check
    return CheckView(
        step=game.steps_of(CheckStep)[0].id,
        stage=check.stage,
        character=check.actor,
        declaration=check.declaration,
        difficulty=check.difficulty,
        success_at=success_at(check.difficulty) if check.difficulty else None,
        offers=[OfferView(it.id, it.character, it.name, it.kind, it.accepted) for it in check.offers],
        help=[HelpView(helper, how) for helper, how in check.help.items()],
        temporary_left=check.temporary_left,
        registered=check.registered,
        pool=pool_of(game, check),
        roll=check.roll,
        plea=check.plea,
        reaction=check.reaction,
    )


def _requests(game: MagicCircle, kind: type[RequestStep], viewer: Seat) -> list[RequestView]:
    return [
        RequestView(step.id, step.character, step.elements, step.reason)
        if game.character(step.character).is_known_to(viewer)
        else RequestView(step.id, step.character, [], None)
        for step in game.steps_of(kind)
    ]
