"""The table, as it lies."""

from screens.flows.flow import Flow, Scene, View
from screens.flows.views import Sheet


class TableMap(Flow):
    def view(self, s: Scene) -> View:
        return Sheet("The table", [])
