"""What the store answers when Redis cannot."""

from hantei.kernel import Grounds, Reason

STORE_UNAVAILABLE = Reason(
    "STORE_UNAVAILABLE",
    en="The session store is not answering. Send the request again, with the same idempotency key.",
    ja="セッションの保存先が応答しません。同じ冪等性キーで、もう一度送ってください。",
    grounds=Grounds.UNAVAILABLE,
)
