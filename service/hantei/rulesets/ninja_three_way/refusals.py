"""Why a three-way battle says no."""

from hantei.kernel import Grounds, Reason

BATTLE_NOT_BEGUN = Reason(
    "BATTLE_NOT_BEGUN",
    "NS-1",
    en="The battle has not begun.",
    ja="イクサはまだ始まっていません。",
)
BATTLE_BEGUN = Reason(
    "BATTLE_BEGUN",
    "NS-1",
    en="The battle has already begun.",
    ja="イクサはすでに始まっています。",
)
BATTLE_OVER = Reason(
    "BATTLE_OVER",
    "NS-1",
    en="The battle is over.",
    ja="イクサは終わっています。",
)
TOO_FEW_TEAMS = Reason(
    "TOO_FEW_TEAMS",
    "NS-1",
    en="A battle needs two or more teams with a PC standing.",
    ja="イクサには、戦える PC のいるチームが2つ以上必要です。",
)
NAME_TAKEN = Reason(
    "NAME_TAKEN",
    "NS-1",
    en="There is already a character called {name}.",
    ja="{name}という名前のキャラクターはすでにいます。",
)
UNKNOWN_TEAM = Reason(
    "UNKNOWN_TEAM",
    "NS-1",
    en="There is no team called {team}. A team begins with its first PC.",
    ja="{team}というチームはありません。チームは最初の PC が加わったときにできます。",
)
NOT_A_RIVAL = Reason(
    "NOT_A_RIVAL",
    "NS-1",
    en="{team} is not its own rival.",
    ja="{team}自身を相手チームには指定できません。",
)
NOT_AN_ENEMY = Reason(
    "NOT_AN_ENEMY",
    "NS-1",
    en="{target} is not an enemy of {name}.",
    ja="{target}は{name}の敵ではありません。",
)
GM_DECIDES = Reason(
    "GM_DECIDES",
    en="Only the NM can do this for an NPC, or once the battle has begun.",
    ja="NPC についての操作と、イクサ開始後のこの操作は、NM だけが行えます。",
    grounds=Grounds.FORBIDDEN,
)
TEAM_BARRED = Reason(
    "TEAM_BARRED",
    "NS-2",
    en="{team} focused on {rival} last turn, so it cannot target {target} in this one.",
    ja="{team}は前のターンに{rival}へ攻撃を集中したため、このターンは{target}をターゲットにできません。",
)
TEAM_OUT_OF_REACH = Reason(
    "TEAM_OUT_OF_REACH",
    "NS-3",
    en="The NM has recorded that {team} cannot target {rival}.",
    ja="NM の裁定により、{team}は{rival}を狙えません。",
)
NOT_AN_NPC = Reason(
    "NOT_AN_NPC",
    "NS-4",
    en="{name} is a PC, and so is always boss-class.",
    ja="{name}は PC なので、常にボス級として扱います。",
)
NOT_IN_AREA = Reason(
    "NOT_IN_AREA",
    "NS-4",
    en="The area would not catch {target}.",
    ja="{target}は効果範囲に入りません。",
)
AREA_EMPTY = Reason(
    "AREA_EMPTY",
    "NS-4",
    en="The area would catch nobody.",
    ja="効果範囲に誰も入りません。",
)
RESTRICTION_LIFTED = Reason(
    "RESTRICTION_LIFTED",
    "NS-7",
    en="The targeting restriction has been lifted.",
    ja="ターゲット制限は解除されています。",
)
RESTRICTION_IN_FORCE = Reason(
    "RESTRICTION_IN_FORCE",
    "NS-7",
    en="The targeting restriction is already in force.",
    ja="ターゲット制限はすでに有効です。",
)
AUTO_LIFT_ON = Reason(
    "AUTO_LIFT_ON",
    "NS-7",
    en="Turn automatic lifting (autoLift) off first, or it would lift the restriction again.",
    ja="先に「制限の自動解除」をオフにしてください。オンのままでは再び解除されます。",
)
BACK_TO_BACK_OFF = Reason(
    "BACK_TO_BACK_OFF",
    "NS-8",
    en="This table does not use back to back.",
    ja="この卓では「背中を預ける」を採用していません。",
)
NOT_BACK_TO_BACK = Reason(
    "NOT_BACK_TO_BACK",
    "NS-8",
    en="{name} is not a team-mate standing next to {target}.",
    ja="{name}は{target}に隣接しているチームメンバーではありません。",
)
GIFT_TOO_LARGE = Reason(
    "GIFT_TOO_LARGE",
    "NS-8",
    en="Paying that way, {name} can give {most} at most, not {dice}.",
    ja="{name}がその支払い方で渡せるダイスは{most}個までです({dice}個は渡せません)。",
)
NOT_IN_FIRST_PLACE = Reason(
    "NOT_IN_FIRST_PLACE",
    "NS-9",
    en="{team} does not share first place.",
    ja="{team}は1位ではありません。",
)
CUT_SHORT_OFF = Reason(
    "CUT_SHORT_OFF",
    "NS-10",
    en="The players have not been told that the battle may be cut short. Turn cutShort on first.",
    ja="イクサを切り上げる可能性が告知されていません。先に「イクサの切り上げ」をオンにしてください。",
)
NO_DICE = Reason(
    "NO_DICE",
    "NS-B1",
    en="{name} would have no dice to roll with {technique}.",
    ja="{name}が{technique}で振れるダイスがありません。",
)
UNKNOWN_TECHNIQUE = Reason(
    "UNKNOWN_TECHNIQUE",
    "NS-B3",
    en="There is no technique called {technique} among: {known}.",
    ja="{technique}という攻撃手段はありません(あるのは {known})。",
)
NO_SUCH_TECHNIQUE = Reason(
    "NO_SUCH_TECHNIQUE",
    "NS-B3",
    en="{name} has no technique of this kind.",
    ja="{name}にはこの種類の攻撃手段がありません。",
)
AREA_TECHNIQUE = Reason(
    "AREA_TECHNIQUE",
    "NS-B3",
    en="{technique} has an area: use area-attack.",
    ja="{technique}は範囲攻撃です。「範囲攻撃する」を使ってください。",
)
NOT_AN_AREA_TECHNIQUE = Reason(
    "NOT_AN_AREA_TECHNIQUE",
    "NS-B3",
    en="{technique} has no area: use attack.",
    ja="{technique}は範囲攻撃ではありません。「攻撃する」を使ってください。",
)
TECHNIQUE_BEGUN = Reason(
    "TECHNIQUE_BEGUN",
    "NS-B3",
    en="The remaining strikes of this action are made with {technique}.",
    ja="この手番の残りの攻撃には{technique}を使います。",
)
NOT_ENOUGH_MIND = Reason(
    "NOT_ENOUGH_MIND",
    "NS-B3",
    en="{technique} costs {cost} mind, and {name} has {mind}.",
    ja="{technique}には精神力が{cost}必要ですが、{name}の残りは{mind}です。",
)
NOT_ENOUGH_EVASION_DICE = Reason(
    "NOT_ENOUGH_EVASION_DICE",
    "NS-B3",
    en="{name} has too few evasion dice left this turn: {left}.",
    ja="{name}のこのターンの回避ダイスは残り{left}個です。",
)
NOT_ENOUGH_EMERGENCY_DICE = Reason(
    "NOT_ENOUGH_EMERGENCY_DICE",
    "NS-B4",
    en="{name} has too few emergency dice left: {left}.",
    ja="{name}の緊急回避ダイスは残り{left}個です。",
)
NOT_YOUR_ACTION = Reason(
    "NOT_YOUR_ACTION",
    "NS-B4",
    en="The battle is not waiting for {name} to act.",
    ja="いまは{name}が行動する場面ではありません。",
    out_of_turn=True,
)
CHARACTER_DOWN = Reason(
    "CHARACTER_DOWN",
    "NS-B4",
    en="{name} is down.",
    ja="{name}は戦闘不能です。",
)
MOVE_SPENT = Reason(
    "MOVE_SPENT",
    "NS-B4",
    en="{name} moves once in an action, and before attacking.",
    ja="{name}が移動できるのは、手番ごとに攻撃前の1回だけです。",
)
TOO_FAR = Reason(
    "TOO_FAR",
    "NS-B4",
    en="{name} cannot reach {square} with a move of {move}.",
    ja="{name}は脚力{move}では {square} まで移動できません。",
)
NOT_FLOOR = Reason(
    "NOT_FLOOR",
    "NS-B4",
    en="{square} is a wall, or is off the map.",
    ja="{square} は壁か、マップの外です。",
)
SQUARE_TAKEN = Reason(
    "SQUARE_TAKEN",
    "NS-B4",
    en="{name} is on {square}.",
    ja="{square} には{name}がいます。",
)
MAP_FULL = Reason(
    "MAP_FULL",
    "NS-B4",
    en="The map has no free square.",
    ja="マップに空いているマスがありません。",
)
NO_GRID = Reason(
    "NO_GRID",
    "NS-B4",
    en="This table has no grid: name characters rather than squares.",
    ja="この卓はグリッドを使いません。マスではなくキャラクターを指定してください。",
)
NOT_ADJACENT = Reason(
    "NOT_ADJACENT",
    "NS-B4",
    en="{name} is not adjacent to {target}.",
    ja="{name}は{target}に隣接していません。",
)
OUT_OF_RANGE = Reason(
    "OUT_OF_RANGE",
    "NS-B4",
    en="{technique} has a range of {range}, and that is {distance} squares away.",
    ja="{technique}の射程は{range}マスですが、そこまでは{distance}マスあります。",
)
OUT_OF_SIGHT = Reason(
    "OUT_OF_SIGHT",
    "NS-B4",
    en="A wall stands between {name} and {square}.",
    ja="{name}から {square} への射線は壁に遮られています。",
)
STATUS_FORBIDS = Reason(
    "STATUS_FORBIDS",
    "NS-R1",
    en="{name} is under {status}, and {effect}.",
    ja="{name}は{status}のため{effect}です。",
)
PC_FIGURES_PUBLIC = Reason(
    "PC_FIGURES_PUBLIC",
    "NS-R3",
    en="{name} is a PC. Only an NPC's figures can be secret.",
    ja="{name}は PC です。データを非公開にできるのは NPC だけです。",
)
BATTLE_NOT_OVER = Reason(
    "BATTLE_NOT_OVER",
    "NS-R4",
    en="This battle has yet to be decided.",
    ja="このイクサの勝敗はまだ決まっていません。",
)
SPLIT_POOLS_OFF = Reason(
    "SPLIT_POOLS_OFF",
    "NS-U1",
    en="This table does not split pools. The NM can turn splitPools on.",
    ja="この卓では「ダイスの分割」を採用していません。",
)
SHARE_TOO_LARGE = Reason(
    "SHARE_TOO_LARGE",
    "NS-U1",
    en="{name} has too few dice left in the pool of {technique}: {left}.",
    ja="{name}が{technique}に割り振れるダイスは残り{left}個です。",
)
RESPONSE_DICE_OFF = Reason(
    "RESPONSE_DICE_OFF",
    "NS-U2",
    en="This table does not use response dice. The NM can turn responseDice on.",
    ja="この卓では「即応ダイス」を採用していません。",
)
NOT_ENOUGH_RESPONSE_DICE = Reason(
    "NOT_ENOUGH_RESPONSE_DICE",
    "NS-U2",
    en="{name} has too few response dice left: {left}.",
    ja="{name}の即応ダイスは残り{left}個です。",
)
MULTIPLE_SIXES_OFF = Reason(
    "MULTIPLE_SIXES_OFF",
    "NS-U3",
    en="This table has no difficulty above Ultra-Hard. The NM can turn multipleSixes on.",
    ja="この卓では「6が複数必要な難易度」を採用していません。",
)
TECHNIQUE_EFFECTS_OFF = Reason(
    "TECHNIQUE_EFFECTS_OFF",
    "NS-U4",
    en="{technique} has an effect, and this table uses none. The NM can turn techniqueEffects on.",
    ja="{technique}には命中時の効果か支援の効果がありますが、この卓では「攻撃手段の効果」を採用していません。",
)
AID_TECHNIQUE = Reason(
    "AID_TECHNIQUE",
    "NS-U4",
    en="{technique} aids a friend: use assist.",
    ja="{technique}は支援です。「支援する」を使ってください。",
)
NOT_A_FRIEND = Reason(
    "NOT_A_FRIEND",
    "NS-U4",
    en="{target} is not on {name}'s side.",
    ja="{target}は{name}の味方ではありません。",
)
NOT_AN_AID = Reason(
    "NOT_AN_AID",
    "NS-U4",
    en="{technique} has no aid: it is for attacking.",
    ja="{technique}には支援の効果がありません。攻撃に使ってください。",
)
