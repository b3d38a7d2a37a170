"""What every part of Sofra shares, the gateway and the `sofra` command."""
