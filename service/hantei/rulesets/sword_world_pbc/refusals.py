"""Why a Sword World PBC table says no."""

from hantei.kernel import Grounds, Reason

# The table
TOO_MANY_STEPS = Reason(
    "TOO_MANY_STEPS",
    en="{most} steps are pending already. Finish or cancel some first.",
    ja="進行中のステップが{most}件あります。先に解決するか取り消してください。",
)
STEPS_PENDING = Reason(
    "STEPS_PENDING",
    en="The step {step} must be finished or cancelled first.",
    ja="先にステップ {step} を解決するか取り消してください。",
)
MASTER_ONLY = Reason(
    "MASTER_ONLY",
    en="Only the master can enter an NPC.",
    ja="NPC を登録できるのはマスターだけです。",
    grounds=Grounds.FORBIDDEN,
)
OPTION_OFF = Reason(
    "OPTION_OFF",
    en="This table does not use the optional rule {option}.",
    ja="この卓は追加ルール {option} を採用していません。",
)
NO_SCENARIO = Reason(
    "NO_SCENARIO", "PBC-5.2", en="No scenario is running.", ja="シナリオが始まっていません。"
)
SCENARIO_RUNNING = Reason(
    "SCENARIO_RUNNING",
    "PBC-5.3",
    en="This must wait until the scenario has ended.",
    ja="シナリオの進行中には行えません。",
)
NOT_A_PC = Reason(
    "NOT_A_PC",
    "PBC-7.1",
    en="{name} is not a PC, and has no action cards, stock or experience.",
    ja="{name}は PC ではないため、行為カード・ストック・経験点を持ちません。",
)
NO_SUCH_NUMBER = Reason(
    "NO_SUCH_NUMBER", en="There is no {field} to correct here.", ja="修正できる {field} がありません。"
)

# Characters
STILL_A_DRAFT = Reason(
    "STILL_A_DRAFT", "PBC-1.1", en="{name} is still being created.", ja="{name}はまだ作成中です。"
)
GOOD_SUIT_NEEDED = Reason(
    "GOOD_SUIT_NEEDED", "PBC-1.2", en="A PC needs a good suit.", ja="PC にはグッドスートが必要です。"
)
SUITS_CLASH = Reason(
    "SUITS_CLASH",
    "PBC-N3",
    en="One suit cannot be both good and dead.",
    ja="同じスートをグッドスートとデッドスートにはできません。",
)
GOOD_SUIT_NOT_ON_OFFER = Reason(
    "GOOD_SUIT_NOT_ON_OFFER",
    "PBC-1.2",
    en="The cards drawn leave the choice among {suits}.",
    ja="引いたカードから選べるのは{suits}です。",
)
DEAD_SUIT_NOT_ON_OFFER = Reason(
    "DEAD_SUIT_NOT_ON_OFFER",
    "PBC-O2.1",
    en="The dead suit must be one of {suits}.",
    ja="デッドスートに選べるのは{suits}です。",
)
UNKNOWN_RACE = Reason(
    "UNKNOWN_RACE", "PBC-B2", en="This table has no race {race}.", ja="この卓に種族「{race}」はありません。"
)
SEVENS_FOR_HUMANS = Reason(
    "SEVENS_FOR_HUMANS", "PBC-O1", en="Only a human may take a 7.", ja="7 を選べるのは人間だけです。"
)
SEVENS_ADJACENT = Reason(
    "SEVENS_ADJACENT",
    "PBC-O1",
    en="{one} and {other} are neighbours, and cannot both be 7.",
    ja="{one} と {other} は隣り合うため、両方を 7 にはできません。",
)
SKILL_FORBIDDEN = Reason(
    "SKILL_FORBIDDEN",
    "PBC-B2",
    en="The race {race} cannot have {skill}.",
    ja="{race}は{skill}技能を習得できません。",
)
LEVEL_NOT_FOR_SALE = Reason(
    "LEVEL_NOT_FOR_SALE",
    "PBC-B4",
    en="{skill} {level} cannot be bought with experience.",
    ja="{skill}技能のレベル{level}は経験点では習得できません。",
)
NOT_ENOUGH_EXPERIENCE = Reason(
    "NOT_ENOUGH_EXPERIENCE",
    "PBC-B5",
    en="That costs {cost} experience, and {name} has {experience}.",
    ja="経験点が{cost}点必要ですが、{name}は{experience}点しか持っていません。",
)
PC_FIGURES_PUBLIC = Reason(
    "PC_FIGURES_PUBLIC",
    "PBC-R3",
    en="{name} is a PC. Only an NPC or a monster can have secret figures.",
    ja="{name}は PC です。データを秘密にできるのは NPC とモンスターだけです。",
)
UNKNOWN_SKILL = Reason(
    "UNKNOWN_SKILL",
    "PBC-R10",
    en="No character or race at this table has the skill {skill}.",
    ja="この卓のキャラクターにも種族にも、技能「{skill}」はありません。",
)
HELD_BY_STATUS = Reason(
    "HELD_BY_STATUS",
    "PBC-R1",
    en="{name} cannot do that under {status}.",
    ja="{name}は{status}の状態のため、その行動はできません。",
)

# Belongings
NOT_ENOUGH_MONEY = Reason(
    "NOT_ENOUGH_MONEY",
    "PBC-R8",
    en="That costs {cost}, and {name} has {money}.",
    ja="{cost}必要ですが、{name}の所持金は{money}です。",
)
UNKNOWN_ITEM = Reason(
    "UNKNOWN_ITEM", "PBC-R8", en="{name} has no item {item}.", ja="{name}は「{item}」を持っていません。"
)
NOT_ENOUGH_ITEMS = Reason(
    "NOT_ENOUGH_ITEMS",
    "PBC-R8",
    en="{name} has only {count} of {item}.",
    ja="{name}が持っている{item}は{count}個です。",
)
ALREADY_ON_SHEET = Reason(
    "ALREADY_ON_SHEET",
    "PBC-R8",
    en="{name} already has {thing}. Drop that first, or give this one another name.",
    ja="{name}はすでに「{thing}」を持っています。先に手放すか、別の名前にしてください。",
)
SHEET_FULL = Reason(
    "SHEET_FULL",
    en="{name}'s sheet holds no more than {most} of those.",
    ja="{name}のシートに書けるのは{most}個までです。",
)

# Cards
CARD_NOT_HELD = Reason(
    "CARD_NOT_HELD", "PBC-2.1", en="{name} does not hold {cards}.", ja="{name}の手札に{cards}はありません。"
)
HAND_EMPTY = Reason("HAND_EMPTY", "PBC-2.1", en="{name} holds no card.", ja="{name}には手札がありません。")
DISCARD_FIRST = Reason(
    "DISCARD_FIRST",
    "PBC-1.7",
    en="{name} is over the hand limit, and must discard first.",
    ja="{name}の手札が上限を超えています。先にカードを捨ててください。",
)
WRONG_DISCARD_COUNT = Reason(
    "WRONG_DISCARD_COUNT",
    "PBC-1.7",
    en="{name} must discard exactly {count}.",
    ja="{name}が捨てるカードはちょうど{count}枚です。",
)
CARD_OWED = Reason(
    "CARD_OWED",
    "PBC-2.1",
    en="{name} has drawn for a check, and must keep a card to play in it.",
    ja="{name}は判定のためにカードを引いています。その判定で切る分を残してください。",
)
ALREADY_DRAWN = Reason(
    "ALREADY_DRAWN",
    "PBC-2.1",
    en="{name} has drawn, and must now play.",
    ja="{name}はすでに引いています。カードを切ってください。",
)
NOT_ENOUGH_CARDS = Reason(
    "NOT_ENOUGH_CARDS",
    "PBC-2.2",
    en="That needs {needed} cards, and deck and pile can give {left}.",
    ja="カードが{needed}枚必要ですが、山と捨て札から出せるのは{left}枚です。",
)
PILE_EMPTY = Reason(
    "PILE_EMPTY", "PBC-2.2", en="There is nothing to shuffle back.", ja="山に戻す捨て札がありません。"
)
MASTERS_DECK = Reason(
    "MASTERS_DECK",
    "PBC-7.1",
    en="Only the master handles the master's cards.",
    ja="マスターのカードを扱えるのはマスターだけです。",
    grounds=Grounds.FORBIDDEN,
)

# Checks and rating reads
SKILLED_CHECK = Reason(
    "SKILLED_CHECK",
    "PBC-3.2",
    en="A skilled check draws and then plays, or plays from the hand.",
    ja="技能のある判定は、引いてから切るか、手札から切ります。",
)
FUMBLE_DRAWN = Reason(
    "FUMBLE_DRAWN",
    "PBC-3.3",
    en="{name} drew a fumble, and can play nothing else.",
    ja="{name}はファンブルカードを引いたため、他のカードは切れません。",
)
CANNOT_COMBINE = Reason(
    "CANNOT_COMBINE",
    "PBC-3.5",
    en="Only cards of the good suit can be played together.",
    ja="組み合わせて切れるのはグッドカードだけです。",
)
UNSKILLED_CHECK = Reason(
    "UNSKILLED_CHECK",
    "PBC-3.6",
    en="Without the skill, {name} can only play the top card.",
    ja="{name}には技能がないため、山の一番上のカードをそのまま切ります。",
)
NO_DRAW_FOR_RATING = Reason(
    "NO_DRAW_FOR_RATING",
    "PBC-4.1",
    en="The rating table is read with the top card, or with a card of the hand.",
    ja="レーティング表では、山の一番上のカードか手札の1枚を切ります。",
)
ONE_CARD_FOR_RATING = Reason(
    "ONE_CARD_FOR_RATING",
    "PBC-4.4",
    en="Cards are never combined on the rating table.",
    ja="レーティング表ではカードを組み合わせられません。",
)
FIXED_VALUES = Reason(
    "FIXED_VALUES",
    "PBC-B7",
    en="{name} uses fixed values, and plays no card.",
    ja="{name}は固定値を使うため、カードを切りません。",
)
SAME_CHARACTER = Reason(
    "SAME_CHARACTER", en="That takes someone other than {name}.", ja="{name}自身は相手にできません。"
)

# Stock and helping
NOT_ENOUGH_STOCK = Reason(
    "NOT_ENOUGH_STOCK",
    "PBC-5.1",
    en="{name} has only {stock} stock.",
    ja="{name}のストックは{stock}しかありません。",
)
NO_CREDIT = Reason(
    "NO_CREDIT",
    "PBC-5.2",
    en="That much stock costs {cost} experience, and {name} has {experience}.",
    ja="ストックの購入には経験点が{cost}点必要ですが、{name}は{experience}点しか持っていません。",
)
CANNOT_COOPERATE = Reason(
    "CANNOT_COOPERATE",
    "PBC-6.1",
    en="Help is asked for once in an action check, before any card is drawn.",
    ja="協力を求められるのは、行為判定でカードを引く前の1回だけです。",
)
HELPER_HAS_NO_CARD = Reason(
    "HELPER_HAS_NO_CARD",
    "PBC-6.1",
    en="{name} has no card to swap, so there can be no cooperation.",
    ja="{name}に交換できるカードがないため、協力行動は行えません。",
)
ONE_CARD_PER_HELPER = Reason(
    "ONE_CARD_PER_HELPER",
    "PBC-6.1",
    en="Name each helper once, with one card for each, and nobody who is in the check.",
    ja="協力者は判定の当事者以外から重複なく選び、1人につき1枚のカードを指定してください。",
)

# Convenience cards
NOT_CONVENIENCE_CARDS = Reason(
    "NOT_CONVENIENCE_CARDS",
    "PBC-O4.1",
    en="Only cards of {name}'s good suit are convenience cards.",
    ja="ご都合カードとして使えるのは、{name}のグッドスートのカードだけです。",
)
NARRATION_NEEDED = Reason(
    "NARRATION_NEEDED",
    "PBC-O4.1",
    en="Convenience cards need narration.",
    ja="ご都合カードを使うには演出が必要です。",
)
PRICE_NOT_MET = Reason(
    "PRICE_NOT_MET",
    "PBC-O4.1",
    en="The price is {price}, and that is worth {worth}.",
    ja="ご都合値は{price}ですが、カードの値は{worth}です。",
)
NO_CHECK_FOR_DEAD_STOCK = Reason(
    "NO_CHECK_FOR_DEAD_STOCK",
    "PBC-O3",
    en="{name} makes no check in that step. Dead stock is for checks, and not for the rating table.",
    ja="そのステップに{name}の判定はありません。デッドストックは判定に宣言するもので、レーティング表には使えません。",
)
TOO_LATE_FOR_DEAD_STOCK = Reason(
    "TOO_LATE_FOR_DEAD_STOCK",
    "PBC-O3",
    en="{name} has already played. Dead stock is declared before that.",
    ja="{name}はもうカードを切っています。デッドストックはその前に宣言します。",
)
DEAD_STOCK_DECLARED = Reason(
    "DEAD_STOCK_DECLARED",
    "PBC-O3",
    en="Dead stock is already declared on {name}'s check.",
    ja="{name}の判定にはすでにデッドストックを宣言しています。",
)
LEVEL_NOT_COVERED = Reason(
    "LEVEL_NOT_COVERED",
    "PBC-O4.3",
    en="{name} is of level {level}, and this turn's attacks were bought for levels up to {covered}.",
    ja="{name}はレベル{level}です。この手番の複数攻撃で狙えるのはレベル{covered}までです。",
)
ATTACKS_ALREADY_BOUGHT = Reason(
    "ATTACKS_ALREADY_BOUGHT",
    "PBC-O4.3",
    en="{name} has bought extra attacks, and this turn is given over to them.",
    ja="{name}のこの手番は複数攻撃に使われています。",
)
MENTAL_POINTS_SUFFICE = Reason(
    "MENTAL_POINTS_SUFFICE",
    "PBC-O4.4",
    en="{name} has the mental points for this spell, and must use them.",
    ja="{name}は自分の精神点でこの魔法を使えるため、カードでは代用できません。",
)
NO_EXPANSION_WITH_CARDS = Reason(
    "NO_EXPANSION_WITH_CARDS",
    "PBC-O4.4",
    en="A spell cast with cards cannot be expanded.",
    ja="カードで発動する魔法は拡大できません。",
)

# Combat and magic
NO_COMBAT = Reason("NO_COMBAT", "PBC-B6", en="There is no combat.", ja="戦闘中ではありません。")
COMBAT_RUNNING = Reason("COMBAT_RUNNING", "PBC-B6", en="A combat is under way.", ja="すでに戦闘中です。")
NOT_YOUR_TURN = Reason(
    "NOT_YOUR_TURN",
    "PBC-B6",
    en="It is not {name}'s turn.",
    ja="{name}の手番ではありません。",
    out_of_turn=True,
)
NOT_IN_COMBAT = Reason(
    "NOT_IN_COMBAT", "PBC-B6", en="{name} is not in the combat.", ja="{name}は戦闘に参加していません。"
)
UNKNOWN_WEAPON = Reason(
    "UNKNOWN_WEAPON",
    "PBC-B6",
    en="{name} has no weapon {weapon}.",
    ja="{name}は武器「{weapon}」を持っていません。",
)
UNKNOWN_SPELL = Reason(
    "UNKNOWN_SPELL",
    "PBC-B8",
    en="{name} has no spell {spell}.",
    ja="{name}は魔法「{spell}」を持っていません。",
)
SKILL_NEEDED = Reason(
    "SKILL_NEEDED",
    "PBC-B8",
    en="{name} needs {skill} for that spell.",
    ja="その魔法には{skill}技能が必要です({name})。",
)
NOT_ENOUGH_MENTAL_POINTS = Reason(
    "NOT_ENOUGH_MENTAL_POINTS",
    "PBC-B8",
    en="The spell costs {cost}, and {name} has {points} mental points.",
    ja="消費精神力は{cost}ですが、{name}の精神点は{points}です。",
)
TARGET_NEEDED = Reason(
    "TARGET_NEEDED", "PBC-B8", en="{spell} needs a target.", ja="{spell}には目標が必要です。"
)
TOO_MANY_TARGETS = Reason(
    "TOO_MANY_TARGETS",
    "PBC-B8",
    en="{count} targets need the spell expanded {count} times.",
    ja="{count}体を目標にするには、{count}倍に拡大する必要があります。",
)
OUT_OF_ACTION = Reason("OUT_OF_ACTION", "PBC-B9", en="{name} is out of action.", ja="{name}は行動不能です。")
ALREADY_DEAD = Reason("ALREADY_DEAD", "PBC-B9", en="{name} is dead.", ja="{name}はすでに死亡しています。")
STILL_STANDING = Reason(
    "STILL_STANDING",
    "PBC-R7",
    en="{name} can still act, and so takes an ordinary attack.",
    ja="{name}はまだ行動できます。通常の攻撃を行ってください。",
)
ATTACK_SPENT = Reason(
    "ATTACK_SPENT",
    "PBC-R6",
    en="{name} has no {attack} left this turn.",
    ja="{name}はこの手番の{attack}を使い切りました。",
)
ATTACKS_BEGUN = Reason(
    "ATTACKS_BEGUN",
    "PBC-R6",
    en="{name} has begun its attacks, and this turn is given over to them.",
    ja="{name}はすでに攻撃を始めています。この手番は攻撃にしか使えません。",
)
LEVEL_SECRET = Reason(
    "LEVEL_SECRET",
    "PBC-R3",
    en="Extra attacks are priced by level, and {name}'s is secret until the master shows its figures.",
    ja="複数攻撃のご都合値は目標のレベルですが、{name}のデータは公開されていません。",
)
EXPANSION_TOO_SMALL = Reason(
    "EXPANSION_TOO_SMALL",
    "PBC-R5",
    en="Those targets and that duration need the spell expanded {least} times.",
    ja="その目標数と持続には、{least}倍の拡大が必要です。",
)
NOTHING_TO_PROLONG = Reason(
    "NOTHING_TO_PROLONG",
    "PBC-R5",
    en="{spell} leaves no status with a duration.",
    ja="{spell}には、持続を拡大できる状態がありません。",
)
