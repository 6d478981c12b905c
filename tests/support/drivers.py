"""One table, driven in the same way through the kernel or either API."""

import msgspec

from hantei.engine.match import Match
from hantei.engine.opening import opening_type
from hantei.engine.timeline import Timeline
from hantei.kernel import Refused, invalid, work_id
from hantei.kernel.common_commands.seating import AddSeat
from hantei.kernel.state.seats import Role, includes
from hantei.kernel.state.shelf import at_hand


class Denied(Exception):
    def __init__(self, refusal):
        super().__init__(refusal)
        self.refusal = refusal


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class KernelDriver:
    def __init__(self, ruleset):
        self.ruleset = ruleset
        self.works = {}

    def open(self, body):
        match, self.move = Match.open(
            self.ruleset, msgspec.convert(body, opening_type(self.ruleset)), b"secret"
        )
        match.works = self.works
        self.table = Timeline(match)
        return {seat.name: seat.id for seat in match.state.seats}

    def add_seat(self, name, role):
        return self.table.play("gm", AddSeat(name, Role(role))).events[0].event.seat

    def command(self, seat, name, body):
        self.move = self._sent(
            self.ruleset.commands[name], body, lambda command: self.table.play(seat, command)
        )

    def query(self, seat, name, body):
        if name in self.ruleset.queries:
            return as_json(self._sent(self.ruleset.queries[name], body, lambda query: query.answer()))
        query_type = self.ruleset.session_queries[name]
        return as_json(self._sent(query_type, body, lambda query: self.table.match.ask(seat, query)))

    def upload(self, body):
        shelf = self.ruleset.shelf
        work = self._sent(shelf.upload, body, lambda upload: upload.read())
        self.works[work_id(work)] = work
        return as_json(shelf.summarise(work_id(work), work))

    def view(self, seat):
        return as_json(self.table.match.view(seat))

    def actions(self, seat):
        return as_json(self.table.match.actions(seat, "en"))

    def script_left(self):
        return self.view("gm")["table"]["scriptLeft"]

    def latest_events(self, seat):
        return [
            {**as_json(told.event), "rule": told.rule, "text": told.event.describe().en}
            for told in self.move.events
            if includes(told.to, seat)
        ]

    def _sent(self, kind, body, act):
        try:
            try:
                request = msgspec.convert(body, kind)
            except msgspec.ValidationError as error:
                raise invalid("", str(error)) from error
            with at_hand(self.works):
                return act(request)
        except Refused as refused:
            raise Denied(as_json(refused.told("en"))) from refused
