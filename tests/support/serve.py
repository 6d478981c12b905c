"""The `hantei` command, with the example ruleset's entry point on the path."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parent / "plugins"))
    from hantei.cli import main

    main()
