"""Why a line is not rolled."""

from hantei.kernel import Grounds, Reason, Refused, Text

NOT_A_DICE_COMMAND = Reason(
    "NOT_A_DICE_COMMAND",
    en="This is not a dice command of the system {system}. One that is: 2D6+1>=7.",
    ja="{system} のダイスコマンドではありません(例: 2D6+1>=7)。",
    grounds=Grounds.MALFORMED,
)
UNKNOWN_DICE_SYSTEM = Reason(
    "UNKNOWN_DICE_SYSTEM",
    en="There is no such dice system. The systems are {systems}.",
    ja="そのダイスシステムはありません。使えるのは {systems} です。",
    grounds=Grounds.MALFORMED,
)
DICE_LIMIT_PASSED = Reason(
    "DICE_LIMIT_PASSED",
    en="Too many {what}: the limit is {limit:,}.",
    ja="{what}が上限({limit:,})を超えています。",
    grounds=Grounds.MALFORMED,
)
DICE_OUT_OF_RANGE = Reason(
    "DICE_OUT_OF_RANGE",
    en="The {what} must be from {least:,} to {most:,}.",
    ja="{what}は{least:,}以上、{most:,}以下にしてください。",
    grounds=Grounds.MALFORMED,
)
SUPPLIED_DICE_MISFIT = Reason(
    "SUPPLIED_DICE_MISFIT",
    en="The supplied dice do not fit the command: {problem}.",
    ja="指定された出目がコマンドに合いません: {problem}。",
    grounds=Grounds.MALFORMED,
)
NOT_A_DICE_TABLE = Reason(
    "NOT_A_DICE_TABLE",
    en="This is not an original table: {problem}.",
    ja="オリジナル表として読めません: {problem}。",
    grounds=Grounds.MALFORMED,
)
NO_SUCH_SECRET_ROLL = Reason(
    "NO_SUCH_SECRET_ROLL",
    en="You hold no such secret roll.",
    ja="公開できるシークレットダイスがありません。",
)


def field_refusal(field: str, reason: Reason, **values: object) -> Refused:
    """A refusal that names the field at fault."""
    return reason(**values).at((field, Text(reason.en, reason.ja).format(**values)))


def too_many(what: Text, limit: int, field: str = "command") -> Refused:
    return field_refusal(field, DICE_LIMIT_PASSED, what=what, limit=limit)


def in_range(number: int, least: int, most: int, what: Text) -> int:
    """A number from a command, refused unless it is in range."""
    if not least <= number <= most:
        raise field_refusal("command", DICE_OUT_OF_RANGE, what=what, least=least, most=most)
    return number
