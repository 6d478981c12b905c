"""Why a request is refused before it reaches a session."""

import logging
import traceback

from hantei.api.telemetry import trace
from hantei.kernel import Grounds, Reason, Refused
from hantei.kernel.refusals import OVER_LIMIT as OVER_LIMIT

log = logging.getLogger("hantei.api")

NO_SUCH_ROUTE = Reason(
    "NO_SUCH_ROUTE",
    en="There is no such ruleset, command, query or route. /openapi.json lists them all.",
    ja="そのルールセット、コマンド、クエリ、パスはありません。一覧は /openapi.json にあります。",
    grounds=Grounds.NOT_FOUND,
)
WRONG_METHOD = Reason(
    "WRONG_METHOD",
    en="This takes {allowed}.",
    ja="使えるメソッドは {allowed} です。",
    grounds=Grounds.WRONG_METHOD,
)
HEAD_TOO_LARGE = Reason(
    "HEAD_TOO_LARGE",
    en="The request's URL and headers come to more than {limit} bytes.",
    ja="リクエストの URL とヘッダーの合計が {limit} バイトを超えています。",
    grounds=Grounds.TOO_LARGE,
)
EXPORT_NEEDS_HTTP = Reason(
    "EXPORT_NEEDS_HTTP",
    en="An export of over {limit} bytes does not fit in one message. Ask for it in a plain HTTP request.",
    ja="{limit} バイトを超えるエクスポートは大きすぎます。通常の HTTP リクエストで取得してください。",
    grounds=Grounds.TOO_LARGE,
)
TOO_OFTEN = Reason(
    "TOO_OFTEN",
    en="You are past the server's limit `{setting}`, which is {rate}. Try again in {seconds} s.",
    ja="サーバーの上限 `{setting}`({rate})を超えています。{seconds}秒後にもう一度送ってください。",
    grounds=Grounds.TOO_OFTEN,
)
TOO_MANY_STREAMS = Reason(
    "TOO_MANY_STREAMS",
    en="You are at the server's limit `max-streams-per-client`, which is {limit}. Close a stream first.",
    ja="サーバーの上限 `max-streams-per-client`({limit})に達しています。先にほかの接続を閉じてください。",
    grounds=Grounds.TOO_OFTEN,
)
STREAMS_FULL = Reason(
    "STREAMS_FULL",
    en="The server is at its limit `max-streams`, which is {limit}. Connect again shortly.",
    ja="サーバーの上限 `max-streams`({limit})に達しています。少し待って再接続してください。",
    grounds=Grounds.UNAVAILABLE,
)
DICE_UPSTREAM_UNAVAILABLE = Reason(
    "DICE_UPSTREAM_UNAVAILABLE",
    en="The BCDice server to which Hantei relays other systems {problem}. Hantei's own systems still work.",
    ja="中継先の BCDice サーバー{problem}。Hantei 内蔵のシステムは使えます。",
    grounds=Grounds.UNAVAILABLE,
)
NOT_GRAPHQL = Reason(
    "NOT_GRAPHQL",
    en="This is not a GraphQL request: {problem}",
    ja="GraphQL のリクエストとして読めません: {problem}",
    grounds=Grounds.UNREADABLE,
)
NOT_JSON = Reason(
    "NOT_JSON",
    en="Send this with `Content-Type: application/json`.",
    ja="`Content-Type: application/json` で送ってください。",
    grounds=Grounds.UNSUPPORTED,
)
INTERNAL_ERROR = Reason(
    "INTERNAL_ERROR",
    en="Hantei failed, through no fault of the request. The operator's log says where.",
    ja="Hantei の内部でエラーが起きました。リクエストの問題ではありません。",
    grounds=Grounds.BROKEN,
)


def refusal_for(error: BaseException) -> Refused:
    """A refusal as it is; anything else is logged, less its message, which could quote a secret."""
    if not isinstance(error, Refused):
        stack = "".join(traceback.format_tb(error.__traceback__))
        log.error("Unexpected %s\n%s", type(error).__name__, stack)
        error = INTERNAL_ERROR()
    if request := trace.current.get():
        # Which rule stood in a seat's way can tell of its hand.
        request.refusal = "RULES" if error.reason.grounds is Grounds.RULES else error.reason.code
    return error
