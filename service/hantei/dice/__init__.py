"""The chat dice language that Japanese virtual tabletops speak. Pure and synchronous.

A `System` reads a line into a `Request`, without touching a die; the request is then rolled with a `Cup`.
"""
