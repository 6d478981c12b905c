"""The conditions that several chapters share. Each raises its refusal, or returns what was asked for."""

from collections.abc import Iterable, Sequence
from typing import NoReturn

from hantei.kernel import Text, find, tidied
from hantei.kernel import refusals as common_refusals

from .. import refusals
from ..state import MAX_ELEMENTS, Phase, Stage
from ..view import CheckView, ElementView, MagicCircleView, PersonaView, RequestView, TieView
from .names import among, is_japanese_word, key, require_legible
from .statuses import loses_turn

WAITING_FOR = {
    Stage.DIFFICULTY: Text("the SD to set the difficulty", "SD による難易度の設定"),
    Stage.OFFER: Text("the actor to offer success elements", "成功要素の提出"),
    Stage.RULING: Text("the SD to rule on what is offered", "SD による成功要素の確定"),
    Stage.ROLL: Text("the actor to roll", "ダイスロール"),
    Stage.HERO_POINT: Text("the actor to decide on a hero point", "ヒーローポイントを使うかどうかの選択"),
    Stage.HERO_POINT_RULING: Text("the SD to rule on a hero point", "SD によるヒーローポイントの裁定"),
    Stage.NARRATION: Text("the SD to say what the result means", "SD による中間結果の説明"),
}


def require_playing(view: MagicCircleView) -> None:
    if view.phase is not Phase.PLAYING:
        raise refusals.PLAY_HAS_ENDED()


def require_no_check(view: MagicCircleView) -> None:
    if view.check:
        raise refusals.CHECK_IS_OPEN(name=find(view.characters, view.check.character).name)


def require_free_to_act(view: MagicCircleView, character: PersonaView) -> None:
    """MC-16: one action a turn, taken between checks."""
    require_playing(view)
    require_no_check(view)
    _require_action(character)


def require_free_to_declare(view: MagicCircleView, character: PersonaView) -> None:
    """MC-R4: where declarations can wait in line, an open check is no obstacle."""
    if not (view.check and view.options.queue_declarations):
        require_free_to_act(view, character)
        return
    _require_action(character)
    if view.is_in_line(character) or (view.check.character == character.id and not view.check.reaction):
        raise refusals.ALREADY_DECLARED(name=character.name)


def _require_action(character: PersonaView) -> None:
    if character.acted:
        raise refusals.ALREADY_ACTED(name=character.name)
    if status := loses_turn(character):
        raise refusals.TURN_IS_LOST(name=character.name, status=status.label)


def open_check(view: MagicCircleView, step: str) -> CheckView:
    if view.check is None or view.check.step != step:
        _refuse_step(view, step)
    return view.check


def check_at(view: MagicCircleView, step: str, *stages: Stage) -> CheckView:
    """MC-1: a check takes its stages in order."""
    check = open_check(view, step)
    if check.stage not in stages:
        raise refusals.OUT_OF_ORDER(awaited=WAITING_FOR[check.stage])
    return check


def the_actor(view: MagicCircleView, check: CheckView, character: str) -> PersonaView:
    actor = view.own(view.characters, character)
    if actor.id != check.character:
        raise refusals.NOT_THE_ACTOR(name=actor.name)
    return actor


def open_request(
    view: MagicCircleView, requests: Iterable[RequestView], step: str, approved: Sequence[str]
) -> RequestView:
    """The request that the SD is answering, of which only what was asked for can be approved."""
    request = next((request for request in requests if request.step == step), None)
    if request is None:
        _refuse_step(view, step)
    require_legible("approve", approved)
    for name in approved:
        if not among(name, request.elements):
            raise refusals.NOT_REQUESTED(element=tidied(name))
    return request


def open_tie(view: MagicCircleView, step: str) -> TieView:
    return next((tie for tie in view.ties if tie.step == step), None) or _refuse_step(view, step)


def require_may_keep_secrets(view: MagicCircleView) -> None:
    if not view.me.is_gm:
        raise refusals.ONLY_THE_SD_KEEPS_SECRETS()


def held(character: PersonaView, name: str) -> ElementView:
    element = character.held.get(key(name))
    if element is None:
        raise refusals.ELEMENT_NOT_HELD(name=character.name, element=tidied(name))
    return element


def require_usable(view: MagicCircleView, name: str) -> None:
    """MC-8, MC-10: the bans, which bind every kind of element."""
    if key(name) in view.universal_keys:
        raise refusals.ELEMENT_IS_UNIVERSAL(element=tidied(name))
    if key(name) in view.banned_keys:
        raise refusals.ELEMENT_IS_BANNED(element=tidied(name))


def require_japanese(view: MagicCircleView, names: Iterable[str]) -> None:
    """MC-3, unless the table admits any language."""
    for name in names:
        if not (view.options.any_language or is_japanese_word(name)):
            raise refusals.NOT_A_JAPANESE_WORD(element=tidied(name))


def require_admissible(view: MagicCircleView, names: Iterable[str]) -> None:
    """MC-3, MC-8: what any new element must be."""
    for name in names:
        require_japanese(view, [name])
        if key(name) in view.universal_keys:
            raise refusals.ELEMENT_IS_UNIVERSAL(element=tidied(name))


def require_one_new_at_most(view: MagicCircleView, names: Sequence[str], registered: int = 0) -> None:
    """MC-5: during a check, counting those that the character has `registered` in it."""
    if view.check and names and registered + len(names) > 1:
        raise refusals.ONE_NEW_ELEMENT()


def require_registrable(view: MagicCircleView, character: PersonaView, names: Sequence[str]) -> None:
    """All that registration asks. It is asked again on approval, for the table may have moved on."""
    for name in names:
        if key(name) in character.held:
            raise refusals.ELEMENT_ALREADY_HELD(name=character.name, element=tidied(name))
    if len(names) > character.free_places:
        raise refusals.TOO_MANY_ELEMENTS(name=character.name, limit=MAX_ELEMENTS)
    require_admissible(view, names)
    require_one_new_at_most(view, names, view.check.registered.count(character.id) if view.check else 0)


def _refuse_step(view: MagicCircleView, step: str) -> NoReturn:
    view.require_pending(step)
    raise common_refusals.NOT_AWAITED(id=step)
