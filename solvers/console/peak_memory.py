"""Run a command and report its peak memory: `python peak_memory.py REPORT COMMAND...`.

A process's peak starts from that of its parent, so the parent must be as small as this script.
"""

import os
import signal
import sys

if __name__ == "__main__":
    report, *command = sys.argv[1:]
    ignored_by_python = signal.SIGPIPE, signal.SIGXFSZ
    child = os.posix_spawnp(command[0], command, os.environ, setsigdef=ignored_by_python)
    _, status, usage = os.wait4(child, 0)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    os.write(os.open(report, os.O_WRONLY), b"%d %d" % (os.waitstatus_to_exitcode(status), peak))
