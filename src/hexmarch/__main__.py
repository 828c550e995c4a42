"""The `hexmarch` process."""

import atexit
import gc
import sys


def run() -> int:
    # Loading makes no garbage and exiting frees it all, yet looking for some would take a quarter
    # of a command's time.
    gc.disable()
    try:
        from hexmarch.cli import main

        gc.freeze()
        gc.enable()
        atexit.register(gc.freeze)
        return main()
    except KeyboardInterrupt:
        return 130  # It came before the command had loaded far enough to hear it.


if __name__ == "__main__":
    sys.exit(run())
