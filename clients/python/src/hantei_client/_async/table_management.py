"""Who sits at a table, what it is called, and its clock."""

from typing import Unpack

from hantei_client._async.transport import AsyncResource
from hantei_client._requests import Options, segment
from hantei_client.types import (
    AddSeatInput,
    ClockResult,
    CreateInvitationInput,
    ExtendClockInput,
    Invitations,
    LabelCharacterInput,
    LabelSeatInput,
    NewInvitation,
    NewToken,
    Receipt,
    Seats,
    SetBotInput,
    SetClockInput,
    SetSessionMetadataInput,
    SetSessionTitleInput,
    SetSuggestionsInput,
)


class AsyncTableManagement(AsyncResource):
    """The methods of a seat that run the table rather than play at it. Most are the GM's."""

    async def seats(self, **options: Unpack[Options]) -> Seats:
        """The table's seats."""
        return await self.request("GET", "/seats", **options)

    async def add_seat(self, input: AddSeatInput, **options: Unpack[Options]) -> NewToken:
        """The GM adds a player or a spectator."""
        return await self.request("POST", "/seats", input, **options)

    async def remove_seat(self, seat: str, **options: Unpack[Options]) -> None:
        """The GM removes a seat that has no character."""
        await self.request("DELETE", f"/seats/{segment(seat)}", **options)

    async def label_seat(self, seat: str, input: LabelSeatInput, **options: Unpack[Options]) -> Receipt:
        """The GM or a backend sets the user id that goes with a seat."""
        return await self.request("PUT", f"/seats/{segment(seat)}/label", input, **options)

    async def issue_token(self, seat: str, **options: Unpack[Options]) -> NewToken:
        """Replace a seat's token: one's own, or as the GM anyone's. The old one stops working."""
        return await self.request("POST", f"/seats/{segment(seat)}/token", **options)

    async def revoke_token(self, seat: str, **options: Unpack[Options]) -> None:
        """Leave a seat with no token."""
        await self.request("DELETE", f"/seats/{segment(seat)}/token", **options)

    async def create_invitation(
        self, input: CreateInvitationInput | None = None, **options: Unpack[Options]
    ) -> NewInvitation:
        """The GM makes a join code: by default for one new player, within a day."""
        return await self.request("POST", "/invitations", input or {}, **options)

    async def invitations(self, **options: Unpack[Options]) -> Invitations:
        """The GM lists the invitations that still work, without their codes."""
        return await self.request("GET", "/invitations", **options)

    async def revoke_invitation(self, invitation: str, **options: Unpack[Options]) -> None:
        """The GM stops a code from working, by its invitation's `id`."""
        await self.request("DELETE", f"/invitations/{segment(invitation)}", **options)

    async def set_session_title(self, input: SetSessionTitleInput, **options: Unpack[Options]) -> Receipt:
        """The GM names the table."""
        return await self.request("PUT", "/title", input, **options)

    async def set_session_metadata(
        self, input: SetSessionMetadataInput, **options: Unpack[Options]
    ) -> Receipt:
        """A backend replaces the data that it keeps with the session, which no seat can read."""
        return await self.request("PUT", "/metadata", input, **options)

    async def label_character(
        self, character: str, input: LabelCharacterInput, **options: Unpack[Options]
    ) -> Receipt:
        """The GM or a backend sets the backend's own id for a character."""
        return await self.request("PUT", f"/characters/{segment(character)}/label", input, **options)

    async def set_bot(self, seat: str, input: SetBotInput, **options: Unpack[Options]) -> Receipt:
        """Hand a seat to the computer, or with no level take it back."""
        return await self.request("PUT", f"/seats/{segment(seat)}/bot", input, **options)

    async def set_suggestions(self, input: SetSuggestionsInput, **options: Unpack[Options]) -> Receipt:
        """The GM allows or forbids suggestions."""
        return await self.request("PUT", "/suggestions", input, **options)

    async def set_clock(self, input: SetClockInput, **options: Unpack[Options]) -> ClockResult:
        """The GM starts, changes, pauses or resumes the clock."""
        return await self.request("PUT", "/clock", input, **options)

    async def extend_clock(self, input: ExtendClockInput, **options: Unpack[Options]) -> ClockResult:
        """The GM gives more time for the moves that are awaited now."""
        return await self.request("POST", "/clock/extensions", input, **options)

    async def remove_clock(self, **options: Unpack[Options]) -> None:
        """The GM takes the clock away."""
        await self.request("DELETE", "/clock", **options)
