"""Why the engine cannot read what it was given, or do what it was asked."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import TypeVar

from hantei.kernel import Grounds, Reason
from hantei.kernel.ruleset import AnyRuleset

T = TypeVar("T")

UNKNOWN_RULESET = Reason(
    "UNKNOWN_RULESET",
    en="The ruleset {id} is not installed here. There are: {known}.",
    ja="ルールセット {id} はインストールされていません。あるのは {known} です。",
    grounds=Grounds.NOT_FOUND,
)
UNKNOWN_REQUEST = Reason(
    "UNKNOWN_REQUEST",
    en="{ruleset} has no command or query called {name}. Did you mean {nearest}?",
    ja="{ruleset} に {name} という操作やクエリはありません。{nearest} のことですか?",
    grounds=Grounds.NOT_FOUND,
)
RESYNC = Reason(
    "RESYNC",
    en="That cursor is beyond the session's latest event. Read the session again, and go on from its cursor.",
    ja="カーソルがセッションの最新のイベントより先を指しています。セッションを読み直してください。",
)
BAD_EXPORT = Reason(
    "BAD_EXPORT",
    en="This is not a sound export: {problem}",
    ja="正しいエクスポートではありません: {problem}",
    grounds=Grounds.MALFORMED,
)
BAD_STATE = Reason(
    "BAD_STATE",
    en="Nobody could play on from this state: {problem}",
    ja="この状態からはプレイを続けられません: {problem}",
    grounds=Grounds.MALFORMED,
)
CANNOT_REPLAY = Reason(
    "CANNOT_REPLAY",
    en="The session was played under other rules than this server's, so only its latest revision is kept.",
    ja="このサーバーとは別の版のルールで進行したセッションのため、最新のリビジョンしか扱えません。",
)
FORMAT_TOO_NEW = Reason(
    "FORMAT_TOO_NEW",
    en="This was saved in format {found} by a later Hantei; this one reads up to {known}. It is untouched.",
    ja="新しい Hantei が形式 {found} で保存したデータです(読めるのは {known} まで)。変更はしていません。",
    grounds=Grounds.UNAVAILABLE,
)
RULESET_TOO_OLD = Reason(
    "RULESET_TOO_OLD",
    en="This was saved by a later release of the ruleset {id} than is installed here. It is untouched.",
    ja="ここにあるものより新しいルールセット {id} が保存したデータです。変更はしていません。",
    grounds=Grounds.UNAVAILABLE,
)
DATA_CORRUPT = Reason(
    "DATA_CORRUPT",
    en="What is stored for this cannot be read. It is untouched, for the operator to restore.",
    ja="保存されたデータを読み取れません。運用者が復旧できるよう、変更はしていません。",
    grounds=Grounds.BROKEN,
)


def request_named(ruleset: AnyRuleset, known: Mapping[str, T], name: str) -> T:
    """One of a ruleset's commands or queries, or a refusal that suggests the nearest name."""
    if name not in known:
        nearest = "".join(get_close_matches(name[:64], known, n=1, cutoff=0))
        raise UNKNOWN_REQUEST(ruleset=ruleset.id, name=name[:64], nearest=nearest)
    return known[name]
