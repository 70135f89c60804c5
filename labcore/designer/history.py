"""The designs that a learner has had, for undo and redo."""

from contextlib import suppress
from dataclasses import dataclass, field

from labcore.content import DEFAULT_LANGUAGE
from labcore.designer.links import BadLink, pack, unpack
from labcore.designer.model import Design

MAX_UNDO = 50


@dataclass
class History:
    design: Design
    chosen: bool = False  # false while the design is only the one that the page opens with
    past: list[Design] = field(default_factory=list)
    undone: list[Design] = field(default_factory=list)

    def adopt(self, design: Design) -> None:
        if design != self.design:
            self.past = [*self.past, self.design][-MAX_UNDO:]
            self.design, self.undone = design, []
        self.chosen = True

    def open(self, design: Design) -> None:
        """For a link. It leaves nothing to undo unless it replaces a design that was chosen."""
        if not self.chosen:
            self.design = design
        self.adopt(design)

    def undo(self) -> None:
        if self.past:
            self.undone.append(self.design)
            self.design = self.past.pop()

    def redo(self) -> None:
        if self.undone:
            self.past.append(self.design)
            self.design = self.undone.pop()

    def saved(self) -> str:
        return " ".join(map(pack, [*self.past, self.design]))

    def restore(self, saved: str) -> None:
        """Takes in an earlier visit. Its last design becomes this one's, or goes under it if one was chosen."""
        earlier = []
        for packed in saved.split()[-MAX_UNDO - 1 :]:
            with suppress(BadLink):
                earlier.append(unpack(packed, DEFAULT_LANGUAGE))
        if not earlier:
            return
        now = [*self.past, self.design] if self.chosen else []
        *past, self.design = earlier + (now[1:] if now[:1] == earlier[-1:] else now)
        self.past, self.chosen = past[-MAX_UNDO:], True
