"""What a running server weighs."""

import re
import subprocess
from pathlib import Path


def megabytes(pid: int) -> float:
    """Of a process and all that it has started, with shared pages counted once (PSS). Linux only."""
    own = int(re.findall(r"^Pss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.MULTILINE)[0]) / 1024
    children = (child for path in Path(f"/proc/{pid}/task").glob("*/children") for child in path.read_text().split())
    return own + sum(megabytes(int(child)) for child in children)


def resident_megabytes(pid: int) -> float:
    """Of one process, with its shared pages (RSS); 0 once it has ended."""
    return int(subprocess.run(["ps", "-o", "rss=", "-p", str(pid)], capture_output=True).stdout or 0) / 1024
