"""Why Aの魔法陣 says no."""

from hantei.kernel import Grounds, Reason

CHECK_IS_OPEN = Reason(
    "CHECK_IS_OPEN",
    "MC-1",
    en="{name}'s check is still open. Finish or cancel it first.",
    ja="{name}の判定が進行中です。先に終えるか、取り消してください。",
    out_of_turn=True,
)
OUT_OF_ORDER = Reason(
    "OUT_OF_ORDER",
    "MC-1",
    en="The check is waiting for {awaited}.",
    ja="この判定は、いま{awaited}を待っています。",
    out_of_turn=True,
)
NOT_THE_ACTOR = Reason(
    "NOT_THE_ACTOR",
    "MC-1",
    en="{name} did not declare this check.",
    ja="この判定の行動宣言をしたのは{name}ではありません。",
)
NOT_A_JAPANESE_WORD = Reason(
    "NOT_A_JAPANESE_WORD",
    "MC-3",
    en="“{element}” is not one word with kana or kanji in it. The option anyLanguage admits other names.",
    ja="「{element}」は、かなか漢字を含む一語ではありません。"
    "設定の「日本語以外の成功要素も認める」（anyLanguage）で制限を外せます。",
)
ELEMENT_NOT_HELD = Reason(
    "ELEMENT_NOT_HELD",
    "MC-4",
    en="{name} holds no element called “{element}”.",
    ja="{name}は成功要素「{element}」を持っていません。",
)
ALREADY_OFFERED = Reason(
    "ALREADY_OFFERED",
    "MC-4",
    en="“{element}” is already offered in this check.",
    ja="「{element}」は、この判定ですでに提出されています。",
)
NOTHING_OFFERED = Reason(
    "NOTHING_OFFERED",
    "MC-4",
    en="Offer at least one element that is not in the check yet.",
    ja="まだ提出していない成功要素を1個以上挙げてください。",
)
UNKNOWN_OFFER = Reason(
    "UNKNOWN_OFFER",
    "MC-4",
    en="{id} is not an offer that awaits a ruling.",
    ja="{id} は、裁定を待っている提出ではありません。",
)
ELEMENT_ALREADY_HELD = Reason(
    "ELEMENT_ALREADY_HELD",
    "MC-5",
    en="{name} already holds “{element}”.",
    ja="{name}はすでに「{element}」を持っています。",
)
ONE_NEW_ELEMENT = Reason(
    "ONE_NEW_ELEMENT",
    "MC-5",
    en="A character can register only one new element during a check.",
    ja="判定中に新しく登録できる成功要素は、1人につき1個までです。",
)
REQUEST_PENDING = Reason(
    "REQUEST_PENDING",
    en="The SD has yet to answer {name}'s last request.",
    ja="{name}の前の申請に、SD がまだ答えていません。",
    out_of_turn=True,
)
NOT_REQUESTED = Reason(
    "NOT_REQUESTED",
    en="“{element}” is not part of this request.",
    ja="「{element}」はこの申請に含まれていません。",
)
TOO_MANY_ELEMENTS = Reason(
    "TOO_MANY_ELEMENTS",
    "MC-6",
    en="{name} cannot hold more than {limit} success elements.",
    ja="{name}が持てる成功要素は{limit}個までです。",
)
ELEMENT_IS_UNIVERSAL = Reason(
    "ELEMENT_IS_UNIVERSAL",
    "MC-8",
    en="The SD has ruled “{element}” universal.",
    ja="「{element}」は万能な成功要素と裁定されています。",
)
NOT_UNIVERSAL = Reason(
    "NOT_UNIVERSAL",
    "MC-8",
    en="“{element}” is not on the universal list.",
    ja="「{element}」は万能な成功要素として記録されていません。",
)
PLAY_IS_UNDER_WAY = Reason(
    "PLAY_IS_UNDER_WAY",
    "MC-9",
    en="This can be done only once the play has ended.",
    ja="この操作は、プレイが終了してから行えます。",
)
PLAY_HAS_ENDED = Reason(
    "PLAY_HAS_ENDED",
    "MC-9",
    en="The play has ended, and the SD has not started the next.",
    ja="プレイは終了しており、次のプレイはまだ始まっていません。",
    out_of_turn=True,
)
DELETIONS_PENDING = Reason(
    "DELETIONS_PENDING",
    "MC-9",
    en="Rule on the requested deletions before starting the next play.",
    ja="次のプレイを始める前に、削除の申請に答えてください。",
    out_of_turn=True,
)
ELEMENT_IS_BANNED = Reason(
    "ELEMENT_IS_BANNED",
    "MC-10",
    en="Nobody may use “{element}” in this play.",
    ja="「{element}」は、今回のプレイでは全員が使用禁止です。",
)
TOO_MANY_TEMPORARY = Reason(
    "TOO_MANY_TEMPORARY",
    "MC-11",
    en="A check takes at most {limit} temporary elements.",
    ja="一時的成功要素は、1回の判定につき{limit}個までです。",
)
ELEMENT_IN_USE = Reason(
    "ELEMENT_IN_USE",
    "MC-11",
    en="“{element}” cannot be both an ordinary element and a temporary one.",
    ja="「{element}」を、通常の成功要素と一時的成功要素の両方にすることはできません。",
)
EXPERT_BONUS_IS_AUTOMATIC = Reason(
    "EXPERT_BONUS_IS_AUTOMATIC",
    "MC-12",
    en="An expert has 専門家修正 without offering it, whenever it applies.",
    ja="専門家修正は、適用できるときに自動で加わります。",
)
ADVERSE_ALREADY_STANDS = Reason(
    "ADVERSE_ALREADY_STANDS",
    "MC-13",
    en="The adverse element “{element}” already stands.",
    ja="逆成功要素「{element}」はすでにあります。",
)
UNKNOWN_ADVERSE = Reason(
    "UNKNOWN_ADVERSE",
    "MC-13",
    en="There is no adverse element “{element}” in this scene.",
    ja="このシーンに逆成功要素「{element}」はありません。",
)
CANNOT_HELP_ONESELF = Reason(
    "CANNOT_HELP_ONESELF",
    "MC-15",
    en="{name} is making this check, and so cannot help in it.",
    ja="{name}は判定を行う本人なので、協力する側にはなれません。",
)
ALREADY_ACTED = Reason(
    "ALREADY_ACTED",
    "MC-16",
    en="{name} has already acted this turn.",
    ja="{name}はこのターン、すでに行動しています。",
    out_of_turn=True,
)
TOO_MANY_FIXED = Reason(
    "TOO_MANY_FIXED",
    "MC-19",
    en="The pool's size is {size}, so {fixed} cannot be swapped for flat 2s.",
    ja="ダイスは{size}個なので、{fixed}個を固定値にすることはできません。",
)
TOO_MANY_HERO_POINTS = Reason(
    "TOO_MANY_HERO_POINTS",
    "MC-20",
    en="{name} cannot hold more than {limit} hero points.",
    ja="{name}が持てるヒーローポイントは{limit}点までです。",
)
CHARACTER_IN_CHECK = Reason(
    "CHARACTER_IN_CHECK",
    "MC-1",
    en="{name} is taking part in the open check. Finish or cancel it first.",
    ja="{name}は進行中の判定に参加しています。先に判定を終えるか、取り消してください。",
)
TOO_MANY_ADVERSE = Reason(
    "TOO_MANY_ADVERSE",
    en="The service keeps at most {limit} adverse elements in a scene.",
    ja="このサービスが1シーンに保持できる逆成功要素は{limit}個までです。",
)
TOO_MANY_UNIVERSAL = Reason(
    "TOO_MANY_UNIVERSAL",
    en="The service keeps at most {limit} universal elements for a table.",
    ja="このサービスが1卓に記録できる万能な成功要素は{limit}個までです。",
)
TOO_MANY_BANS = Reason(
    "TOO_MANY_BANS",
    en="The service keeps at most {limit} bans for a table.",
    ja="このサービスが1卓に記録できる使用禁止は{limit}個までです。",
)
TURN_IS_LOST = Reason(
    "TURN_IS_LOST",
    "MC-R1",
    en="{name} is under {status}, and cannot act.",
    ja="{name}は{status}のため、行動できません。",
)
KEPT_FROM_HELPING = Reason(
    "KEPT_FROM_HELPING",
    "MC-R1",
    en="{name} is under {status}, and cannot help.",
    ja="{name}は{status}のため、協力できません。",
)
BANS_PENDING = Reason(
    "BANS_PENDING",
    "MC-10",
    en="Pick among the tied elements first.",
    ja="先に、同数の成功要素から使用禁止を選んでください。",
    out_of_turn=True,
)
NOT_TIED = Reason(
    "NOT_TIED",
    "MC-10",
    en="“{element}” is not among the elements that tie.",
    ja="「{element}」は、同数で最多の成功要素に含まれていません。",
)
REACTION_WAITING = Reason(
    "REACTION_WAITING",
    "MC-16",
    en="{name} already has a reaction check waiting.",
    ja="{name}には、順番待ちのリアクション判定がすでにあります。",
)
NO_HERO_POINT = Reason(
    "NO_HERO_POINT",
    "MC-20",
    en="{name} has no hero point to offer.",
    ja="{name}はヒーローポイントを持っていません。",
)
ALREADY_DECLARED = Reason(
    "ALREADY_DECLARED",
    "MC-R4",
    en="{name} has already declared an action.",
    ja="{name}はすでに行動を宣言しています。",
    out_of_turn=True,
)
NO_DECLARATION_WAITING = Reason(
    "NO_DECLARATION_WAITING",
    "MC-R4",
    en="{name} has no declaration in the queue.",
    ja="{name}には、順番待ちの行動宣言がありません。",
)
ONLY_THE_SD_KEEPS_SECRETS = Reason(
    "ONLY_THE_SD_KEEPS_SECRETS",
    "MC-R5",
    en="Only the SD can keep a character's figures secret.",
    ja="キャラクターのデータを伏せられるのは SD だけです。",
    grounds=Grounds.FORBIDDEN,
)
