"""The user's own `terminal.yaml`."""

from pathlib import Path
from typing import TypeVar

import msgspec
import yaml

from workbench.model.errors import WorkbenchError
from workbench.model.places import config_folder

T = TypeVar("T")

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

Key = str | int  # YAML reads a bare digit as a number


class Preferences(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    theme: str | None = None
    ascii: bool | None = None  # None follows the locale
    mouse: bool = True
    keys: dict[str, Key | list[Key]] = {}  # by action id


def preferences_path() -> Path:
    return config_folder() / "terminal.yaml"


def load_preferences() -> Preferences:
    path = preferences_path()
    return read_yaml(path, Preferences) if path.exists() else Preferences()


def read_yaml(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.convert(yaml.load(path.read_bytes(), _LOADER) or {}, shape)
    except (OSError, yaml.YAMLError, msgspec.ValidationError) as error:
        raise WorkbenchError(f"{path}: {' '.join(str(error).split())}") from None
