"""The contracts of many files, shared out between processes when that pays."""

from collections.abc import Sequence

from workbench.drift.context.page import FileText
from workbench.drift.extract import contracts_in
from workbench.drift.sources import SkillFile
from workbench.model.drift import Contract
from workbench.model.process import forkable_cores

_CHARACTERS_PER_PROCESS = 250_000


def all_contracts(files: Sequence[SkillFile]) -> list[Contract]:
    shares = _shares(files)
    if len(shares) < 2:
        return _contracts(files)
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        with ProcessPoolExecutor(len(shares) - 1, get_context("fork")) as pool:
            others = pool.map(_contracts, shares[1:])
            return _contracts(shares[0]) + [contract for share in others for contract in share]
    except (OSError, NotImplementedError):  # a sandbox without semaphores, or no more processes
        return _contracts(files)


def _contracts(files: Sequence[SkillFile]) -> list[Contract]:
    return [
        contract
        for file in files
        for contract in contracts_in(FileText(file.text, file.language), file.skill, file.path)
    ]


def _shares(files: Sequence[SkillFile]) -> list[list[SkillFile]]:
    """Runs of files with about as much text each."""
    total = sum(len(file.text) for file in files)
    count = max(1, min(forkable_cores(), total // _CHARACTERS_PER_PROCESS))
    shares: list[list[SkillFile]] = [[] for _ in range(count)]
    read = 0
    for file in files:
        shares[read * count // (total + 1)].append(file)
        read += len(file.text)
    return shares
