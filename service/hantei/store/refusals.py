"""The refusals that a failure of Redis leads to."""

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
