"""The process that does one study, at the lowest priority and within its limits.

Its arguments are seconds of processor time and bytes of memory. It reads the work from the server, and writes
the result.
"""

import os
import pickle
import resource
import sys

if __name__ == "__main__":
    seconds, size = map(int, sys.argv[1:])
    os.nice(19)
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    if sys.platform == "linux":  # macOS takes no such limit.
        resource.setrlimit(resource.RLIMIT_AS, (size, size))
    sys.stdout.buffer.write(pickle.load(sys.stdin.buffer)())
