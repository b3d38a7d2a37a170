"""A local stand-in for an Overpass server, which answers in its JSON format."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.parse import parse_qs


def reply(*elements, **extra):
    osm3s = {"timestamp_osm_base": "2027-01-01T00:00:00Z", "copyright": "The data is made available under ODbL."}
    body = {"version": 0.6, "generator": "Overpass API 0.7.62", "osm3s": osm3s, "elements": elements} | extra
    return 200, {"Content-Type": "application/json"}, json.dumps(body).encode()


def area(number, name, level):
    """As `out tags center` prints it."""
    tags = {"boundary": "administrative", "admin_level": str(level), "name": name, "type": "boundary"}
    return {"type": "relation", "id": number, "center": {"lat": 40.98, "lon": 29.06}, "tags": tags}


def boundary(number, name, level, west, south, size):
    """A square of two ways, as `out geom` prints it."""
    corners = [{"lat": south + y * size, "lon": west + x * size} for x, y in [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]]
    members = [
        {"type": "node", "ref": 1, "role": "admin_centre", "lat": south, "lon": west},
        {"type": "way", "ref": 2, "role": "outer", "geometry": corners[:3]},
        {"type": "way", "ref": 3, "role": "outer", "geometry": corners[:1:-1]},
        {"type": "relation", "ref": 4, "role": "subarea"},
    ]
    return {"type": "relation", "id": number, "members": members, "tags": area(number, name, level)["tags"]}


KADIKOY = (
    area(10, "Kadıköy", 6),
    {"type": "node", "id": 1, "lat": 40.985, "lon": 29.025, "tags": {"amenity": "cafe", "name": "Telve"}},
    {"type": "node", "id": 2, "lat": 40.986, "lon": 29.026, "tags": {"amenity": "cafe"}},
    {
        "type": "way",
        "id": 3,
        "center": {"lat": 40.97, "lon": 29.06},
        "nodes": [5, 6, 7, 5],
        "tags": {"amenity": "restaurant", "name": "Közbaşı", "cuisine": "kebab", "capacity": "40"},
    },
    boundary(9, "İstanbul", 4, 28, 40.5, 2),
    boundary(10, "Kadıköy", 6, 29, 40.95, 0.1),
    boundary(11, "Caferağa Mahallesi", 8, 29.02, 40.98, 0.01),
)


@contextmanager
def overpass(*replies):
    """Gives the replies in turn, and the last from then on. Yields its URL, and each request's headers and query."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            form = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
            status, headers, body = replies[min(len(requests), len(replies) - 1)]
            requests.append((self.headers, form["data"][0]))
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/api/interpreter", requests
        finally:
            server.shutdown()
