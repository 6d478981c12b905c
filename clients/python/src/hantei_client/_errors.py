"""What a call can raise."""

from hantei_client._requests import Attempt
from hantei_client.types import FieldError, Problem, RefusalCode


class HanteiError(Exception):
    """The base of the client's errors."""


class Refused(HanteiError):
    """Hantei said no, and nothing has changed. The message is fit to show to a player."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem
        self.code: RefusalCode = problem["code"]
        self.status = problem["status"]
        self.rule = problem["rule"]
        self.retryable = problem["retryable"]
        self.errors: list[FieldError] = problem["errors"]

    def __str__(self) -> str:
        return self.problem["detail"]


class OutcomeUnknown(HanteiError):
    """A change may or may not have been made. Pass `attempt` to `resend`, and it happens exactly once."""

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        self.attempt = attempt

    def __str__(self) -> str:
        return f"{self.attempt['method']} {self.attempt['path']} may or may not have been carried out."


class Unreachable(HanteiError):
    """No whole answer came."""


class UnexpectedResponse(HanteiError):
    """Something other than Hantei answered, such as a proxy."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status

    def __str__(self) -> str:
        return f"The answer, with the status {self.status}, is not Hantei's. Check the URL and any proxy."
