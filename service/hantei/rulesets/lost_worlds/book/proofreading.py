"""Finds every fault in a book, so that no fight can ever run into one."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final

from msgspec.json import encode
from msgspec.structs import replace

from .faults import Fault, Flaw, cell
from .format import Book, Cells, Page
from .instructions import (
    Bonus,
    Condition,
    Deal,
    Disarm,
    Duration,
    Forbid,
    GearInstruction,
    Instruction,
    Lasting,
    Rejudge,
    Restriction,
    Success,
    TurnTo,
    each,
)
from .limits import Limits
from .moves import Gear, Move, MoveSet, comparable
from .numbers import MOVES, OPENING_PAGE, ROWS, columns_of, is_distant
from .spreadsheet import Spreadsheet

MAX_FIGHT_LONG: Final = 32
"""Fight-long instructions pile up on a fighter, so this is what bounds a session's state."""
PAGE_ONLY = (TurnTo, Rejudge, Success)
"""These settle which pages count and whether a hold takes, before any card or critical is read."""
ORDINARY_GEAR: Final = {
    word for gear in (Gear.WEAPON, Gear.SHIELD) for word in (gear.label.en, gear.label.ja)
}


def proofread(book: Book) -> list[Fault]:
    """The faults of a book that carries its own matrix."""
    faults = list(text_faults(book))
    if not book.matrix:
        return [*faults, Flaw.NO_MATRIX.at("book.matrix")]
    return [*faults, *_row_faults(book), *matrix_faults(book, book.cells, "book.matrix")]


def faults_with(book: Book, matrix: Spreadsheet) -> list[Fault]:
    """The faults of a book whose matrix was typed apart from it. A cell that cannot be read is named once."""
    faults = [*text_faults(book), *matrix.faults]
    if matrix.cells or not matrix.faults:
        unread = {place for place, _ in matrix.faults}
        faults += [each for each in matrix_faults(book, matrix.cells, matrix.source) if each[0] not in unread]
    return faults


def text_faults(book: Book) -> Iterator[Fault]:
    """The faults of everything but the matrix."""
    yield from _sheet_faults(book)
    yield from _repeats("book.pages", (page.number for page in book.pages))
    if OPENING_PAGE not in book.page:
        yield Flaw.NO_OPENING.at("book.pages")
    for page in book.pages:
        yield from _page_faults(book, page, f"book.pages[page {page.number}]")
    yield from _card_faults(book)
    if (count := _count_fight_long(book)) > MAX_FIGHT_LONG:
        yield Flaw.TOO_MANY_FIGHT_LONG.at("book", count=count, most=MAX_FIGHT_LONG)


def matrix_faults(book: Book, cells: Cells, source: str) -> Iterator[Fault]:
    """LW-B1: a page for each move of the owner's against every move of its range."""
    rows = {row for row, _ in cells}
    columns = {column for _, column in cells if column in book.move}
    for column in MOVES:
        if column in book.move and column not in columns:
            yield Flaw.COLUMN_MISSING.at(f"{source}[column {column}]", column=column)
    for row in ROWS:
        if row not in rows:
            yield Flaw.ROW_MISSING.at(f"{source}[row {row}]")
            continue
        for column in sorted(columns.intersection(columns_of(row))):
            if flaw := _cell_flaw(book, page := cells.get((row, column))):
                yield flaw.at(cell(source, row, column), page=page, column=column)
    yield from _rejudge_faults(book, {at: page for at, page in cells.items() if at[1] in columns})


def warnings_of(book: Book, cells: Cells, source: str) -> Iterator[Fault]:
    """What does not keep a book from being played, and may still be a slip."""
    for column in sorted({column for (_, column), page in cells.items() if page} - book.move.keys()):
        yield Flaw.COLUMN_UNUSED.at(f"{source}[column {column}]", column=column)
    groups: dict[str, str] = {}
    for move in book.moves:
        other = groups.setdefault("".join(filter(str.isalnum, comparable(move.group))), move.group)
        if comparable(other) != comparable(move.group):
            yield Flaw.GROUPS_ALIKE.at(f"book.moves[move {move.number}].group", group=move.group, other=other)
    if book.without_x:
        yield Flaw.NO_X.at("book.moves", moves=MoveSet(numbers=book.without_x).describe())


def _cell_flaw(book: Book, page: int | None) -> Flaw | None:
    if not page:
        return Flaw.CELL_EMPTY
    if page % 2 == 0:
        return Flaw.EVEN_PAGE
    return None if page in book.page else Flaw.NO_SUCH_PAGE


def _row_faults(book: Book) -> Iterator[Fault]:
    yield from _repeats("book.matrix", (line.row for line in book.matrix))
    for line in book.matrix:
        place, most = f"book.matrix[row {line.row}]", len(columns_of(line.row))
        if line.row not in ROWS:
            yield Flaw.NOT_A_ROW.at(place, number=line.row)
        elif len(line.pages) > most:
            yield Flaw.ROW_TOO_LONG.at(place, count=len(line.pages), most=most)


def _rejudge_faults(book: Book, cells: Cells) -> Iterator[Fault]:
    """A re-judged move is looked up against the opponent's declared one, so both must be of one range."""
    for distant in (False, True):
        ways_in = {page: column for (_, column), page in cells.items() if is_distant(column) == distant}
        reached = {end: column for page, column in ways_in.items() for end in {page, *_onward(book, page)}}
        for number in sorted(reached.keys() & book.page.keys()):
            for rejudge in each(Rejudge, book.page[number].instructions):
                if is_distant(rejudge.move) != distant:
                    place = f"book.pages[page {number}]"
                    yield Flaw.REJUDGE_RANGE.at(place, move=rejudge.move, column=reached[number])


def _sheet_faults(book: Book) -> Iterator[Fault]:
    yield from _repeats("book.moves", (move.number for move in book.moves))
    if all(map(is_distant, book.move)):
        yield Flaw.NO_CLOSE_MOVE.at("book.moves")
    if not any(map(is_distant, book.move)):
        yield Flaw.NO_EXTENDED_MOVE.at("book.moves")
    for move in book.moves:
        yield from _move_faults(book, move, f"book.moves[move {move.number}]")
    yield from _limits_faults(book.throw_limits, "book.throwLimits")
    yield from _limits_faults(book.grab_limits, "book.grabLimits")
    if Gear.NAMED in book.gear:
        yield Flaw.NAMED_MISPLACED.at("book.gear", field="namedGear")
    yield from _repeats("book.namedGear", (gear.piece for gear in book.named_gear or ()))
    for index, gear in enumerate(book.named_gear or ()):
        if gear.piece in ORDINARY_GEAR:
            yield Flaw.RESERVED_NAME.at(f"book.namedGear[{index}].name", name=gear.name)


def _limits_faults(limits: Limits | None, place: str) -> Iterator[Fault]:
    if limits and limits.max_height is not None and (limits.min_height or 0) > limits.max_height:
        yield Flaw.NO_HEIGHT_FITS.at(place)


def _move_faults(book: Book, move: Move, place: str) -> Iterator[Fault]:
    if move.number not in MOVES:
        yield Flaw.NOT_A_MOVE.at(place, number=move.number)
    elif is_distant(move.number):
        if move.x not in (None, move.number):
            yield Flaw.DISTANT_X.at(f"{place}.x")
        if move.point_blank_only:
            yield Flaw.DISTANT_POINT_BLANK.at(place)
    elif move.x is not None and not (move.x in book.move and is_distant(move.x)):
        yield Flaw.BAD_X.at(f"{place}.x")
    for gear in move.uses:
        if gear is Gear.NAMED:
            yield Flaw.NAMED_MISPLACED.at(f"{place}.uses", field="usesNamed")
        elif gear not in book.gear:
            yield Flaw.NO_SUCH_GEAR.at(f"{place}.uses", gear=gear.label)
    for name in move.uses_named or ():
        yield from _name_faults(book, name, f"{place}.usesNamed")
    if move.disarmed_only and Gear.WEAPON not in book.gear:
        yield Flaw.NO_SUCH_GEAR.at(f"{place}.disarmedOnly", gear=Gear.WEAPON.label)
    elif move.disarmed_only and Gear.WEAPON in move.uses:
        yield Flaw.ARMED_AND_DISARMED.at(f"{place}.disarmedOnly")
    if move.limits and not move.is_hold:
        yield Flaw.LIMITS_UNUSED.at(f"{place}.limits")
    yield from _limits_faults(move.limits or None, f"{place}.limits")


def _name_faults(book: Book, name: str | None, place: str) -> Iterator[Fault]:
    if name and comparable(name) not in book.named:
        yield Flaw.NO_SUCH_NAMED_GEAR.at(place, name=name)


def _page_faults(book: Book, page: Page, place: str) -> Iterator[Fault]:
    if page.number % 2 == 0:
        yield Flaw.EVEN_PAGE.at(place, page=page.number)
    if page.number in _onward(book, page.number):
        yield Flaw.ENDLESS.at(place)
    yield from _instruction_faults(book, page.instructions, place)
    if page.critical:
        yield from _instruction_faults(
            book, page.critical.instructions, f"{place}.critical", (*PAGE_ONLY, Deal)
        )


def _card_faults(book: Book) -> Iterator[Fault]:
    yield from _repeats("book.cards", (card.id for card in book.cards))
    for card in book.cards:
        place = f"book.cards[card {card.id}]"
        if card.converts is None and card.mod is not None:
            yield Flaw.MOD_UNCONVERTED.at(f"{place}.mod")
        if card.converts is not None and card.converts not in book.move:
            yield Flaw.NOT_ON_SHEET.at(f"{place}.converts", what=card.converts)
        yield from _set_faults(book, card.on, f"{place}.on")
        yield from _instruction_faults(book, card.instructions, place, PAGE_ONLY)


def _instruction_faults(
    book: Book, instructions: list[Instruction], owner: str, misplaced: tuple[type, ...] = ()
) -> Iterator[Fault]:
    for index, instruction in enumerate(instructions):
        place = f"{owner}.instructions[{index}]"
        if instruction.when:
            yield from _condition_faults(book, instruction.when, f"{place}.when")
        match instruction:
            case _ if isinstance(instruction, misplaced):
                yield Flaw.MISPLACED.at(place, type=type(instruction).__name__)
            case Forbid(moves=moves, unless=unless):
                yield from _set_faults(book, moves, f"{place}.moves")
                yield from _set_faults(book, unless, f"{place}.unless")
            case Restriction(moves=moves):
                yield from _set_faults(book, moves, f"{place}.moves")
            case Bonus(on=moves):
                yield from _set_faults(book, moves, f"{place}.on")
            case GearInstruction():
                yield from _gear_faults(book, instruction, place)
            case TurnTo(page=page) if page not in book.page:
                yield Flaw.NO_SUCH_PAGE.at(place, page=page)
            case Rejudge(move=move) if move not in book.move:
                yield Flaw.NOT_ON_SHEET.at(place, what=move)


def _condition_faults(book: Book, when: Condition, place: str) -> Iterator[Fault]:
    yield from _set_faults(book, when.own_move, f"{place}.ownMove")
    if when.opponent_move == MoveSet():
        yield Flaw.EMPTY_SET.at(f"{place}.opponentMove")
    for field, gear, name in (("has", when.has, when.has_named), ("lacks", when.lacks, when.lacks_named)):
        if gear is Gear.NAMED:
            yield Flaw.NAMED_MISPLACED.at(f"{place}.{field}", field=f"{field}Named")
        yield from _name_faults(book, name or None, f"{place}.{field}Named")


def _gear_faults(book: Book, instruction: GearInstruction, place: str) -> Iterator[Fault]:
    if (instruction.gear is Gear.NAMED) != bool(instruction.named):
        yield Flaw.UNNAMED_GEAR.at(place)
    elif isinstance(instruction, Disarm):
        return  # The gear is the opponent's, whose book is not known.
    elif instruction.named:
        yield from _name_faults(book, instruction.named, f"{place}.named")
    elif instruction.gear not in book.gear:
        yield Flaw.NO_SUCH_GEAR.at(place, gear=instruction.gear.label)


def _set_faults(book: Book, moves: MoveSet | None, place: str) -> Iterator[Fault]:
    """A group, name or number that the sheet lacks is a slip of the keys, and would silently do nothing."""
    if moves is None:
        return
    if moves == MoveSet():
        yield Flaw.EMPTY_SET.at(place)
    if (strays := moves.without(book.all_moves)) != MoveSet():
        yield Flaw.NOT_ON_SHEET.at(place, what=strays.describe())


def _count_fight_long(book: Book) -> int:
    """How many different instructions last for the fight. One that comes up again does not stack."""
    lists = [page.instructions for page in book.pages] + [card.instructions for card in book.cards]
    lists += [page.critical.instructions for page in book.pages if page.critical]
    lasting = (one for instructions in lists for one in each(Lasting, instructions))
    return len({encode(replace(one, when=None)) for one in lasting if one.lasts is Duration.FIGHT})


def _onward(book: Book, start: int) -> set[int]:
    """Every page to which a reader of this one can be sent, sooner or later."""
    reached: set[int] = set()
    unread = [start]
    while unread:
        if page := book.page.get(unread.pop()):
            further = {turn.page for turn in each(TurnTo, page.instructions)} - reached
            reached |= further
            unread += further
    return reached


def _repeats(place: str, keys: Iterable[object]) -> Iterator[Fault]:
    return (Flaw.TWICE.at(place, what=key) for key, count in Counter(keys).items() if count > 1)
