"""A stock Firefox, driven by its Marionette protocol. Playwright needs a build of its own."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path


class Tab:
    """With the two methods of Playwright's page that the tests need."""

    def __init__(self, stream):
        self._stream = stream
        self._receive()  # its greeting
        self._command("WebDriver:NewSession", timeouts={"script": 180_000})

    def goto(self, url):
        self._command("WebDriver:Navigate", url=url)

    def evaluate(self, function, argument=None):
        script = f"return ({function})(...arguments)"
        return self._command("WebDriver:ExecuteScript", script=script, args=[argument])["value"]

    def _command(self, name, **parameters):
        message = json.dumps([0, 0, name, parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


@contextmanager
def firefox():
    program = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or "firefox"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text('user_pref("marionette.port", 0);')
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
        with subprocess.Popen(command) as process:
            try:
                port = _port(process, Path(profile, "MarionetteActivePort"))
                with socket.create_connection(("127.0.0.1", port), timeout=200) as connection:
                    yield Tab(connection.makefile("rwb"))
            finally:
                process.terminate()


def _port(process, note):
    deadline = time.monotonic() + 120
    while not (note.exists() and note.read_text()):
        assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start"
        time.sleep(0.1)
    return int(note.read_text())
