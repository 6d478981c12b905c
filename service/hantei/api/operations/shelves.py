"""A ruleset's shelf of fixed data, such as books."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

import msgspec

from hantei.api.operation import Access, Call, Operation
from hantei.api.quotas import RateKind
from hantei.kernel import Model, Shelf
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.shelf import using_works


def operations(ruleset: AnyRuleset) -> Iterator[Operation]:
    if not (shelf := ruleset.shelf):
        return
    one, many = shelf.work.__name__, shelf.name.title()
    path = f"/api/v1/{ruleset.id}/{shelf.name}"
    listing: Any = msgspec.defstruct(
        many,
        [(shelf.name, Annotated[list[shelf.summary], msgspec.Meta(description="Uploads are not listed.")])],  # type: ignore[name-defined]
        bases=(Model,),
        module=ruleset.package,
        namespace={"__doc__": f"The {shelf.name} that ship with the service."},
    )

    async def shipped(call: Call) -> object:
        return listing([shelf.summarise(work_id, work) for work_id, work in shelf.built_in.items()])

    operation = partial(Operation, ruleset=ruleset, access=Access.ANYONE)
    yield operation(
        name=ruleset.prefix + many, description=listing.__doc__, run=shipped, result=listing, path=path
    )
    yield operation(
        name=ruleset.prefix + one,
        description=f"A whole {one.lower()}, for whoever knows its id.",
        run=partial(_read, shelf),
        result=shelf.work,
        path=f"{path}/{{id}}",
        cost=20,
    )
    yield operation(
        name=f"{ruleset.prefix}Upload{one}",
        description=f"Check a {one.lower()} and store it under the hash of its content.",
        run=partial(_upload, shelf),
        result=shelf.summary,
        access=Access.CREATOR,
        method="POST",
        path=path,
        status=201,
        body=shelf.upload,
        mutates=True,
        cost=200,
        rate_kinds=(RateKind.UPLOADS,),
    )


async def _read(shelf: Shelf[Any], call: Call) -> object:
    wanted = shelf.id_of(call.path["id"])
    with using_works(await call.service.library.fetch(call.ruleset, [wanted])):
        return shelf[wanted]


async def _upload(shelf: Shelf[Any], call: Call) -> object:
    work = await call.service.worker_pool.run(call.caller.address, call.input.read)
    return shelf.summarise(await call.service.library.shelve(call.ruleset, work), work)
