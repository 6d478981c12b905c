"""A book, a move or a card in a few words, for a player who is choosing among them."""

from collections.abc import Iterator

from hantei.kernel import Text, counted

from .format import Book, Card, CardKind
from .instructions import Instruction
from .moves import Gear, Move, MoveSet
from .numbers import is_distant


def describe_book(book: Book) -> Text:
    return Text(
        f"{counted(book.body_points, 'body point')}, height {book.height}, {counted(book.attacks, 'attack')}",
        f"体力{book.body_points}、身長{book.height}、攻撃数{book.attacks}",
    )


def describe_move(book: Book, move: Move, mod: int | None) -> Text:
    """`mod` is the fighter's own, which growth may have raised above the sheet's."""
    parts = [move.colour.label, _mod(mod)]
    if move.is_hold:
        parts.append(move.kind.label)
    for piece in move.pieces:
        gear = book.named[piece].title if piece in book.named else Gear(piece).label
        parts.append(Text("uses the {gear}", "{gear}を使用").format(gear=gear))
    if move.disarmed_only:
        parts.append(Text("only while disarmed", "武器を失っている間のみ"))
    if move.point_blank_only:
        parts.append(Text("point-blank range only", "至近距離専用"))
    if move.x and not is_distant(move.number):
        parts.append(Text(f"X {move.x}", f"X 番号{move.x}"))
    return Text.listing(parts)


def describe_card(book: Book, card: Card) -> Text:
    parts = list(_card_parts(book, card))
    return Text("; ".join(part.en for part in parts), "。".join(part.ja for part in parts))


def _card_parts(book: Book, card: Card) -> Iterator[Text]:
    if card.kind is CardKind.ITEM:
        yield Text("item, lasts once played", "アイテム(使用後も有効)")
    else:
        yield Text("ability, works once", "能力(1回限り)")
    if card.converts:
        yield Text("converts move {number} ({title})", "行動{number}「{title}」の技変換").format(
            number=card.converts, title=book.move[card.converts].title
        )
    if card.mod is not None:
        yield _mod(card.mod)
    if card.bonus and card.on:
        # By number, since a player's choices do not show the sheet's groups.
        moves = MoveSet(numbers=[move.number for move in book.moves if move in card.on]).describe()
        yield Text("{bonus:+} damage with {moves}", "{moves}で与えるダメージ{bonus:+}").format(
            bonus=card.bonus, moves=moves
        )
    elif card.bonus:
        yield Text(f"{card.bonus:+} damage", f"与えるダメージ{card.bonus:+}")
    if card.armour:
        yield Text(f"{card.armour} off each blow suffered", f"受けるダメージ-{card.armour}")
    yield from map(_with_condition, card.instructions)


def _mod(mod: int | None) -> Text:
    return Text("MOD {mod}", "修整値{mod}").format(mod="S" if mod is None else f"{mod:+}")


def _with_condition(instruction: Instruction) -> Text:
    return instruction.describe().aside(instruction.when.describe() if instruction.when else None)
