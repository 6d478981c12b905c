"""The refusals that a failure of Redis leads to."""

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
DATA_CORRUPT = Reason(
    "DATA_CORRUPT",
    en="What is stored for this cannot be read. It is untouched, for the operator to restore.",
    ja="保存されたデータを読み取れません。運用者が復旧できるよう、変更はしていません。",
    grounds=Grounds.BROKEN,
)
