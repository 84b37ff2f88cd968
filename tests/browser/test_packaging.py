import os
import shutil
import subprocess
import sys
import tarfile
import zipfile

from tests.browser.checks import WEB

UNTRACKED = shutil.ignore_patterns("node_modules", "page", "__pycache__", "*.so", "*.egg-info", "*.sha256")


def build(kind, source, target, **environment):
    hook = f"import sys, build_support.backend as backend; backend.build_{kind}(sys.argv[1])"
    environment = {**os.environ, "KARIBU_UNCOMPILED": "1", "KARIBU_NO_PAGE": "", **environment}
    done = subprocess.run(
        [sys.executable, "-c", hook, target], cwd=source, env=environment, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()
    (made,) = target.iterdir()
    return made


def test_a_checkout_builds_an_sdist_from_which_a_wheel_with_the_page_needs_no_node(built_page, tmp_path):
    checkout = tmp_path / "checkout"
    for folder in ("build_support", "src", "web"):
        shutil.copytree(WEB.parent / folder, checkout / folder, ignore=UNTRACKED)
    for file in ("LICENSE", "MANIFEST.in", "README.md", "pyproject.toml", "setup.py"):
        shutil.copy(WEB.parent / file, checkout)
    (checkout / "web/node_modules").symlink_to(WEB / "node_modules")

    with tarfile.open(build("sdist", checkout, tmp_path / "sdist")) as sdist:
        assert not any("node_modules" in name for name in sdist.getnames())
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)  # Python 3.11.4 brought it.
        sdist.extractall(tmp_path / "unpacked")
    (unpacked,) = (tmp_path / "unpacked").iterdir()
    assert (unpacked / "web/package-lock.json").exists()

    with zipfile.ZipFile(build("wheel", unpacked, tmp_path / "wheel", PATH="")) as wheel:
        packed = [name for name in wheel.namelist() if name.startswith("karibu/server/page/")]
        assert len(packed) == len([file for file in built_page.rglob("*") if file.is_file()])
        assert b"/assets/" in wheel.read("karibu/server/page/index.html")
    assert not (unpacked / "web/node_modules").exists()
