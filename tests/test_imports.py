"""What imports what."""

from graphlib import TopologicalSorter

import grimp


def test_there_is_no_import_circle_not_even_behind_type_checking():
    graph = grimp.build_graph("companion", "screens", exclude_type_checking_imports=False, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # Its CycleError lists the circle.
    TopologicalSorter(imports).prepare()
