"""Adds the package, which lies above this folder in a checkout and inside it in an sdist."""

from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AddPackage(BuildHookInterface):
    def initialize(self, version, build_data):
        places = (Path(self.root, "loadplan"), Path(self.root).parent / "src" / "loadplan")
        build_data["force_include"][str(next(filter(Path.is_dir, places)))] = "loadplan"
