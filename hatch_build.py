"""Adds translations and templates to the wheel. As a script, compiles the translations."""

import os
from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

LOCALE_DIR = Path(__file__).resolve().parent / "hauptschlag" / "locale"


def compile_translations(locale_dir: Path = LOCALE_DIR) -> None:
    """Compile every catalogue that has changed; users have no `msgfmt`."""
    for source in locale_dir.glob("*/LC_MESSAGES/*.po"):
        target = source.with_suffix(".mo")
        if target.exists() and target.stat().st_mtime > source.stat().st_mtime:
            continue
        # A process that starts meanwhile must never read half a file.
        draft = source.with_suffix(f".{os.getpid()}.mo")
        with source.open("rb") as po, draft.open("wb") as mo:
            write_mo(mo, read_po(po, abort_invalid=True))
        draft.replace(target)


class WheelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_translations()
        build_data["artifacts"].append("hauptschlag/locale/**/*.mo")
        if version != "editable":  # A clone reads its own.
            build_data["force_include"]["templates"] = "hauptschlag/templates"


if __name__ == "__main__":
    compile_translations()
