"""A plain server of files, for this machine alone."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar

from docs.site.stamps import STAMPED


class _Handler(SimpleHTTPRequestHandler):
    # Browsers insist on these, and a system's own table may have others.
    extensions_map: ClassVar = {  # type: ignore[misc]
        ".js": "text/javascript",
        ".wasm": "application/wasm",
        ".txt": "text/plain; charset=utf-8",
    }

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        is_final = code < 400 and STAMPED.search(self.path)
        self.send_header("Cache-Control", "max-age=31536000, immutable" if is_final else "no-cache")

    def handle(self) -> None:
        with suppress(ConnectionError):  # the reader left the page during a download
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


def server(folder: Path, port: int) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=folder))
