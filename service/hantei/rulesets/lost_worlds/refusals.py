"""Why Lost Worlds says no."""

from hantei.kernel import Grounds, Reason

FAULTY_BOOK = Reason(
    "FAULTY_BOOK",
    "LW-B1",
    en="The book cannot be played from. Faults found: {count}.",
    ja="このブックには誤りが{count}件あります。",
    grounds=Grounds.MALFORMED,
)
BOOK_NOT_STORED = Reason(
    "BOOK_NOT_STORED",
    "LW-R4",
    en=(
        "Upload {books} first. Get each from /api/v1/lost-worlds/books/ID on the server that wrote the file, "
        "and send it unchanged to /api/v1/lost-worlds/books here."
    ),
    ja=(
        "先にブック {books} をアップロードしてください。ファイルを書き出したサーバーの "
        "/api/v1/lost-worlds/books/ID から取得し、変更せずにこのサーバーの /api/v1/lost-worlds/books へ"
        "送ります。"
    ),
    grounds=Grounds.NOT_FOUND,
)
TOO_MANY_BOOKS = Reason(
    "TOO_MANY_BOOKS", en="A table holds {limit} books at most.", ja="卓に置けるブックは{limit}冊までです。"
)
BOOK_NOT_ON_TABLE = Reason(
    "BOOK_NOT_ON_TABLE", en="There is no such book on the table.", ja="そのブックは卓に置かれていません。"
)

FIGHT_UNDER_WAY = Reason(
    "FIGHT_UNDER_WAY", "LW-B2", en="A fight is on.", ja="いまは戦闘中です。", out_of_turn=True
)
NO_FIGHT = Reason("NO_FIGHT", "LW-B2", en="No fight is on.", ja="いまは戦闘中ではありません。")
NOT_FIGHTING = Reason(
    "NOT_FIGHTING", "LW-B2", en="{name} is not in a fight.", ja="{name}は戦闘に加わっていません。"
)
EXCHANGE_UNDER_WAY = Reason(
    "EXCHANGE_UNDER_WAY",
    "LW-B2",
    en="This turn's moves are shown, and must be resolved first.",
    ja="このターンの行動は公開済みです。先に解決してください。",
    out_of_turn=True,
)
CHOOSING_CARDS = Reason(
    "CHOOSING_CARDS",
    "LW-B10",
    en="Cards are still being chosen, and the first turn has not begun.",
    ja="カードの選択中で、まだ最初のターンが始まっていません。",
    out_of_turn=True,
)
NO_OPPONENT = Reason(
    "NO_OPPONENT", "LW-B2", en="{name} has nobody to fight.", ja="{name}と戦える相手がいません。"
)
FIGHTER_DEAD = Reason("FIGHTER_DEAD", "LW-B6", en="{name} is dead.", ja="{name}は死亡しています。")
FIGHTER_BEATEN = Reason(
    "FIGHTER_BEATEN",
    "LW-R3",
    en="{name} is beaten, and must rest before another fight.",
    ja="{name}は戦闘不能です。次の戦闘の前に休息が必要です。",
)
FIGHTER_UNHURT = Reason("FIGHTER_UNHURT", "LW-R3", en="{name} is unhurt.", ja="{name}は負傷していません。")
X_NUMBERS_NEEDED = Reason(
    "X_NUMBERS_NEEDED",
    "LW-B9",
    en="{name} can face only one opponent, since their book has no X number for {moves}.",
    ja="{name}のブックには{moves}の X 番号がないため、複数の相手とは戦えません。",
)
LOSING_THE_TURN = Reason(
    "LOSING_THE_TURN",
    "LW-R1",
    en="{name} loses this turn ({status}), and can neither play a card nor escape.",
    ja="{name}は{status}で行動不能のため、カードも逃走も使えません。",
)
FIGHTER_TWICE = Reason(
    "FIGHTER_TWICE", "LW-B9", en="{name} is named twice in this fight.", ja="{name}が重ねて指定されています。"
)
NOT_A_PAIR = Reason(
    "NOT_A_PAIR", "LW-B9", en="{name} is not fighting {target}.", ja="{name}は{target}と戦っていません。"
)
WRONG_TARGETS = Reason(
    "WRONG_TARGETS",
    "LW-B9",
    en="Choose exactly {count} of {among}.",
    ja="{among}から{count}人を選んでください。",
)

NO_SUCH_MOVE = Reason(
    "NO_SUCH_MOVE", "LW-B1", en="{name} has no move {move}.", ja="{name}に行動{move}はありません。"
)
NO_SUCH_GEAR = Reason(
    "NO_SUCH_GEAR", "LW-B1", en="{name} carries no {gear}.", ja="{name}は{gear}を持っていません。"
)
MOVE_HAS_NO_MOD = Reason(
    "MOVE_HAS_NO_MOD",
    "LW-B3",
    en="Move {move} scores only by instruction, and has no MOD to change.",
    ja="行動{move}の修整値は「S」なので、変更できません。",
)
WRONG_RANGE = Reason(
    "WRONG_RANGE", "LW-B4", en="Move {move} is not of this range.", ja="行動{move}はこの距離では選べません。"
)
GEAR_LOST = Reason(
    "GEAR_LOST",
    "LW-B4",
    en="Move {move} needs gear that {name} has lost.",
    ja="{name}は行動{move}に必要な装備を失っています。",
)
NOT_DISARMED = Reason(
    "NOT_DISARMED",
    "LW-R2",
    en="Move {move} can be made only while {name} is without the weapon.",
    ja="行動{move}は、{name}が武器を失っている間だけ選べます。",
)
MOVE_LOCKED = Reason(
    "MOVE_LOCKED",
    "LW-B4",
    en="Move {move} can be made only when an instruction allows it.",
    ja="行動{move}は、指示で許されたときにだけ選べます。",
)
MOVE_RESTRICTED = Reason(
    "MOVE_RESTRICTED",
    "LW-B4",
    en="Move {move} is ruled out by what {name} was told: {told}.",
    ja="{name}は「{told}」と指示されているため、行動{move}を選べません。",
)
X_MOVE_BARRED = Reason(
    "X_MOVE_BARRED",
    "LW-B9",
    en="A distant opponent would be given move {move}'s X number, which is barred.",
    ja="行動{move}の X 番号が、遠距離の相手に対して使えません。",
)
NOT_POINT_BLANK = Reason(
    "NOT_POINT_BLANK",
    "LW-5.3",
    en="Move {move} can be made only at point-blank range.",
    ja="行動{move}は至近距離専用です。",
)
CANNOT_THROW = Reason(
    "CANNOT_THROW",
    "LW-2.1",
    en="{name} cannot throw an opponent of that shape, height or weight.",
    ja="相手の体形・身長・体重が条件に合わないため、{name}は投げ技を選べません。",
)
CANNOT_GRAB = Reason(
    "CANNOT_GRAB",
    "LW-2.1",
    en="{name}'s book allows no grab on an opponent of that shape, height or weight.",
    ja="相手の体形・身長・体重がブックの条件に合わないため、{name}はつかみ技を選べません。",
)

NO_SUCH_CARD = Reason(
    "NO_SUCH_CARD",
    "LW-B10",
    en="{name}'s book has no card {card}.",
    ja="{name}のブックにカード {card} はありません。",
)
CARD_TWICE = Reason(
    "CARD_TWICE", "LW-B10", en="A card can be taken only once.", ja="同じカードは1枚までです。"
)
CARDS_TOO_COSTLY = Reason(
    "CARDS_TOO_COSTLY",
    "LW-B10",
    en="These cards cost {cost}, and {name} has {points} card points.",
    ja="カードの合計は{cost}点ですが、{name}の持ち点は{points}点です。",
)
CARD_NOT_IN_HAND = Reason(
    "CARD_NOT_IN_HAND",
    "LW-B10",
    en="{name} did not bring {card}, or has used it up.",
    ja="{name}は「{card}」を持っていないか、すでに使っています。",
)
CONVERTS_ANOTHER_MOVE = Reason(
    "CONVERTS_ANOTHER_MOVE",
    "LW-6.1",
    en="{card} can be played only with move {move}.",
    ja="「{card}」は行動{move}の技変換です。ほかの行動には使えません。",
)
NOT_A_CONVERSION = Reason(
    "NOT_A_CONVERSION",
    "LW-6.1",
    en="{card} is not a conversion card.",
    ja="「{card}」は技変換カードではありません。",
)
NO_CONVERSION_IN_HAND = Reason(
    "NO_CONVERSION_IN_HAND",
    "LW-6.1",
    en="{name} holds no conversion card.",
    ja="{name}の手元に技変換カードはありません。",
)
TOO_CLOSE_TO_ESCAPE = Reason(
    "TOO_CLOSE_TO_ESCAPE",
    "LW-B7",
    en="Escape needs extended range from every opponent.",
    ja="逃走できるのは、すべての相手と遠距離にいるときだけです。",
)

TOO_LITTLE_EXPERIENCE = Reason(
    "TOO_LITTLE_EXPERIENCE",
    "LW-B8",
    en="{name} needs {cost} experience to advance, and has {experience}.",
    ja="{name}の成長には経験点が{cost}点必要です(現在{experience}点)。",
)
CANNOT_IMPROVE = Reason(
    "CANNOT_IMPROVE",
    "LW-B8",
    en="Nothing grows beyond twice its start, and nothing negative is raised.",
    ja="初期値の2倍を超える成長や、マイナスの値の成長はできません。",
)
