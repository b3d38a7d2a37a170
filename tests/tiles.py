"""A stand-in for a tile server, so that no test or benchmark asks a real one."""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

TILE = b"""<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256">
<path d="M0 0h256v256H0z" fill="#f2efe9"/><path d="M0 90h256M150 0v256" stroke="#fff" stroke-width="8"/></svg>"""
ATTRIBUTION = "© <b>Deneme</b> karoları"


class _Tiles(BaseHTTPRequestHandler):
    def do_GET(self):
        # As OpenStreetMap does, it turns away a browser that sends no Referer.
        self.send_response(200 if self.headers["Referer"] else 403)
        self.send_header("Content-Type", "image/svg+xml")
        self.end_headers()
        self.wfile.write(TILE)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        pass  # A browser hangs up on the tiles that have left its view.


@contextmanager
def stand_in_tiles():
    """The settings that point Sofra at it."""
    with _Server(("127.0.0.1", 0), _Tiles) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            url = f"http://127.0.0.1:{server.server_port}/{{z}}/{{x}}/{{y}}.svg"
            yield {"SOFRA_TILE_URL": url, "SOFRA_TILE_ATTRIBUTION": ATTRIBUTION}
        finally:
            server.shutdown()
