"""`sofra staff`: let a venue's staff into their page."""

from typing import Annotated

import typer

from sofra.errors import SofraError
from sofra.settings import LOOPBACK

commands = typer.Typer(help="Let a venue's staff into their page.", no_args_is_help=True)


@commands.command("link")
def link(
    venue_id: Annotated[str, typer.Argument(help="The venue's id, as in `sofra venues export`.")],
    url: Annotated[str, typer.Option(help="The address at which the staff reach Sofra.")] = f"http://{LOOPBACK}:5005",
    days: Annotated[int, typer.Option(min=1, max=3650, help="How long the link works.")] = 90,
) -> None:
    """Print the address that opens one venue's staff page in public mode. Whoever has it can manage the venue."""
    from sofra.gateway.tokens import staff_token
    from sofra.storage.hosts import shared_hosts

    if not url.startswith(("https://", "http://")):
        raise SofraError("--url must start with https:// or http://")
    token = staff_token(venue_id, days)
    shared_hosts().require(venue_id)
    print(f"{url.rstrip('/')}/staff#token={token}")  # A browser sends no fragment, so no log gets the token.
