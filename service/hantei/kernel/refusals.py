"""The refusals that every ruleset shares."""

from hantei.kernel.records.reason import Grounds, Reason, Refused
from hantei.kernel.records.text import Text

INVALID_INPUT = Reason(
    "INVALID_INPUT",
    en="The input is not valid: {problem}",
    ja="入力が正しくありません: {problem}",
    grounds=Grounds.MALFORMED,
)
OVER_LIMIT = Reason(
    "OVER_LIMIT",
    en="The request is past the server's limit `{setting}`, which is {limit}.",
    ja="リクエストがサーバーの上限 `{setting}`({limit})を超えています。",
    grounds=Grounds.TOO_LARGE,
)
ROLE_NOT_ALLOWED = Reason(
    "ROLE_NOT_ALLOWED",
    en="A seat with the role {role} cannot do this.",
    ja="この操作は役割が {role} の席では行えません。",
    grounds=Grounds.FORBIDDEN,
)
NOT_YOUR_CHARACTER = Reason(
    "NOT_YOUR_CHARACTER",
    en="{name} is played by another seat.",
    ja="{name}は別の席のキャラクターです。",
    grounds=Grounds.FORBIDDEN,
)
NOT_YOUR_SEAT = Reason(
    "NOT_YOUR_SEAT",
    en="Only the GM can add a character for another seat.",
    ja="ほかの席のキャラクターを追加できるのは GM だけです。",
    grounds=Grounds.FORBIDDEN,
)
TABLE_FULL = Reason(
    "TABLE_FULL",
    en="A table holds {limit} characters at most, NPCs included.",
    ja="卓に置けるキャラクターは、NPC を含めて{limit}人までです。",
)
UNKNOWN_CHARACTER = Reason(
    "UNKNOWN_CHARACTER",
    en="There is no character {id} at this table.",
    ja="この卓にキャラクター {id} はいません。",
)
ONLY_THE_GM_HIDES = Reason(
    "ONLY_THE_GM_HIDES",
    en="Only the GM can stage a character unseen, and holds it until it is revealed.",
    ja="キャラクターを非公開で準備できるのは GM だけです。登場するまでは GM が担当します。",
    grounds=Grounds.FORBIDDEN,
)
TOO_MANY_HIDDEN = Reason(
    "TOO_MANY_HIDDEN",
    en="At most {limit} characters can wait unseen.",
    ja="非公開で準備できるキャラクターは{limit}人までです。",
)
STILL_HIDDEN = Reason(
    "STILL_HIDDEN",
    en="{name} is hidden, and takes no part until reveal-character.",
    ja="{name}は非公開です。reveal-character で登場させるまで、ゲームには加わりません。",
)
NOT_HIDDEN = Reason(
    "NOT_HIDDEN",
    en="{name} is already in play.",
    ja="{name}はすでに登場しています。",
)
FIGURES_SECRET = Reason(
    "FIGURES_SECRET",
    en="{name}'s figures are secret from this seat.",
    ja="{name}のデータは、この席には公開されていません。",
    grounds=Grounds.FORBIDDEN,
)
FILE_FULL = Reason(
    "FILE_FULL",
    en="A file holds {limit} characters at most. Ask for one seat's, or for one at a time.",
    ja="1つのファイルに入るキャラクターは{limit}人までです。席ごと、または1人ずつ取得してください。",
)
TOO_MANY_STATUSES = Reason(
    "TOO_MANY_STATUSES",
    en="{name} has {limit} statuses, the most that a character can have.",
    ja="{name}の状態は、すでに上限の{limit}個です。",
)
NO_STATUS = Reason(
    "NO_STATUS",
    en="{name} has no status.",
    ja="{name}には状態がありません。",
)
UNKNOWN_STATUS = Reason(
    "UNKNOWN_STATUS",
    en="{name} has no status called {status}.",
    ja="{name}に「{status}」という状態はありません。",
)
UNKNOWN_SEAT = Reason(
    "UNKNOWN_SEAT",
    en="There is no seat {id} at this table.",
    ja="この卓に席 {id} はありません。",
    grounds=Grounds.NOT_FOUND,
)
SEAT_CANNOT_PLAY = Reason(
    "SEAT_CANNOT_PLAY",
    en="{id} is not a seat that can hold a character.",
    ja="{id} はキャラクターを持てる席ではありません。",
)
SEAT_IS_THE_GMS = Reason(
    "SEAT_IS_THE_GMS",
    en="The GM's seat cannot be removed, or handed over by invitation.",
    ja="GM の席は、削除することも招待コードで引き継ぐこともできません。",
)
SEAT_NOT_EMPTY = Reason(
    "SEAT_NOT_EMPTY",
    en="{name} has a character or is awaited. Hand over or remove the seat's characters first.",
    ja="{name}の席には担当キャラクターか応答待ちが残っています。先に担当を替えるか、卓から外してください。",
)
UNKNOWN_WORK = Reason(
    "UNKNOWN_WORK",
    en="Nothing is stored among the {shelf} under the id {id}.",
    ja="ID {id} のデータは {shelf} に登録されていません。",
    grounds=Grounds.NOT_FOUND,
)
SESSION_CLOSED = Reason(
    "SESSION_CLOSED",
    en="This session is closed.",
    ja="このセッションは終了しています。",
)
STEP_NOT_OPEN = Reason(
    "STEP_NOT_OPEN",
    en="The step {id} is not open: it was answered, cancelled or undone.",
    ja="ステップ {id} は進行中ではありません(解決済み、取り消し済み、または巻き戻し済み)。",
)
NOT_AWAITED = Reason(
    "NOT_AWAITED",
    en="The step {id} is not waiting for this from you.",
    ja="ステップ {id} は、あなたのこの操作を待っていません。",
)
WHOSE_TIMEOUT = Reason(
    "WHOSE_TIMEOUT",
    en="Name the character whose time is up. The step {id} is waiting for {among}.",
    ja="時間切れにするキャラクターを指定してください。ステップ {id} が待っているのは {among} です。",
)
NO_FORFEIT = Reason(
    "NO_FORFEIT",
    en="This game cannot be lost, so nobody can forfeit it.",
    ja="このゲームには勝敗がないため、不戦敗にはできません。",
)
SUGGESTIONS_OFF = Reason(
    "SUGGESTIONS_OFF",
    en="This table has turned suggestions off.",
    ja="この卓ではヒントを使えません。",
)
NOT_NOW = Reason(
    "NOT_NOW",
    en="Nothing at the table calls for this now.",
    ja="いまはこの操作を行う場面ではありません。",
)
NOTHING_TO_UNDO = Reason(
    "NOTHING_TO_UNDO",
    en="{depth} commands can be undone, not {count}.",
    ja="巻き戻せるのは{depth}手までです({count}手は戻せません)。",
)
CANNOT_TAKE_BACK = Reason(
    "CANNOT_TAKE_BACK",
    en="A player can take back only the table's latest command, if it is theirs and drew and showed nothing.",
    ja="プレイヤーが戻せるのは、卓の最新の操作が自分のもので、何も引かず何も公開していない場合だけです。",
)
NOT_A_TEST_SESSION = Reason(
    "NOT_A_TEST_SESSION",
    en="Only a test session, created with a seed, a script or a state, allows this.",
    ja="この操作は、シード、スクリプト、または状態を指定して作成したテストセッションでのみ行えます。",
)
SCRIPT_EXHAUSTED = Reason(
    "SCRIPT_EXHAUSTED",
    en="The script has no more {what}. The GM can add some with extend-script.",
    ja="スクリプトの {what} が尽きました。GM が extend-script で追加できます。",
)
SCRIPT_MISFIT = Reason(
    "SCRIPT_MISFIT",
    en="Item {place} of the script's remaining {what} cannot come up here. The GM can replace the script.",
    ja="スクリプトに残っている {what} の{place}番目は、ここでは出せません。GM が差し替えられます。",
)
DICE_NEEDED = Reason(
    "DICE_NEEDED",
    en="Roll {count}D{sides} and send the command again with the faces added to realDice.",
    ja="{count}D{sides} を振り、出目を realDice に追加して、もう一度送ってください。",
)
REAL_DICE_OFF = Reason(
    "REAL_DICE_OFF",
    en="This session does not take real dice.",
    ja="このセッションでは実物のダイスの出目を入力できません。",
)


def invalid(field: str, problem: str | Text) -> Refused:
    """The refusal of an input with one faulty field."""
    told = Text.of(problem)
    summary = Text(f"{field}: {told.en}", f"{field}: {told.ja}")
    return INVALID_INPUT(problem=summary if field else problem).at((field, problem))
