"""Themes: the bundled YAML files, and the user's own."""

from pathlib import Path
from string import Template

from msgspec import Struct
from rich.color import Color, ColorParseError, ColorType
from rich.errors import StyleSyntaxError
from rich.style import Style
from textual.theme import BUILTIN_THEMES, Theme

from workbench.model.errors import WorkbenchError
from workbench.model.places import bundled, config_folder
from workbench.tui.preferences import read_yaml

DEFAULT = "dark"
SIXTEEN_COLORS = "ansi"


class ThemeFile(Struct, frozen=True, forbid_unknown_fields=True):
    """What a file leaves out comes from the bundled theme that it extends."""

    extends: str = DEFAULT
    dark: bool | None = None
    ansi: bool | None = None
    colors: dict[str, str] = {}
    styles: dict[str, str] = {}


class Palette:
    """The style of each role. Every colour is a role too."""

    def __init__(self, name: str, file: ThemeFile) -> None:
        self.name = name
        self._roles = {role: Style(color=color) for role, color in file.colors.items()}
        for role, style in file.styles.items():
            self._roles[role] = Style.parse(Template(style).substitute(file.colors))
        self._roles["cursor"] = Style(reverse=True)
        self._combined: dict[str, Style] = {}
        self._base = Style(color=file.colors["foreground"], bgcolor=file.colors["background"])
        self.theme = _textual_theme(name, file)

    def style(self, roles: str) -> Style:
        if roles not in self._combined:
            self._combined[roles] = sum((self._roles[role] for role in roles.split()), self._base)
        return self._combined[roles]


def theme_files() -> dict[str, Path]:
    """By name. A user's file takes the place of a bundled one."""
    return _files(bundled("themes")) | _files(config_folder() / "themes")


def load_palette(name: str, own: bool = True) -> Palette:
    """Without `own`, only bundled themes count."""
    files = theme_files() if own else _files(bundled("themes"))
    if name not in files:
        raise WorkbenchError(f"there is no theme named {name}", f"Choose from {', '.join(files)}.")
    try:
        return Palette(name, _completed(files[name]))
    except KeyError as error:
        raise WorkbenchError(f"{files[name]}: {error} is not a known colour or theme") from None
    except (ColorParseError, StyleSyntaxError, ValueError) as error:
        raise WorkbenchError(f"{files[name]}: {error}") from None


def _files(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def _completed(path: Path) -> ThemeFile:
    own = read_yaml(path, ThemeFile)
    parent = _files(bundled("themes"))[own.extends]
    if parent == path:
        return own
    base = _completed(parent)
    if unknown := own.styles.keys() - base.styles.keys() - base.colors.keys():
        raise ValueError(f"there is no style named {min(unknown)}")
    return ThemeFile(
        dark=base.dark if own.dark is None else own.dark,
        ansi=base.ansi if own.ansi is None else own.ansi,
        colors=base.colors | own.colors,
        styles=base.styles | own.styles,
    )


def _textual_theme(name: str, file: ThemeFile) -> Theme:
    """The same colours for Textual's own widgets and for borders."""
    colors = {role: _css_color(color) for role, color in file.colors.items()}
    return Theme(
        name=name,
        primary=colors["accent"],
        secondary=colors["muted"],
        accent=colors["accent"],
        warning=colors["warn"],
        error=colors["bad"],
        success=colors["good"],
        foreground=colors["foreground"],
        background=colors["background"],
        surface=colors["surface"],
        panel=colors["surface"],
        dark=bool(file.dark),
        ansi=bool(file.ansi),
        variables=(BUILTIN_THEMES["ansi-dark"].variables if file.ansi else {}) | {"rule": colors["border"]},
    )


def _css_color(name: str) -> str:
    color = Color.parse(name)
    named = color.type in (ColorType.DEFAULT, ColorType.STANDARD) and color.name.isidentifier()
    return f"ansi_{color.name}" if named else color.get_truecolor().hex
