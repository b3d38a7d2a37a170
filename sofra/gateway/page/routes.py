"""Serves the page. Its files' address holds a digest of them, so a browser fetches each version once."""

from hashlib import sha256
from pathlib import Path
from string import Template
from typing import Any

import js_lib_leaflet
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from sofra.gateway.api.endpoint import COMPRESSED

FOLDER = Path(__file__).parent
STATIC = FOLDER / "static"
LEAFLET = Path(js_lib_leaflet.__file__).parent / "static" / "js_lib_leaflet"
FOR_GOOD = "public, max-age=31536000, immutable"
UNTIL_CHANGED = "no-cache"


class Files(StaticFiles):
    def __init__(self, folder: Path, caching: str) -> None:
        super().__init__(directory=folder)
        self._caching = caching

    def file_response(self, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(*arguments, **options)
        response.headers["Cache-Control"] = self._caching
        return response


def routes() -> list[BaseRoute]:
    files = sorted(path for path in STATIC.rglob("*") if path.is_file())
    digest = sha256(b"".join(path.name.encode() + path.read_bytes() for path in files)).hexdigest()[:12]
    assets, leaflet = f"/static/{digest}", f"/static/leaflet-{js_lib_leaflet.__version__}"
    # Without these, a browser learns of each module only when it has read the one that imports it.
    modules = (f"{assets}/{path.relative_to(STATIC).as_posix()}" for path in files if path.suffix == ".js")
    preloads = "\n".join(f'<link rel="modulepreload" href="{module}">' for module in modules)
    template = Template((FOLDER / "index.html").read_text(encoding="utf-8"))
    html = template.substitute(assets=assets, leaflet=leaflet, preloads=preloads)

    async def index(_request: Request) -> Response:
        return HTMLResponse(html, headers={"Cache-Control": UNTIL_CHANGED})

    return [
        Route("/", index, middleware=COMPRESSED),
        Mount(assets, Files(STATIC, FOR_GOOD), middleware=COMPRESSED),
        Mount(leaflet, Files(LEAFLET, FOR_GOOD), middleware=COMPRESSED),
        Mount("/static", Files(STATIC, UNTIL_CHANGED), middleware=COMPRESSED),  # For addresses that must last.
    ]
