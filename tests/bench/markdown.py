"""The benchmarks' tables. The scripts in the folders below find this through PYTHONPATH."""
from typing import Iterable, Sequence


def table(head: Sequence[str], rows: Iterable[Sequence[str]], labels: int = 1) -> str:
    """The columns after the first `labels` hold figures."""
    rule = ["---"] * labels + ["--:"] * (len(head) - labels)
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, rule, *rows])
