"""A load balancer at its least kind: each request goes to the next copy."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from threading import Thread


@contextmanager
def alternating(copies):
    """The port that takes the webhook's requests."""
    turns = cycle(copies)

    class Forward(BaseHTTPRequestHandler):
        def do_POST(self):
            status, reply = next(turns).request("POST", self.path, self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Forward) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()
