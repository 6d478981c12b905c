"""The fighters' sheets and cards. Their pages and matrices follow from the model."""

from typing import Any

from msgspec.structs import replace

from hantei.rulesets.lost_worlds.book.format import Book, Card, CardKind
from hantei.rulesets.lost_worlds.book.instructions import Drop, Heal, Hurt, SetRange
from hantei.rulesets.lost_worlds.book.limits import Limits
from hantei.rulesets.lost_worlds.book.moves import Colour, Gear, Move, MoveKind, MoveSet, Range

ORANGE, RED, BLUE, YELLOW, GREEN, WHITE, BLACK, BROWN = Colour
WEAPON, SHIELD = [Gear.WEAPON], [Gear.SHIELD]


def move(
    number: int,
    name: str,
    name_ja: str,
    group: str,
    colour: Colour,
    mod: int | None,
    x: int | None = None,
    **more: Any,
) -> Move:
    return Move(number=number, name=name, name_ja=name_ja, group=group, colour=colour, mod=mod, x=x, **more)


# fmt: off
SWORDSMAN = Book(
    name="Bridge Warden", name_ja="橋守の剣士",
    notes="Sword and shield. Parry to unlock the riposte, and keep the grappler at arm's length.",
    height=5, body_points=15, gear=WEAPON + SHIELD, card_points=3, pages=[],
    moves=[
        move(2, "Helm splitter", "兜割り", "smash", ORANGE, 3, 52, uses=WEAPON),
        move(4, "High cut", "上段斬り", "swing", RED, 1, 52, uses=WEAPON),
        move(6, "Low cut", "下段斬り", "swing", BLUE, 1, 56, uses=WEAPON),
        move(8, "Sweeping cut", "なぎ払い", "swing", ORANGE, 2, 52, uses=WEAPON),
        move(12, "Riposte", "返し突き", "thrust", RED, 2, 50, uses=WEAPON, locked=True),
        move(14, "Cut under the shield", "盾陰の斬り", "swing", BLUE, 0, 56, uses=WEAPON + SHIELD),
        move(20, "Kick", "蹴り", "shove", BLUE, 0, 58),
        move(22, "Shield bash", "盾打ち", "shove", YELLOW, 0, 58, uses=SHIELD),
        move(24, "High guard", "上段受け", "guard", GREEN, None, 58, uses=SHIELD),
        move(26, "Low guard", "下段受け", "guard", GREEN, None, 58, uses=SHIELD),
        move(28, "Duck", "かがむ", "footwork", GREEN, None, 60),
        move(32, "High thrust", "上段突き", "thrust", RED, 1, 54, uses=WEAPON),
        move(42, "Pommel strike", "柄当て", "thrust", BLUE, 0, 58, uses=WEAPON,
             point_blank_only=True, point_blank_exempt=True),
        move(46, "Retrieve the sword", "剣を拾う", "footwork", GREEN, None, 64),
        move(48, "Step back", "飛びのく", "footwork", YELLOW, None, 62),
        move(50, "Charge", "突撃", "charge", WHITE, 2, uses=WEAPON),
        move(52, "Running high cut", "踏み込み上段", "swing", BLACK, 1, uses=WEAPON),
        move(54, "Lunge", "踏み込み突き", "thrust", WHITE, -1, uses=WEAPON),
        move(56, "Running low cut", "踏み込み下段", "swing", BLACK, 1, uses=WEAPON),
        move(58, "Guarded advance", "構えて前進", "guard", BROWN, None),
        move(60, "Circle", "回り込む", "footwork", BROWN, None),
        move(62, "Give ground", "後退", "footwork", BROWN, None),
        move(64, "Recover", "立て直す", "footwork", BROWN, None),
    ],
    cards=[
        Card(id="mail-shirt", name="Mail shirt", name_ja="鎖かたびら",
             kind=CardKind.ITEM, cost=2, armour=1),
        Card(id="sure-stroke", name="Sure stroke", name_ja="会心の太刀", bonus=2),
        Card(id="second-wind", name="Second wind", name_ja="ひと呼吸", instructions=[Heal(2)]),
        Card(id="hurled-sword", name="Hurled sword", name_ja="剣投げ",
             converts=54, mod=4, instructions=[Drop(Gear.WEAPON)]),
    ],
)

GRAPPLER = Book(
    name="Quarry Wrestler", name_ja="石切り場の組み手",
    notes="Iron claws, grabs and throws. Get inside, where a long weapon is a burden.",
    height=4, body_points=16, weight=19, attacks=2, gear=WEAPON, claw_like=True, card_points=3, pages=[],
    throw_limits=Limits(humanoid_only=True, min_height=3, max_height=6, max_weight=20),
    moves=[
        move(2, "Hammer fist", "鉄槌", "smash", ORANGE, 2, 52),
        move(4, "Raking claw", "爪なぎ", "swing", RED, 1, 52, uses=WEAPON),
        move(6, "Low claw", "すくい爪", "swing", BLUE, 1, 56, uses=WEAPON),
        move(20, "Stamp", "踏みつけ", "shove", BLUE, 0, 58),
        move(22, "Shoulder barge", "ぶちかまし", "shove", ORANGE, 1, 50),
        move(24, "Crossed arms", "十字受け", "guard", GREEN, None, 58),
        move(28, "Duck", "かがむ", "footwork", GREEN, None, 60),
        move(34, "Sidestep", "体さばき", "footwork", YELLOW, None, 60),
        move(38, "Stranglehold", "締め上げ", "hold", RED, 2, 58, kind=MoveKind.GRAB),
        move(40, "Scooping throw", "すくい投げ", "hold", BLUE, 2, 58, kind=MoveKind.THROW),
        move(42, "Headbutt", "頭突き", "thrust", RED, 2, 58, point_blank_only=True),
        move(44, "Step inside", "懐に入る", "footwork", YELLOW, None, 58),
        move(46, "Retrieve the claws", "爪を拾う", "footwork", GREEN, None, 64),
        move(50, "Bull rush", "突進", "charge", WHITE, 2),
        move(52, "Leaping claw", "跳び爪", "swing", BLACK, 1, uses=WEAPON),
        move(56, "Sliding sweep", "滑り込み", "swing", BLACK, 1),
        move(58, "Guarded advance", "構えて前進", "guard", BROWN, None),
        move(60, "Circle", "回り込む", "footwork", BROWN, None),
        move(62, "Give ground", "後退", "footwork", BROWN, None),
        move(64, "Recover", "立て直す", "footwork", BROWN, None),
    ],
    cards=[
        Card(id="rosin", name="Rosin", name_ja="松やに",
             kind=CardKind.ITEM, cost=2, bonus=1, on=MoveSet(groups=["hold"])),
        Card(id="brace", name="Brace", name_ja="踏ん張り", armour=3),
        Card(id="flying-tackle", name="Flying tackle", name_ja="飛びつき",
             converts=50, mod=3, instructions=[SetRange(Range.POINT_BLANK)]),
        Card(id="sacrifice-throw", name="Sacrifice throw", name_ja="捨て身投げ",
             converts=40, mod=6, instructions=[Hurt(1)]),
    ],
)

SKIRMISHER = Book(
    name="Reed Skirmisher", name_ja="葦原の遊撃兵",
    notes="Spear, sling and bolas. Keep away, and slip and counter when caught.",
    height=4, body_points=15, gear=WEAPON, card_points=3, pages=[],
    moves=[
        move(4, "High sweep", "上段払い", "swing", RED, 1, 52, uses=WEAPON),
        move(6, "Leg sweep", "足払い", "swing", BLUE, 2, 56),
        move(8, "Whirling shaft", "大車輪", "swing", ORANGE, 2, 52, uses=WEAPON),
        move(10, "Low thrust", "下段突き", "thrust", BLUE, 2, 50, uses=WEAPON),
        move(16, "Feint and sweep", "誘い払い", "feint", BLUE, 1, 56, uses=WEAPON),
        move(18, "Feint and thrust", "誘い突き", "feint", RED, 1, 54, uses=WEAPON),
        move(28, "Duck", "かがむ", "footwork", GREEN, None, 60),
        move(30, "Vault", "跳び上がる", "footwork", GREEN, None, 60),
        move(32, "High thrust", "上段突き", "thrust", RED, 2, 54, uses=WEAPON),
        move(36, "Slip and counter", "かわし払い", "footwork", YELLOW, None, 60),
        move(46, "Retrieve the spear", "槍を拾う", "footwork", GREEN, None, 64),
        move(48, "Spring back", "飛びのく", "footwork", YELLOW, None, 62),
        move(50, "Charge", "突撃", "charge", WHITE, 1, uses=WEAPON),
        move(52, "Long high sweep", "遠間の上段払い", "swing", BLACK, 1, uses=WEAPON),
        move(54, "Long thrust", "遠間の突き", "thrust", WHITE, 1, uses=WEAPON),
        move(56, "Sliding sweep", "滑り払い", "swing", BLACK, 0),
        move(60, "Circle", "回り込む", "footwork", BROWN, None),
        move(62, "Give ground", "後退", "footwork", BROWN, None),
        move(64, "Recover", "立て直す", "footwork", BROWN, None),
        move(70, "Dart", "投げ矢", "missile", WHITE, 1),
        move(74, "Sling", "投石", "missile", BLACK, 1),
        move(76, "Bolas", "分銅縄", "missile", BLACK, 2),
    ],
    cards=[
        Card(id="full-cast", name="Full cast", name_ja="渾身の一投", cost=2, converts=70, mod=4),
        Card(id="spear-cast", name="Spear cast", name_ja="槍投げ",
             converts=54, mod=4, instructions=[Drop(Gear.WEAPON), SetRange(Range.EXTENDED)]),
        Card(id="smoke-pellet", name="Smoke pellet", name_ja="煙玉",
             armour=1, instructions=[SetRange(Range.EXTENDED)]),
        Card(id="lead-shot", name="Lead shot", name_ja="鉛玉",
             kind=CardKind.ITEM, bonus=1, on=MoveSet(groups=["missile"])),
    ],
)
# fmt: on

SHEETS = {
    "swordsman": SWORDSMAN,
    "grappler": GRAPPLER,
    "skirmisher": SKIRMISHER,
    # A stored book never changes. These two and the skirmisher are even under best play.
    "swordsman-2": replace(SWORDSMAN, name="Bridge Warden II", name_ja="橋守の剣士・改", body_points=17),
    "grappler-2": replace(
        GRAPPLER, name="Quarry Wrestler II", name_ja="石切り場の組み手・改", body_points=14
    ),
}
