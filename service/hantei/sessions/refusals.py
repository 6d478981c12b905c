"""Why a request for a session is refused before any rule is consulted."""

from hantei.kernel import Grounds, Reason

TOKEN_REQUIRED = Reason(
    "TOKEN_REQUIRED",
    en="Send a seat's token as `Authorization: Bearer TOKEN`.",
    ja="席のトークンを `Authorization: Bearer TOKEN` で送ってください。",
    grounds=Grounds.UNIDENTIFIED,
)
BAD_TOKEN = Reason(
    "BAD_TOKEN",
    en="This token opens no seat of this session. It may have been replaced or revoked.",
    ja="このトークンはこのセッションのどの席にも使えません。再発行または無効化された可能性があります。",
    grounds=Grounds.UNIDENTIFIED,
)
BAD_TICKET = Reason(
    "BAD_TICKET",
    en="This stream ticket has expired or is not for this session. Ask for another.",
    ja="このストリーム用チケットは期限切れか、別のセッションのものです。取得し直してください。",
    grounds=Grounds.UNIDENTIFIED,
)
API_KEY_REQUIRED = Reason(
    "API_KEY_REQUIRED",
    en="This needs a backend's key in `X-API-Key`.",
    ja="この操作には `X-API-Key` にバックエンドのキーが必要です。",
    grounds=Grounds.UNIDENTIFIED,
)
BAD_API_KEY = Reason(
    "BAD_API_KEY",
    en="This server does not know that API key.",
    ja="この API キーは登録されていません。",
    grounds=Grounds.UNIDENTIFIED,
)
NO_CLOCK = Reason(
    "NO_CLOCK",
    en="This session has no clock. Start one by giving `seconds`.",
    ja="このセッションには時計がありません。`seconds` を指定して設定してください。",
)
NOT_YOUR_SESSION = Reason(
    "NOT_YOUR_SESSION",
    en="This session was not created by your backend.",
    ja="このセッションは、このバックエンドが作成したものではありません。",
    grounds=Grounds.FORBIDDEN,
)
BACKEND_ONLY = Reason(
    "BACKEND_ONLY",
    en="Only the backend that created this session can do this, with its key and no token.",
    ja="この操作は、セッションを作成したバックエンドが、トークンではなく API キーで行ってください。",
    grounds=Grounds.FORBIDDEN,
)
UNKNOWN_JOIN_CODE = Reason(
    "UNKNOWN_JOIN_CODE",
    en="No table has this code. Check it, or ask the host for a new one.",
    ja="この招待コードの卓はありません。入力を確かめるか、主催者に新しいコードをもらってください。",
    grounds=Grounds.NOT_FOUND,
)
INVITATION_USED_UP = Reason(
    "INVITATION_USED_UP",
    en="Every place that this code offered has been taken. Ask the host for a new one.",
    ja="この招待コードの席はすべて埋まりました。主催者に新しいコードをもらってください。",
)
INVITATION_EXPIRED = Reason(
    "INVITATION_EXPIRED",
    en="This code has expired. Ask the host for a new one.",
    ja="この招待コードは期限切れです。主催者に新しいコードをもらってください。",
)
INVITATION_REVOKED = Reason(
    "INVITATION_REVOKED",
    en="This code was revoked, or its seat has been removed or has changed hands. Ask the host for another.",
    ja="この招待コードは取り消されたか、その席がもう空いていません。主催者に確認してください。",
)
UNKNOWN_INVITATION = Reason(
    "UNKNOWN_INVITATION",
    en="This session has no invitation with that id. Give its `id`, and not its code.",
    ja="この ID の招待はありません。招待コードではなく `id` を指定してください。",
    grounds=Grounds.NOT_FOUND,
)
TOO_MANY_INVITATIONS = Reason(
    "TOO_MANY_INVITATIONS",
    en="A session can have {limit} invitations open at once. Revoke one first.",
    ja="同時に有効にできる招待は{limit}件までです。先にどれかを取り消してください。",
)
WOULD_LOCK_OUT = Reason(
    "WOULD_LOCK_OUT",
    en="Nobody could issue the GM another token. Rotate it instead.",
    ja="GM のトークンを無効にすると、再発行できる人がいなくなります。更新してください。",
)
UNKNOWN_SESSION = Reason(
    "UNKNOWN_SESSION",
    en="There is no such session: it was deleted, expired, or is of another ruleset.",
    ja="このセッションはありません(削除済み、期限切れ、または別のルールセットのものです)。",
    grounds=Grounds.NOT_FOUND,
)
RULESET_NOT_SERVED = Reason(
    "RULESET_NOT_SERVED",
    en="This is a session of {id}, whose plug-in this server does not have or serve. It is untouched.",
    ja="{id} のセッションですが、このサーバーはそのプラグインを提供していません。変更はしていません。",
    grounds=Grounds.UNAVAILABLE,
)
STALE_REVISION = Reason(
    "STALE_REVISION",
    en="The session is at revision {actual}, not {expected}.",
    ja="セッションのリビジョンは {expected} ではなく {actual} です。",
    grounds=Grounds.STALE,
)
IDEMPOTENCY_KEY_REUSED = Reason(
    "IDEMPOTENCY_KEY_REUSED",
    en="This idempotency key was already used for another request.",
    ja="この冪等性キーは、すでに別の内容のリクエストに使われています。",
    grounds=Grounds.MALFORMED,
)
IDEMPOTENCY_KEY_TOO_SHORT = Reason(
    "IDEMPOTENCY_KEY_TOO_SHORT",
    en="Whoever guesses this idempotency key gets the tokens. Send {least} or more random characters.",
    ja="この冪等性キーを推測されるとトークンが漏れます。{least}文字以上のランダムな値にしてください。",
    grounds=Grounds.MALFORMED,
)
ANSWER_EXPIRED = Reason(
    "ANSWER_EXPIRED",
    en="This request was carried out more than a day ago, and its tokens are no longer given out.",
    ja="このリクエストは1日以上前に処理済みで、そのトークンはもう返せません。",
)
STILL_SECRET = Reason(
    "STILL_SECRET",
    en="A session exports whole once it is closed; while open, only a test session does, for its GM.",
    ja="セッション全体を書き出せるのは終了後です(テストセッションの GM は終了前でも可能です)。",
    grounds=Grounds.FORBIDDEN,
)
SESSION_FULL = Reason(
    "SESSION_FULL",
    en="This would take the session past the server's limit `{setting}`, which is {limit}.",
    ja="セッションがサーバーの上限 `{setting}`({limit})を超えてしまいます。",
    grounds=Grounds.TOO_LARGE,
)
SEAT_OVER_SHARE = Reason(
    "SEAT_OVER_SHARE",
    en="The session is near the server's limit `{setting}` ({limit}). The rest is kept for the game.",
    ja="セッションがサーバーの上限 `{setting}`({limit})に近づいています。残りは GM とゲームの進行用です。",
    grounds=Grounds.TOO_LARGE,
)
SECRET_ROLLS_FULL = Reason(
    "SECRET_ROLLS_FULL",
    en="This seat's secret rolls come to more than its {limit} bytes. Reveal one, or roll openly.",
    ja="この席のシークレットダイスが上限({limit} バイト)を超えています。どれかを公開してください。",
    grounds=Grounds.TOO_LARGE,
)
SESSION_BUSY = Reason(
    "SESSION_BUSY",
    en="Other commands kept getting in first. Send this one again.",
    ja="ほかの操作と競合し続けました。もう一度送ってください。",
    grounds=Grounds.UNAVAILABLE,
)
SERVER_BUSY = Reason(
    "SERVER_BUSY",
    en="This waited too long behind other costly requests (`queue-timeout`). Send it again.",
    ja="ほかの重い処理の順番待ちが長引きました(`queue-timeout`)。もう一度送ってください。",
    grounds=Grounds.UNAVAILABLE,
)
SHUTTING_DOWN = Reason(
    "SHUTTING_DOWN",
    en="This server is stopping. Connect again, and go on from your cursor.",
    ja="このサーバーは停止します。再接続して、カーソルの続きから再開してください。",
    grounds=Grounds.UNAVAILABLE,
)
