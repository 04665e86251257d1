"""What `doctor` says of the cache. A scan passes over one that is unusable in silence, and is only slow."""

from workbench.cache.analyser import analyser_version
from workbench.cache.inspection import holdings
from workbench.cache.store import Store
from workbench.model import limits
from workbench.model.oversight import Checkup
from workbench.service.library import Library
from workbench.text.phrases import counted, listed


def cache_checkup(library: Library) -> Checkup:
    """Call it after a scan or a survey, which fills the cache if it can."""
    store = Store(library.location, analyser_version())
    held = holdings(store)
    if held is None:
        message = f"nothing is kept in {store.path.parent}, so every scan reads the whole history"
        return Checkup("cache", "warning", message, "Point XDG_CACHE_HOME at a folder that can be written.")
    kept = listed(
        [
            counted(held.batches, "batch of parsed files", "batches of parsed files"),
            *(f"the {name}" for name in held.snapshots),
        ],
        most=8,
    )
    message = f"{store.path} holds {kept}, in {held.size / limits.MIB:.1f} MiB"
    return Checkup("cache", "ok", message, "It is safe to delete.")
