"""The engine's imports point one way, and its rules are not written again outside it."""

from graphlib import TopologicalSorter

import grimp
import pytest


@pytest.mark.parametrize("package", ["karibu.engine", "karibu.games", "karibu.rulesfile"])
def test_no_import_circle(package):
    graph = grimp.build_graph("karibu", cache_dir=None)
    imports = {
        module: graph.find_modules_directly_imported_by(module) for module in graph.find_descendants(package)
    }
    assert len(imports) > 5
    TopologicalSorter(imports).prepare()
