"""The tool in the designer's hand."""

from workbench.model.scenario import Scenario

SELECT = "select"


class Tools:
    def __init__(self, scenario: Scenario) -> None:
        self.brush = " ".join(["terrain", *list(scenario.roster.terrain)[:1]])
        """The terrain that was last held."""
        self.tool = SELECT if scenario.tiles else self.brush
        """As in a tray item's `data-drag`: `terrain hill`, `soldier lrdg scout`, `marker lrdg scouted`..."""
        self._side = ""

    def hold(self, tool: str) -> None:
        self.tool = tool
        if tool.startswith("terrain"):
            self.brush = tool

    def side(self, scenario: Scenario) -> str:
        """The side whose counters the tray offers."""
        return self._side if self._side in scenario.sides else next(iter(scenario.sides), "")

    def show_side(self, side: str) -> None:
        self._side = side
        if self.tool.split(" ")[0] in ("soldier", "vehicle", "exit", "marker"):
            self.tool = SELECT

    def keep_to(self, scenario: Scenario) -> None:
        """Put down a terrain that the roster no longer has."""
        if self.brush.partition(" ")[2] not in ("", *scenario.roster.terrain):
            self.tool, self.brush = SELECT, "terrain"
