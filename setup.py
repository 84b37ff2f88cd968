"""Compiles the engines with mypyc. Without a C compiler, or with KARIBU_UNCOMPILED=1, they stay Python."""

import os
import re
import runpy
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

compiled = runpy.run_path("src/karibu/_compiled.py")
FINGERPRINT: str = compiled["fingerprint"]()


class BuildEngines(build_ext):
    def run(self) -> None:
        in_place = self.inplace or self.editable_mode
        stamp = Path("src" if in_place else self.build_lib, "karibu", compiled["STAMP_NAME"])
        stamp.unlink(missing_ok=True)
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            print(f"Karibu will run uncompiled: {error}", file=sys.stderr)
            self.extensions = []
        else:
            stamp.write_text(FINGERPRINT)


def engines() -> list:
    if os.environ.get("KARIBU_UNCOMPILED") == "1":
        return []
    from mypyc.build import mypycify

    # The build has none of the run-time dependencies, and needs no types from them.
    options = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    sources = [str(path) for path in compiled["sources"]()]
    # Microsoft's compiler gets a C file for each module, in place of one of 9 MB.
    split = sys.platform == "win32"
    extensions = mypycify(options + sources, debug_level="0", group_name="karibu._engines", multi_file=split)
    for extension in extensions:
        # With split files mypyc turns off whole-program optimisation, which inlines from one into another.
        extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "/GL-"]
        for source in extension.sources:
            free_at_once(Path(source))
    kernel = compiled["KERNEL"].resolve().relative_to(Path.cwd()).as_posix()
    # Without -O3, GCC does not turn the kernel's loops into vector instructions.
    flags = [] if split else ["-O3"]
    return [*extensions, Extension("karibu.bots.net._kernel", [kernel], extra_compile_args=flags)]


def free_at_once(source: Path) -> None:
    """Take Python's "trashcan" out of the generated C.

    It puts off freeing a deeply nested object, and keeps its list in the object's garbage-collector header.
    An `acyclic` class has no such header, so that would corrupt memory. Nothing here nests without bound.
    """
    code, removed = re.subn(rb"(?m)^ *CPy_TRASHCAN_(BEGIN|END)\(.*$", b"", source.read_bytes())
    if removed:
        source.write_bytes(code)


setup(ext_modules=engines(), cmdclass={"build_ext": BuildEngines})
