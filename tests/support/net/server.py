"""A web server on loopback, whose pages a test sets."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        page = self.server.pages.get(self.path, (404, {}, b""))
        with suppress(OSError):
            page = page.pop(0) if isinstance(page, list) else page
            page = page(self) if callable(page) else page
            if page is not None:
                status, headers, body = (200, {}, page) if isinstance(page, bytes) else page
                self.send_response(status)
                for header in headers.items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    """A page is bytes, (status, headers, bytes), a function of the handler, or a list of those in turn."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as web:
        web.pages, web.asked, web.url = {}, [], f"http://127.0.0.1:{web.server_port}"
        threading.Thread(target=web.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield web
        finally:
            web.shutdown()
