"""Reading what callers send, in the same way for the server, the CLI and a table in process."""

from hantei.kernel.inputs.decoding import decode_text
from hantei.kernel.inputs.json_text import read_json
from hantei.kernel.inputs.reading import one_of_key, read_as, read_parameters

__all__ = ["decode_text", "one_of_key", "read_as", "read_json", "read_parameters"]
