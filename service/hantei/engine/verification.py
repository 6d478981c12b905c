"""Checking a whole export: its secret, every link and draw, and a replay of every command."""

import hashlib
from dataclasses import dataclass
from typing import Any

import msgspec

from hantei.engine import formats, journal
from hantei.engine.export import EncodedExport, decoded, unsound
from hantei.engine.match import AnyMatch
from hantei.engine.replay import Differs, Replay, is_state, match_from
from hantei.kernel.records.model import through_json
from hantei.kernel.records.reason import Refused
from hantei.kernel.records.text import Text
from hantei.kernel.ruleset import AnyRuleset, Document
from hantei.kernel.state.chance import ChanceState, Source, fingerprint, from_stream
from hantei.kernel.state.shelf import Works, work_id


@dataclass(frozen=True)
class Verdict:
    entries: int
    draws: int
    """How many draws were checked against the secret."""
    unchecked_draws: int
    """How many came from a script or from real dice."""
    replayed: bool
    match: AnyMatch
    """The last state. Anyone can forge a chain, so it is still to be audited."""


def verify(ruleset: AnyRuleset, document: EncodedExport) -> Verdict:
    """Raises a refusal that names the first entry to have been altered."""
    try:
        secret = _secret_of(ruleset, document)
        _check_links(document, secret)
        return _replayed(ruleset, document, secret)
    except Differs as differs:
        raise _altered(differs.revision, differs.problem) from differs
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        problem = Text(f"its parts do not fit together ({error})", "各部分の内容が食い違っています")
        raise unsound("", problem) from error


def _secret_of(ruleset: AnyRuleset, document: EncodedExport) -> bytes:
    if document.ruleset != ruleset.id:
        other = Text(f"it is a session of {document.ruleset}", f"{document.ruleset} のセッションです")
        raise unsound("ruleset", other)
    if document.format > formats.FORMAT:
        later = Text(
            f"it is from a later Hantei, and this one reads up to {formats.FORMAT}",
            f"新しい Hantei のものです(読めるのは形式 {formats.FORMAT} まで)",
        )
        raise unsound("format", later)
    secret = bytes.fromhex(document.secret)
    if fingerprint(secret) != document.secret_hash:
        swapped = Text(
            "the secret is not the one whose hash was published",
            "シークレットが公開済みのハッシュと一致しません",
        )
        raise unsound("secret", swapped)
    return secret


def _check_links(document: EncodedExport, secret: bytes) -> None:
    link, closed = "", False
    for revision, part in enumerate(document.entries):
        stored = decoded(part)
        if (link := journal.link(secret, stored | {"link": link})) != stored.get("link"):
            raise _altered(revision, Text("its link does not follow", "リンクがつながっていません"))
        closed |= stored["command"] == "close"

    count = len(document.entries)
    first = decoded(document.entries[0]) if count else {}
    if count != document.revision + 1 or not first.get("opening"):
        cut = Text(
            "the journal does not run from the opening to its stated revision",
            "ジャーナルが開始から所定のリビジョンまでそろっていません",
        )
        raise _altered(count, cut)
    if not (closed or first["opening"]["table"].get("test")):
        early = Text("the journal stops before the session was closed", "ジャーナルが終了前で途切れています")
        raise _altered(count, early)
    _check_inherited(document, first)


def _check_inherited(document: EncodedExport, first: Document) -> None:
    """Entry 0 of a copy has the hash of the log that it inherited."""
    digest = hashlib.sha256()
    for part in document.inherited:
        digest.update(journal.canonical(decoded(part)))
    claimed = first["input"].get("inherited") if first["command"] == journal.COPY else None
    if claimed != (digest.hexdigest() if claimed or document.inherited else None):
        raise unsound("inherited", Text("the inherited log was altered", "引き継いだログが改変されています"))


def _replayed(ruleset: AnyRuleset, document: EncodedExport, secret: bytes) -> Verdict:
    works = _works(ruleset, document)
    replay, chance = Replay(ruleset, works), ChanceState(secret)
    checked = unchecked = 0
    for revision, part in enumerate(document.entries):
        stored, entry = decoded(part), _entry(bytes(part), revision, ruleset)
        if not revision:
            opening = match_from(ruleset, stored["opening"], stored["format"], works).state.chance
            if opening.secret != secret:
                raise _altered(0, Text("it opens with another secret", "別のシークレットで始まっています"))
            chance.position = 0 if entry.command == journal.OPEN else opening.position
        for draw in entry.draws:
            if draw.source is not Source.STREAM:
                unchecked += 1
            elif from_stream(chance, draw.out_of) == draw.value:
                checked += 1
            else:
                wrong = Text(
                    "a draw is not what the secret gives", "シークレットから導かれない出目があります"
                )
                raise _altered(revision, wrong)
        replay.follow(stored, entry)

    stored = decoded(document.final)
    final = match_from(ruleset, stored, document.format, works)
    reached = replay.timeline.match if replay.timeline else None
    if reached and not is_state(reached, final, stored):
        if replay.same_rules:
            other = Text(
                "the last state is not what the commands lead to", "最終状態が操作の結果と一致しません"
            )
            raise unsound("final", other)
        reached = None
    return Verdict(len(document.entries), checked, unchecked, reached is not None, reached or final)


def _entry(stored: bytes, revision: int, ruleset: AnyRuleset) -> journal.Entry:
    try:
        entry = journal.read_entry(stored, ruleset)
    except Refused as refused:
        problem = Text("it is no journal entry that we can read", "ジャーナルのエントリとして読めません")
        raise _altered(revision, problem) from refused
    if entry.revision != revision or any(not 1 <= draw.value <= draw.out_of < 2**32 for draw in entry.draws):
        raise _altered(revision, Text("its numbers are out of place", "番号や出目が範囲外です"))
    return entry


def _works(ruleset: AnyRuleset, document: EncodedExport) -> Works:
    works = {}
    for claimed, content in msgspec.convert(decoded(document.works), dict[str, Any]).items():
        if not ruleset.shelf:
            raise unsound("works", Text("this ruleset has none", "このルールセットにはありません"))
        if work_id(content) != claimed:
            forged = Text("its content does not hash to its id", "内容のハッシュが ID と一致しません")
            raise unsound(f"works.{claimed}", forged)
        shelved = formats.upgraded({"format": document.format, "work": content}, "work", ruleset)
        works[claimed] = through_json(shelved["work"], ruleset.shelf.work)
        ruleset.shelf.check(works[claimed])
    return works


def _altered(revision: int, problem: Text) -> Refused:
    summary = Text(
        f"entry {revision} was altered: {problem.en}", f"エントリ {revision} が改変されています: {problem.ja}"
    )
    return unsound("", summary).at((f"entries[{revision}]", problem))
