"""Fields that books have gained since their first release.

A book's id is the hash of its JSON, in which a new field would change the id of every book. So such a field
is `UNSET` wherever it says nothing, and is then not written.
"""

from msgspec import UNSET, Struct


def unset_if_empty(record: Struct, *fields: str) -> None:
    """For `__post_init__`, so that null, false and an empty list give the same book as leaving it out."""
    for field in fields:
        if not getattr(record, field):
            setattr(record, field, UNSET)
