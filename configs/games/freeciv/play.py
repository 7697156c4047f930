"""Plays one game of Freeciv between three of its own AIs, and reports how they have grown.

It knows nothing of genes. The server finds its ruleset below BROOD_DATA, or else in this folder.
"""

import json
import os
import socket
import subprocess
import tempfile
from pathlib import Path
from statistics import mean

TURNS = 40
SETTINGS = """rulesetdir classic
set gameseed {seed}
set mapseed {seed}
set size 1
set minplayers 0
set aifill 3
set endturn {turns}
set timeout -1
set autosaves ""
set scorelog enabled
set scorefile score.log
hard
start
"""


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def last_scores(log: str) -> dict[str, float]:
    """The score log names each figure in a "tag" line, and has a "data" line for each player."""
    lines = [line.split() for line in log.splitlines()]
    tags = {line[2]: line[1] for line in lines if line[:1] == ["tag"]}
    last = [line for line in lines if line[:2] == ["data", str(TURNS)]]
    return {
        name: mean(int(line[4]) for line in last if line[2] == tags[name])
        for name in ("cities", "pop", "techs")
    }


def play(seed: int) -> dict[str, float]:
    rules = os.path.abspath(os.environ.get("BROOD_DATA", "."))
    with tempfile.TemporaryDirectory() as folder:
        # To Freeciv, a seed of 0 means the clock.
        Path(folder, "game.serv").write_text(SETTINGS.format(seed=max(seed, 1), turns=TURNS))
        subprocess.run(
            ["/usr/games/freeciv-server", "--bind", "127.0.0.1", "--Announce", "none"]
            + ["-p", str(free_port()), "-e", "-r", "game.serv"],
            cwd=folder,
            env={"HOME": folder, "FREECIV_DATA_PATH": rules + ":/usr/share/games/freeciv"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return last_scores(Path(folder, "score.log").read_text(errors="replace"))


request = json.loads(Path(os.environ["BROOD_REQUEST"]).read_text())
reply = {"id": request["id"], "metrics": play(request["seed"])}
Path(os.environ["BROOD_REPLY"]).write_text(json.dumps(reply))
