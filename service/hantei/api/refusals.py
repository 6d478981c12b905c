"""Why a request is refused before it reaches a session."""

import logging
import traceback

from hantei.kernel import Grounds, Reason, Refused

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
OVER_LIMIT = Reason(
    "OVER_LIMIT",
    en="The request is past the server's limit `{setting}`, which is {limit}.",
    ja="リクエストがサーバーの上限 `{setting}`({limit})を超えています。",
    grounds=Grounds.TOO_LARGE,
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
    if isinstance(error, Refused):
        return error
    log.error("Unexpected %s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
    return INTERNAL_ERROR()
