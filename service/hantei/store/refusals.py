"""The refusals that the store raises: for a failure of Redis, or at a limit that a script keeps."""

from hantei.engine.refusals import DATA_CORRUPT as DATA_CORRUPT
from hantei.kernel import Grounds, Reason

STORE_UNAVAILABLE = Reason(
    "STORE_UNAVAILABLE",
    en="The session store is not answering. Send the request again, with the same idempotency key.",
    ja="セッションの保存先が応答しません。同じ冪等性キーで、もう一度送ってください。",
    grounds=Grounds.UNAVAILABLE,
)
STORE_FULL = Reason(
    "STORE_FULL",
    en="The session store is full. Send the request again later, with the same idempotency key.",
    ja="セッションの保存先が満杯です。しばらくしてから、同じ冪等性キーでもう一度送ってください。",
    grounds=Grounds.UNAVAILABLE,
)
TOO_MANY_WEBHOOKS = Reason(
    "TOO_MANY_WEBHOOKS",
    en="Your backend is at the server's limit `max-webhooks`, which is {limit}. Delete one first.",
    ja="Webhook の数がサーバーの上限 `max-webhooks`({limit})に達しています。先にどれかを削除してください。",
)
CURSOR_EXPIRED = Reason(
    "CURSOR_EXPIRED",
    en="The notices after this cursor are not all kept. Stream with no cursor, and list your sessions again.",
    ja="このカーソル以降の通知は一部が残っていません。カーソルなしで接続し、セッション一覧を取得し直してください。",
)
