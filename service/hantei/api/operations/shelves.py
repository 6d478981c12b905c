"""A ruleset's shelf of fixed data, such as books."""

from base64 import b64encode
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, Final

import msgspec

from hantei.api.downloads import BinaryFile
from hantei.api.operation import Access, Call, Operation
from hantei.api.quotas import RateKind
from hantei.kernel import Model, Shelf
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.shelf import using_works

BLANK: Final = "blank"


class TemplateFile(Model):
    """A file to fill in and upload."""

    base64: str
    """The file that REST gives, in Base64."""
    media_type: str
    """The file's media type."""
    file_name: str
    """A name to save it under."""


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
    if template := shelf.template:
        yield operation(
            name=ruleset.prefix + one + template.extension.title(),
            description=f"A {one.lower()} as a file to edit and upload. The id `{BLANK}` gives an empty one.",
            run=partial(_template, shelf),
            result=TemplateFile,
            path=f"{path}/{{id}}/{template.extension}",
            binary_answer=template.media_type,
            cost=300,
        )


async def _read(shelf: Shelf[Any], call: Call) -> object:
    wanted = shelf.id_of(call.path["id"])
    with using_works(await call.service.library.fetch(call.ruleset, [wanted])):
        return shelf[wanted]


async def _upload(shelf: Shelf[Any], call: Call) -> object:
    work, warnings = await call.service.worker_pool.run(call.caller.address, call.input.read_with_warnings)
    await call.service.library.shelve(call.ruleset, work)
    return shelf.receipt(work, warnings, call.caller.language)


async def _template(shelf: Shelf[Any], call: Call) -> BinaryFile | TemplateFile:
    template, wanted = shelf.template, shelf.id_of(call.path["id"])
    assert template
    work = None if wanted == BLANK else await _read(shelf, call)
    content = await call.service.worker_pool.run(
        call.caller.address, template.write, work, call.caller.language
    )
    name = f"{shelf.work.__name__.lower()}-{wanted[:8]}.{template.extension}"
    if call.graphql:
        return TemplateFile(b64encode(content).decode(), template.media_type, name)
    return BinaryFile(content, template.media_type, name)
