"""Serves a built site on loopback, as a static host would."""

import socket
import socketserver
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"


class StaticHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.0"
    # The system's own table may lack these or, on Windows, have them wrong.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".svg": "image/svg+xml",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def send_head(self) -> Any:
        # Dates are exact to a second only, which would hide a quick rebuild.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def list_directory(self, path: Any) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        if code == HTTPStatus.NOT_FOUND:
            page = Path(self.directory, "ru" if self.path.startswith("/ru/") else "", "404.html")
            if page.is_file():
                self.error_message_format = page.read_text(encoding="utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128
    allow_reuse_address = False

    def server_bind(self) -> None:
        # Elsewhere SO_REUSEADDR frees a port that was just closed; on Windows it shares one in use.
        option = getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR)
        self.socket.setsockopt(socket.SOL_SOCKET, option, 1)
        # The parent also looks up the machine's name, which can take seconds with no network.
        socketserver.TCPServer.server_bind(self)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


@contextmanager
def serving(
    folder: Path, port: int = 0, handler: type[StaticHandler] = StaticHandler
) -> Iterator[str]:
    """Serves `folder` in the background and yields its address. Port 0 takes any free one."""
    with _Server((HOST, port), partial(handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_address[1]}/"
        finally:
            server.shutdown()
