"""A builder or a tracker: its definition, joined to the frame's operations."""

from rules_core.tools.frame import operations
from rules_core.tools.frame.definition import Definition, R, S
from rules_core.tools.frame.request import Request


class SavedTool(Definition[R, S]):
    """Subclassed as `Tool` in the module that the registry names."""

    @classmethod
    def answer(cls, request: Request) -> object:
        return operations.answer(cls, request)
