"""The file in which PCs, enemies and a table's own figures travel (TD-R5)."""

from .file import CharacterFile

__all__ = ["CharacterFile"]
