"""Reading `.review/config.yaml`."""

import msgspec

from workbench.model.errors import Unreadable, WorkbenchError
from workbench.model.records import CONFIG
from workbench.model.settings import Settings
from workbench.text.decoding import decode


def parse_settings(data: bytes | None) -> Settings:
    """The defaults when there is no file."""
    if data is None:
        return Settings()
    from workbench.text.yaml_loading import load_yaml

    try:
        document = load_yaml(decode(data))
        settings = msgspec.convert(_without_blanks(document or {}), Settings, strict=False)
    except (Unreadable, msgspec.ValidationError) as error:
        cause = error.cause if isinstance(error, Unreadable) else str(error).replace("`$.", "`")
        raise WorkbenchError(f"{CONFIG}: {cause}", "Correct or remove that setting.") from None
    if any((source.ref is None) == (source.path is None) for source in settings.results):
        raise WorkbenchError(f"{CONFIG}: each entry of `results` needs either `ref` or `path`")
    return settings


def _without_blanks(document: object) -> object:
    """A key with nothing after it keeps its default."""
    if not isinstance(document, dict):
        return document
    return {key: _without_blanks(value) for key, value in document.items() if value is not None}
