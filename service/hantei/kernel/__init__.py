"""What every ruleset is built from. Pure and synchronous: nothing here knows of the web or of Redis."""

from hantei.kernel.chance import Chance
from hantei.kernel.command import Command, Query, SessionQuery
from hantei.kernel.event import Event
from hantei.kernel.game import MAX_CHARACTERS, Character, Game, Step, Wait
from hantei.kernel.model import (
    CharacterId,
    Id,
    JapaneseName,
    Model,
    Name,
    Narration,
    Odds,
    SeatId,
    StepId,
    Term,
)
from hantei.kernel.offer import Barred, Offer, between, one_of, some_of
from hantei.kernel.playtest import Playtest
from hantei.kernel.refusal import Grounds, Reason, Refused
from hantei.kernel.refusals import invalid
from hantei.kernel.ruleset import Ruleset
from hantei.kernel.seats import EVERYONE, GM, GM_ONLY, GM_SEAT, Audience, Role, Seat, only
from hantei.kernel.sheet import CocofoliaQuery, Sheet, SheetParam, SheetStatus
from hantei.kernel.shelf import Shelf, Upload, WorkId, work_id
from hantei.kernel.table import Table
from hantei.kernel.text import Text, folded, tidied
from hantei.kernel.view import CharacterView, TableView, View, find

__all__ = [
    "EVERYONE", "GM", "GM_ONLY", "GM_SEAT", "MAX_CHARACTERS",
    "Audience", "Barred", "Chance", "Character", "CharacterId", "CharacterView", "CocofoliaQuery", "Command",
    "Event", "Game", "Grounds", "Id", "JapaneseName", "Model", "Name", "Narration", "Odds", "Offer",
    "Playtest", "Query", "Reason", "Refused", "Role", "Ruleset", "Seat", "SeatId", "SessionQuery",
    "Sheet", "SheetParam", "SheetStatus", "Shelf", "Step", "StepId", "Table", "TableView", "Term", "Text",
    "Upload", "View", "Wait", "WorkId", "between", "find", "folded", "invalid", "one_of", "only", "some_of",
    "tidied", "work_id",
]  # fmt: skip
