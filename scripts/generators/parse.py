"""Reads each answer with the client that openapi-python-client wrote, and prints its last event's class."""

import json
import sys
from importlib import import_module

models = import_module("client.models")
for line in sys.stdin:
    name, _, text = line.partition("\t")
    try:
        events = getattr(getattr(models, name).from_dict(json.loads(text)), "events", None)
        print("ok", type(events[-1]).__name__ if events else "")
    except (ValueError, TypeError, KeyError) as error:
        print("failed", name, repr(error))
