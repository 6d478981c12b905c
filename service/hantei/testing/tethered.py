"""The `hantei` command, which stops once its standard input closes, as when its parent is killed."""

import os
import signal
import threading


def _stop_at_end_of_input() -> None:
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    from hantei.cli import main

    threading.Thread(target=_stop_at_end_of_input, daemon=True).start()
    main(prog_name="hantei")
