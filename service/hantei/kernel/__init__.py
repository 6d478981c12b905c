"""What every ruleset is built from. Pure and synchronous: nothing here knows of the web or of Redis."""

from hantei.kernel import refusals
from hantei.kernel.bases.characters import Admission, CharacterEvent, Removal
from hantei.kernel.bases.commands import CharacterCommand, GmAside, StepAnswer
from hantei.kernel.bases.corrections import (
    Bounds,
    Correction,
    CorrectionEvent,
    Figure,
    NumberCorrected,
    NumberCorrection,
)
from hantei.kernel.bases.options import ON_OFF, YES_NO, OptionsChange
from hantei.kernel.bot import Advice, Bot, Situation, Study, as_percent, shortlist
from hantei.kernel.casting.cocofolia import PastedSheet
from hantei.kernel.casting.files import IN_A_FILE, BaseCharacterFile, FiledCharacter
from hantei.kernel.casting.importing import CharacterImport
from hantei.kernel.casting.staging import Revelation, StagedRemoval, Staging
from hantei.kernel.common_commands.referee import CancelStep, withdraw
from hantei.kernel.inputs import decode_text, read_as, read_json
from hantei.kernel.playtest import Playtest, distinct_among
from hantei.kernel.records.model import (
    ADVANCED,
    AS_NAME,
    PLACEHOLDER,
    CharacterId,
    Id,
    JapaneseName,
    Model,
    Name,
    Narration,
    Odds,
    SeatId,
    StepId,
    in_japanese,
)
from hantei.kernel.records.reason import FieldError, Grounds, Reason, Refused
from hantei.kernel.records.term import Term, labelled
from hantei.kernel.records.text import Language, Text, counted, folded, localised, tidied
from hantei.kernel.refusals import invalid
from hantei.kernel.requests.actions import refusal_of
from hantei.kernel.requests.command import Command, Query, SessionQuery
from hantei.kernel.requests.offer import (
    Barred,
    Described,
    Labelled,
    Offer,
    Pick,
    between,
    cached_check,
    one_of,
    some_of,
)
from hantei.kernel.requests.sheet import CocofoliaQuery, Sheet, SheetParam, SheetStatus
from hantei.kernel.ruleset import Migration, Ruleset
from hantei.kernel.state.chance import Chance
from hantei.kernel.state.event import Event
from hantei.kernel.state.figures import Tracked
from hantei.kernel.state.game import MAX_CHARACTERS, TURN, Character, Game, GameOutcome, Step, Wait, with_id
from hantei.kernel.state.seats import EVERYONE, GM, GM_ONLY, GM_SEAT, Audience, BotLevel, Role, Seat, only
from hantei.kernel.state.shelf import Shelf, Template, Upload, WorkId, on_shelf, work_id
from hantei.kernel.state.table import Table
from hantei.kernel.statuses.keeping import Statuses
from hantei.kernel.statuses.status import (
    IN_A_STATUS,
    BaseModifier,
    BaseStatus,
    StatusAudience,
    modifier_to,
    public_label,
    status_with,
    statuses_seen,
)
from hantei.kernel.view import CharacterView, TableView, View, by_id, find
from hantei.kernel.waits import WaitKind

__all__ = [
    "ADVANCED",
    "AS_NAME",
    "EVERYONE",
    "GM",
    "GM_ONLY",
    "GM_SEAT",
    "IN_A_FILE",
    "IN_A_STATUS",
    "MAX_CHARACTERS",
    "ON_OFF",
    "PLACEHOLDER",
    "TURN",
    "YES_NO",
    "Admission",
    "Advice",
    "Audience",
    "Barred",
    "BaseCharacterFile",
    "BaseModifier",
    "BaseStatus",
    "Bot",
    "BotLevel",
    "Bounds",
    "CancelStep",
    "Chance",
    "Character",
    "CharacterCommand",
    "CharacterEvent",
    "CharacterId",
    "CharacterImport",
    "CharacterView",
    "CocofoliaQuery",
    "Command",
    "Correction",
    "CorrectionEvent",
    "Described",
    "Event",
    "FieldError",
    "Figure",
    "FiledCharacter",
    "Game",
    "GameOutcome",
    "GmAside",
    "Grounds",
    "Id",
    "JapaneseName",
    "Labelled",
    "Language",
    "Migration",
    "Model",
    "Name",
    "Narration",
    "NumberCorrected",
    "NumberCorrection",
    "Odds",
    "Offer",
    "OptionsChange",
    "PastedSheet",
    "Pick",
    "Playtest",
    "Query",
    "Reason",
    "Refused",
    "Removal",
    "Revelation",
    "Role",
    "Ruleset",
    "Seat",
    "SeatId",
    "SessionQuery",
    "Sheet",
    "SheetParam",
    "SheetStatus",
    "Shelf",
    "Situation",
    "StagedRemoval",
    "Staging",
    "StatusAudience",
    "Statuses",
    "Step",
    "StepAnswer",
    "StepId",
    "Study",
    "Table",
    "TableView",
    "Template",
    "Term",
    "Text",
    "Tracked",
    "Upload",
    "View",
    "Wait",
    "WaitKind",
    "WorkId",
    "as_percent",
    "between",
    "by_id",
    "cached_check",
    "counted",
    "decode_text",
    "distinct_among",
    "find",
    "folded",
    "in_japanese",
    "invalid",
    "labelled",
    "localised",
    "modifier_to",
    "on_shelf",
    "one_of",
    "only",
    "public_label",
    "read_as",
    "read_json",
    "refusal_of",
    "refusals",
    "shortlist",
    "some_of",
    "status_with",
    "statuses_seen",
    "tidied",
    "with_id",
    "withdraw",
    "work_id",
]  # fmt: skip
