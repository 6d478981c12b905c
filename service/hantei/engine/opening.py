"""What a new session is asked to be."""

import secrets
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from hantei.kernel.records.model import ADVANCED, Model
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.chance import RealDice, Script, secret_from

Seed = Annotated[int, Meta(ge=-(2**53), le=2**53)] | Annotated[str, Meta(min_length=1, max_length=200)]
Lifetime = Annotated[int, Meta(ge=1, le=10 * 365 * 86400, title="Seconds to keep it")]


class Opening(Model):
    """Opens a table. With no fields it is empty, and has the ruleset's default options."""

    """卓を開く: 何も指定しなければ、既定の設定の空の卓になります。"""

    options: Any = None
    """The ruleset's switches and data."""
    """設定: ルールセットの設定とデータ。"""
    demo: bool = False
    """Seat players and give them characters, ready to play."""
    """デモ: プレイヤーとキャラクターを用意し、すぐ遊べるようにします。"""
    seed: Annotated[Seed | None, ADVANCED] = None
    """Makes a test session, whose chance is the same whenever the seed is."""
    """シード: テストセッションにします。シードが同じなら出目も同じです。"""
    script: Annotated[Script | None, ADVANCED] = None
    """Makes a test session with these dice and cards, once any demo is laid. A seed takes over at its end."""
    """スクリプト: デモを用意したあと、このダイスとカードが出るテストセッションにします。"""
    real_dice: RealDice = RealDice.OFF
    """Whether seats enter the dice that they roll themselves."""
    """実物のダイス: 各席が自分で振った出目を入力するかどうか。"""
    ttl_seconds: Annotated[Lifetime, ADVANCED] | None = None
    """Delete the session this long after its last change. Without it, the session is kept."""
    """保存期間(秒): 最後の変更からこの時間が過ぎると削除します。省略すると残します。"""
    state: Annotated[Any, ADVANCED] = None
    """Makes a test session from another test session's state, as it was read or after editing."""
    """状態: ほかのテストセッションの状態から、テストセッションを作ります。"""
    suggestions: bool = True
    """Whether seats can ask for the computer's advice."""
    """ヒント: コンピューターの助言を求められるようにするかどうか。"""


def secret_for(seed: Seed | None, script: Script | None) -> bytes:
    """A new session's secret. A script alone stands on seed 0, so that its demo deals alike every time."""
    if seed is None and script is None:
        return secrets.token_bytes(32)
    return secret_from(0 if seed is None else seed)


def as_sent(opening: Opening) -> dict[str, Any]:
    """An opening as plain data, less the later fields that it leaves alone: the same in every release."""
    names = Opening.__struct_encode_fields__
    sent = {name: value for name, value in msgspec.to_builtins(opening).items() if name in names}
    if opening.state is None:
        del sent["state"]
    if opening.suggestions:
        del sent["suggestions"]
    return sent


@cache
def opening_type(ruleset: AnyRuleset, base: type[Opening] = Opening) -> type[Opening]:
    """`Opening`, or a subclass, with one ruleset's options."""
    specific: Any = msgspec.defstruct(
        "CreateSession",
        [("options", ruleset.options | None, None)],
        bases=(base,),
        module=ruleset.package,
        namespace={"__doc__": base.__doc__},
    )
    return specific  # type: ignore[no-any-return]
