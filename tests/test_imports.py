"""No Python file imports itself through others. import-linter holds the order of the packages."""

import grimp
import networkx
from django.conf import settings


def test_there_is_no_circle_of_files():
    graph = grimp.build_graph(*settings.PACKAGES, "gamehall_client", cache_dir=None)
    imports = networkx.DiGraph(
        (module, imported)
        for module in graph.modules
        for imported in graph.find_modules_directly_imported_by(module)
    )
    assert imports.has_edge("rooms.live.hub", "rooms.live.router")
    assert [files for files in networkx.strongly_connected_components(imports) if len(files) > 1] == []
