"""Why a request about a webhook is refused."""

from hantei.kernel import Grounds, Reason

UNKNOWN_WEBHOOK = Reason(
    "UNKNOWN_WEBHOOK",
    en="Your backend has no such webhook.",
    ja="このバックエンドにその Webhook はありません。",
    grounds=Grounds.NOT_FOUND,
)
WEBHOOK_DISABLED = Reason(
    "WEBHOOK_DISABLED",
    en="This webhook was disabled when it answered 410. Enable it first.",
    ja="この Webhook は 410 を返したため無効になっています。先に有効にしてください。",
)
ADDRESS_NOT_ALLOWED = Reason(
    "ADDRESS_NOT_ALLOWED",
    en="This URL leads to an address that is not public. The operator can allow it in `webhook-networks`.",
    ja="この URL の宛先は公開アドレスではありません。運用者が `webhook-networks` で許可できます。",
    grounds=Grounds.MALFORMED,
)
