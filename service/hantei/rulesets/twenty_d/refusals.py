"""Why a 20D table says no."""

from hantei.kernel import Reason

NOT_A_PC = Reason(
    "NOT_A_PC", en="{name} is an enemy, not a PC.", ja="{name}は PC ではなく敵キャラクターです。"
)
NOT_AN_ENEMY = Reason(
    "NOT_AN_ENEMY", en="{name} is a PC, not an enemy.", ja="{name}は敵キャラクターではなく PC です。"
)
CHARACTER_FAINTED = Reason(
    "CHARACTER_FAINTED", "TD-1.2", en="{name} has fainted.", ja="{name}は気絶しています。"
)
CHARACTER_DEAD = Reason("CHARACTER_DEAD", "TD-1.2", en="{name} is dead.", ja="{name}は死亡しています。")
CHARACTER_LOST = Reason(
    "CHARACTER_LOST", "TD-6.3", en="{name} has been lost to vice.", ja="{name}はキャラロストしています。"
)
ENEMY_DEAD = Reason("ENEMY_DEAD", "TD-1.3", en="{name} is dead.", ja="{name}は死亡しています。")
ENEMY_OUT_OF_THE_FIGHT = Reason(
    "ENEMY_OUT_OF_THE_FIGHT",
    "TD-1.3",
    en="{name} is out of the fight.",
    ja="{name}はもう戦えません。",
)
ENEMY_CANNOT_FAINT = Reason(
    "ENEMY_CANNOT_FAINT",
    "TD-4.2",
    en="{name} can be made to faint only at 0 meteors, or when beaten by double its meteors.",
    ja="{name}を気絶させられるのは、流星が0のときか、心理戦の差分値が流星の2倍以上だったときだけです。",
)
ENEMY_CANNOT_RALLY = Reason(
    "ENEMY_CANNOT_RALLY",
    "TD-1.3",
    en="{name} can rally only if it is broken or has fainted, and has a meteor.",
    ja="{name}が立ち直れるのは、戦意喪失か気絶の状態で、流星が残っているときだけです。",
)
NOT_ENOUGH_BOOSTERS = Reason(
    "NOT_ENOUGH_BOOSTERS",
    "TD-B2",
    en="{name} is short of boosters: this takes {cost}, with {boosters} in hand.",
    ja="ブースターが{cost}点必要ですが、{name}には{boosters}点しかありません。",
)

NO_RECIPE = Reason(
    "NO_RECIPE",
    "TD-B2",
    en="This table has no recipe to roll by. Enter the achievement and fatigue that you rolled, or have the "
    "GM send use-example-recipe to play by Hantei's example, which is not the author's check.",
    ja="この卓には判定レシピがありません。振った結果の達成度と疲労を入力するか、GM が use-example-recipe で "
    "Hantei 独自のレシピ例(原作の判定方法ではありません)を有効にしてください。",
)
RECIPE_IN_FORCE = Reason(
    "RECIPE_IN_FORCE",
    "TD-B2",
    en="This table already rolls by a recipe: {recipe}.",
    ja="この卓には、すでに判定レシピがあります: {recipe}。",
)
RECIPE_ROLLS = Reason(
    "RECIPE_ROLLS",
    "TD-B2",
    en="The service rolls this table's checks, and only the GM may enter a result instead.",
    ja="この卓の判定はサービスが振ります。結果を直接入力できるのは GM だけです。",
)
NOT_ENOUGH_DICE = Reason(
    "NOT_ENOUGH_DICE",
    "TD-B2",
    en="{name} has too few active dice: {active}.",
    ja="{name}のアクティブダイスは{active}個だけです。",
)
EFFECT_LOCKED = Reason(
    "EFFECT_LOCKED",
    "TD-B1",
    en="{name} has not unlocked {effect}.",
    ja="{name}は『{effect}』をアンロックしていません。",
)
ONLY_MELEE_BORROWS = Reason(
    "ONLY_MELEE_BORROWS",
    "TD-5.2",
    en="Another ability's check gauge can stand in only for melee.",
    ja="他の能力の判定ゲージを代用できるのは、白兵戦の判定だけです。",
)
IDEA_GAUGE_TOO_LOW = Reason(
    "IDEA_GAUGE_TOO_LOW",
    "TD-5.2",
    en="Using {ability} for melee takes step {needed} of the combat-idea gauge; {name} is at {gauge}.",
    ja="【{ability}】の代用には戦闘発想力ゲージが{needed}マス必要です({name}は{gauge}マス)。",
)
NOT_EXPELLED = Reason(
    "NOT_EXPELLED", "TD-6.3", en="{name} has not been expelled.", ja="{name}は社会から排除されていません。"
)

IN_COMBAT = Reason(
    "IN_COMBAT", en="This cannot be done in combat.", ja="戦闘中には行えません。", out_of_turn=True
)
NOT_IN_COMBAT = Reason("NOT_IN_COMBAT", en="This can be done only in combat.", ja="戦闘中にしか行えません。")
ROUND_IS_ENDING = Reason(
    "ROUND_IS_ENDING",
    "TD-7.1",
    en="The round has ended, and the next has not begun.",
    ja="ラウンドの終了処理中です。次のラウンドを待ってください。",
    out_of_turn=True,
)
BOOSTERS_UNDECIDED = Reason(
    "BOOSTERS_UNDECIDED",
    "TD-7.2",
    en="{name} has yet to say how many boosters to take.",
    ja="{name}がブースターの回復数をまだ決めていません。",
    out_of_turn=True,
)
TOO_MANY_BOOSTERS = Reason(
    "TOO_MANY_BOOSTERS",
    "TD-7.2",
    en="The die, the active dice and the booster gauge allow {name} {most} at most.",
    ja="出目、アクティブダイス、ゲージの空きから、{name}が回復できるのは{most}マスまでです。",
)

WEAPON_COOLING = Reason(
    "WEAPON_COOLING",
    "TD-2.1",
    en="{name}'s main weapon is cooling: use a sub-weapon or a throw.",
    ja="{name}のメインの射撃武器は冷却中です。サブの射撃武器か投擲を使ってください。",
)
MAIN_WEAPON_UNUSABLE = Reason(
    "MAIN_WEAPON_UNUSABLE",
    "TD-3.1",
    en="{name} cannot use their main weapon: use a sub-weapon or a throw.",
    ja="{name}はメインの射撃武器を使えません。サブの射撃武器か投擲を使ってください。",
)
NO_SUB_WEAPON = Reason(
    "NO_SUB_WEAPON", "TD-3.1", en="{name} has no sub-weapon.", ja="{name}はサブの射撃武器を持っていません。"
)
SUB_WEAPON_LOCKED = Reason(
    "SUB_WEAPON_LOCKED",
    "TD-3.1",
    en="A sub-weapon takes the ranged-weapon effect, which {name} has not unlocked.",
    ja="サブの射撃武器には能力効果『射撃武器』が必要ですが、{name}はアンロックしていません。",
)
SLING_IS_A_THROW = Reason(
    "SLING_IS_A_THROW",
    "TD-3.1",
    en="A staff sling or cord sling is a way of throwing, not a shooting weapon.",
    ja="投石杖や投石紐は投擲の一種で、射撃武器にはなりません。",
)
SUB_WEAPON_AT_ITS_BEST = Reason(
    "SUB_WEAPON_AT_ITS_BEST",
    "TD-3.2",
    en="{name} already has a sub-weapon of ★{stars}, the most that they can use.",
    ja="{name}はすでに上限のスター{stars}個分のサブの射撃武器を持っています。",
)
NO_BOOSTER_FOR_SUB_WEAPON = Reason(
    "NO_BOOSTER_FOR_SUB_WEAPON",
    "TD-3.2",
    en="Producing a sub-weapon takes a booster, and {name} has none.",
    ja="サブの射撃武器を取り出すにはブースターが1点必要ですが、{name}にはありません。",
)
NOT_COOLING = Reason(
    "NOT_COOLING",
    "TD-2.2",
    en="{name}'s weapon is not cooling.",
    ja="{name}の射撃武器は冷却中ではありません。",
)

UNSHAKEABLE = Reason(
    "UNSHAKEABLE", "TD-4.1", en="Nothing will shake {name}.", ja="{name}は決して動揺しません。"
)
NOT_WAVERING = Reason(
    "NOT_WAVERING",
    "TD-4.1",
    en="In combat, psychological warfare on {name} needs the GM's leave.",
    ja="戦闘中に{name}へ心理戦を仕掛けるには、GM の許可が必要です。",
)
STILL_RESISTING = Reason(
    "STILL_RESISTING",
    "TD-4.2",
    en="{name} has yet to answer the last psychological warfare.",
    ja="{name}は直前の心理戦にまだ応じていません。",
    out_of_turn=True,
)
GM_ENTERS_RESISTANCE = Reason(
    "GM_ENTERS_RESISTANCE",
    "TD-4.2",
    en="Only the GM may enter an enemy's achievement in place of its stance.",
    ja="スタンスを振らずに敵の達成度を入力できるのは GM だけです。",
)
NOBODY_TO_SHAKE = Reason(
    "NOBODY_TO_SHAKE", "TD-4.1", en="There is no enemy to work on.", ja="心理戦を仕掛ける相手がいません。"
)

NOT_RUN_DOWN = Reason(
    "NOT_RUN_DOWN",
    "TD-9.2",
    en="{name} is not run down by hunger or lack of sleep.",
    ja="{name}は食事や睡眠の不足によるペナルティーを受けていません。",
)
UNKNOWN_EFFECT = Reason(
    "UNKNOWN_EFFECT",
    "TD-B2",
    en="The table's effect list has no {id}. The GM can add it with set-options.",
    ja="能力効果リストに {id} がありません。GM が set-options で追加できます。",
)
UNKNOWN_BOOK = Reason(
    "UNKNOWN_BOOK", "TD-11.1", en="There is no book {id} at this table.", ja="この卓に本 {id} はありません。"
)
BOOK_NOT_HELD = Reason(
    "BOOK_NOT_HELD",
    "TD-11.1",
    en="{name} does not have “{title}”.",
    ja="{name}は『{title}』を持っていません。",
)
NO_BOOKS = Reason("NO_BOOKS", "TD-11.1", en="{name} has no book.", ja="{name}は本を持っていません。")
BOOK_ALREADY_HELD = Reason(
    "BOOK_ALREADY_HELD", "TD-11.1", en="{name} has that book already.", ja="その本は{name}が持っています。"
)
TOO_MANY_BOOKS = Reason(
    "TOO_MANY_BOOKS", en="A table holds {limit} books at most.", ja="卓に置ける本は{limit}冊までです。"
)
GM_SETS_DIFFICULTY = Reason(
    "GM_SETS_DIFFICULTY",
    "TD-11.1",
    en="Only the GM gives a book a difficulty of its own.",
    ja="本の入手難易度を変更できるのは GM だけです。",
)
ALREADY_UNLOCKED = Reason(
    "ALREADY_UNLOCKED",
    "TD-11.2",
    en="{name} has already unlocked {effect}.",
    ja="{name}はすでに『{effect}』をアンロックしています。",
)
NOTHING_TO_READ = Reason(
    "NOTHING_TO_READ",
    "TD-11.3",
    en="{name} has no book left to learn from.",
    ja="{name}には読み進められる本がありません。",
)

UNKNOWN_CELL = Reason(
    "UNKNOWN_CELL",
    "TD-12.1",
    en="The stamp card has no cell {id}.",
    ja="スタンプカードにマス {id} はありません。",
)
ALREADY_STAMPED = Reason(
    "ALREADY_STAMPED", "TD-12.1", en="{name} has that stamp already.", ja="{name}のそのマスは捺印済みです。"
)
NOT_STAMPED = Reason(
    "NOT_STAMPED",
    "TD-12.1",
    en="{name} has no stamp there to erase.",
    ja="{name}のカードには、消そうとしたスタンプがありません。",
)
CARD_IN_USE = Reason(
    "CARD_IN_USE",
    "TD-12.1",
    en="{name} has a stamp on {id}, a cell that the new card lacks.",
    ja="{name}が捺印済みのマス {id} が、新しいカードにありません。",
)
NO_STAR_TO_SPEND = Reason(
    "NO_STAR_TO_SPEND", "TD-12.1", en="{name} has no unspent star.", ja="{name}に未使用のスターはありません。"
)
ABILITY_AT_ITS_LIMIT = Reason(
    "ABILITY_AT_ITS_LIMIT",
    en="An ability holds {limit} stars at most.",
    ja="1つの能力のスターは{limit}個までです。",
)

NO_BLOW_RECIPE = Reason(
    "NO_BLOW_RECIPE",
    "TD-R1",
    en="This table has no recipe for blows. The GM can give a blowRecipe with set-options, and Hantei's "
    "example recipe has one. With harmless, the achievements are only compared.",
    ja="この卓には攻撃のレシピがありません。GM が set-options の blowRecipe で登録できます(Hantei 独自の"
    "レシピ例には付属しています)。harmless を指定すると、達成度を比べるだけになります。",
)
OWN_TARGET = Reason(
    "OWN_TARGET", "TD-R1", en="{name} cannot be their own target.", ja="{name}は自分を相手にできません。"
)
GM_SENDS_INFIGHTING = Reason(
    "GM_SENDS_INFIGHTING",
    "TD-R1",
    en="Only the GM may have one PC strike another.",
    ja="PC からほかの PC への攻撃を送れるのは GM だけです。",
)
STILL_DEFENDING = Reason(
    "STILL_DEFENDING",
    "TD-R1",
    en="{name} has yet to defend.",
    ja="{name}がまだ防御していません。",
    out_of_turn=True,
)
NOT_A_DEFENCE = Reason(
    "NOT_A_DEFENCE",
    "TD-R1",
    en="This blow can be answered only with {abilities}.",
    ja="この攻撃の防御に使える能力は、{abilities}だけです。",
)
NOT_AN_ATTACK = Reason(
    "NOT_AN_ATTACK",
    "TD-R1",
    en="By this table's recipe, a check of {ability} is no blow.",
    ja="この卓のレシピでは、【{ability}】の判定は攻撃になりません。",
)

NOT_YOUR_TURN = Reason(
    "NOT_YOUR_TURN",
    "TD-R2",
    en="It is not {name}'s turn.",
    ja="{name}の手番ではありません。",
    out_of_turn=True,
)
ALREADY_ACTED = Reason(
    "ALREADY_ACTED",
    "TD-R2",
    en="{name} has had their turn in this round.",
    ja="{name}は、このラウンドの手番を終えています。",
)
GM_CALLS_OUT_OF_TURN = Reason(
    "GM_CALLS_OUT_OF_TURN",
    "TD-R2",
    en="Only the GM may have a character act out of turn.",
    ja="手番外の行動を送れるのは GM だけです。",
)

NO_BOOSTER_USE = Reason(
    "NO_BOOSTER_USE",
    "TD-R3",
    en="This table has not said what a booster adds to a check. The GM can, with boosterUse in set-options.",
    ja="この卓では、判定でのブースターの効果が未設定です。GM が set-options の boosterUse で登録できます。",
)
BOOSTERS_OVER_LIMIT = Reason(
    "BOOSTERS_OVER_LIMIT",
    "TD-R3",
    en="The most boosters that one check can take is {most}.",
    ja="1回の判定に使えるブースターは{most}点までです。",
)
EFFECT_HAS_NO_USE = Reason(
    "EFFECT_HAS_NO_USE",
    "TD-R3",
    en="This table has not said what {effect} does to a check. The GM can give it a use with set-options.",
    ja="『{effect}』は、判定での効果が未設定です。GM が set-options で use を登録できます。",
)
EFFECT_DOES_NOT_APPLY = Reason(
    "EFFECT_DOES_NOT_APPLY",
    "TD-R3",
    en="{effect} is not for a check like this one.",
    ja="『{effect}』は、この判定には使えません。",
)
TURN_LOST = Reason(
    "TURN_LOST",
    "TD-R4",
    en="{name} cannot act while under {status}.",
    ja="{name}は{status}のため行動できません。",
)

GM_IMPORTS_ENEMIES = Reason(
    "GM_IMPORTS_ENEMIES",
    "TD-R5",
    en="{name} is an enemy, which only the GM can import.",
    ja="{name}は敵キャラクターです。読み込めるのは GM だけです。",
)
ONLY_ENEMIES_HIDE = Reason(
    "ONLY_ENEMIES_HIDE",
    "TD-R5",
    en="{name} is a PC, and only enemies can wait unseen.",
    ja="{name}は PC です。非公開で準備できるのは敵キャラクターだけです。",
)
