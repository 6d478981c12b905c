"""What stands above and below a transcript's log."""

from datetime import date
from typing import Final

from msgspec.structs import replace

from hantei.engine.match import AnyMatch, Match
from hantei.engine.transcript.parts import Heading, Participant, one_line
from hantei.kernel.records.text import Language, Text
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.seats import Role, Seat
from hantei.kernel.state.table import Status
from hantei.kernel.view import View

ONLOOKER: Final = Seat("(public)", "", Role.SPECTATOR)
"""No table has this seat, so it is told only what everyone is."""

_TEST: Final = Text(
    "This is a test session: whoever opened it could foresee its dice and cards.",
    "テストセッションの記録です。ダイスの出目やカードは、卓を開いた人が事前に知ることができました。",
)
_PRIVATE: Final = Text(
    "This is what {name} was told. The lines marked private were not told to everyone.",
    "{name}の視点の記録です。「非公開」の行は、全員には知らされていない内容です。",
)
_COPIED: Final = Text(
    "It begins with the log of an earlier session, from which this one was imported or forked.",
    "インポートまたは複製の元になったセッションの記録から始まります。",
)
_OPEN: Final = Text("The session is still open.", "セッションは進行中です。")
_REFEREED: Final = Text("Refereed by Hantei.", "判定と記録: Hantei")


def heading_of(
    match: AnyMatch,
    reader: Seat,
    language: Language,
    *,
    title: str | None,
    days: tuple[date, date],
    zone: str,
    copied: bool,
) -> Heading:
    ruleset, state = match.ruleset, match.state
    reader_name = one_line(ruleset.seat_name(reader.id, reader.name, language))
    notices = {
        _TEST: state.test,
        _PRIVATE.format(name=reader_name): reader is not ONLOOKER,
        _COPIED: copied,
        _OPEN: state.status is Status.OPEN,
    }
    dates = Text(" to ", "〜")[language].join(spelled(day)[language] for day in dict.fromkeys(days))
    facts = {
        Text("Game", "システム"): ruleset.title,
        Text("Date", "日付"): Text.of(dates).aside(zone),
    }
    view = _public_view(match)
    return Heading(
        language=language,
        title=one_line(title or "") or Text("Session log", "セッションログ")[language],
        facts={label[language]: fact[language] for label, fact in facts.items()},
        seats_label=Text("Seats", "参加者")[language],
        seats=[_participant(seat, ruleset, view, language) for seat in state.seats],
        notices=[notice[language] for notice, applies in notices.items() if applies],
        credits=[one_line(ruleset.credit[language]), _REFEREED[language]],
    )


def spelled(day: date) -> Text:
    return Text(day.isoformat(), f"{day.year}年{day.month}月{day.day}日")


def _public_view(match: AnyMatch) -> View:
    state = replace(match.state, seats=[*match.state.seats, ONLOOKER])
    view: View = Match(match.ruleset, state, match.game, match.works).view(ONLOOKER.id)
    return view


def _participant(seat: Seat, ruleset: AnyRuleset, view: View, language: Language) -> Participant:
    """The GM's characters are left to the log, which tells of each as it comes and goes."""
    name = one_line(ruleset.seat_name(seat.id, seat.name, language))
    role = ruleset.gm_title if seat.is_gm else seat.role.label
    if seat.bot:
        role = Text.listing([role, Text("computer", "コンピューター")])
    played = [each.display_name for each in view.cast() if each.seat == seat.id and not seat.is_gm]
    about = Text.of("{role}: {names}").format(role=role, names=Text.listing(played))
    said = one_line((about if played else role)[language])
    return Participant(name, "" if said == name else said)
