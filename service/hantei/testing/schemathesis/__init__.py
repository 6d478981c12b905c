"""Hooks for `SCHEMATHESIS_HOOKS=hantei.testing.schemathesis`. Importing this registers them.

They seat each case at a demo table where its command is allowed, and tell refusals from faults.
"""

import atexit
from typing import Any

import click
import schemathesis
from schemathesis import AuthContext, Case, CheckContext, HookContext, Response
from schemathesis.core.failures import Failure

from hantei.testing.schemathesis import refusals, streams, webhooks
from hantei.testing.schemathesis.cases import STAND_IN, Director
from hantei.testing.schemathesis.operations import is_graphql

_director = Director()


@schemathesis.auth(refresh_interval=None)
class _StandIn:
    """Marks the cases that are to have a token. Schemathesis spares those that test its absence."""

    def get(self, case: Case[Any], context: AuthContext) -> str:
        return STAND_IN

    def set(self, case: Case[Any], data: str, context: AuthContext) -> None:
        case.headers["Authorization"] = data


@schemathesis.hook
def before_load_schema(context: HookContext, raw_schema: dict[str, Any]) -> None:
    webhooks.leave_out(raw_schema)
    streams.declare_frames(raw_schema)


@schemathesis.hook
def before_call(context: HookContext, case: Case[Any], kwargs: dict[str, Any]) -> None:
    webhooks.forbid(case)
    _director.seat(case)


@schemathesis.hook
def after_call(context: HookContext, case: Case[Any], response: Response) -> None:
    _director.record(case, response)


@schemathesis.hook
def filter_failure(context: HookContext, failure: Failure, case: Case[Any], response: Response) -> bool:
    return not (refusals.is_refusal(failure, case, response) or refusals.is_leniency(failure, case, response))


@schemathesis.check
def no_fault_in_payload(context: CheckContext, response: Response, case: Case[Any]) -> None:
    """A mutation that fails still answers 200, with no `errors`."""
    refusal = (
        refusals.refusal_in_payload(response) if is_graphql(case) and response.status_code == 200 else None
    )
    if refusal and refusal["status"] >= 500:
        raise AssertionError(f"The mutation failed with {refusal['code']}")


@atexit.register
def _report() -> None:
    sent, accepted = _director.sent, _director.accepted
    if sent:
        click.echo(
            f"Hantei accepted {accepted.total()} of {sent.total()} well-formed commands, "
            f"of {len(+accepted)} kinds out of {len(sent)}."
        )
