"""A person, a crew or a ship as the campaign keeps it: once, under an id that never changes."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Protocol, TypeAlias, TypeVar

from rules_core.common.schema import Between
from rules_core.common.wording import Refusal, Wordable

RecordId: TypeAlias = Annotated[str, Between(0, 40)]
"""Empty for whoever has no record, such as a foe who lives in one scene."""
Relabel: TypeAlias = Callable[[str], str]
"""From the id that someone has, which may be empty, to the id that they are to have."""


class Record(Protocol):
    """The state of a builder's save. Another record inside it stands there by its id alone."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> Wordable: ...

    def references(self) -> Iterable[str]:
        """The ids of the records inside it, such as a ship's people."""
        ...


Records: TypeAlias = Mapping[str, Record]
K = TypeVar("K", bound=Record)


def looked_up(records: Records, id: str, shape: type[K]) -> K:
    found = records.get(id)
    if not isinstance(found, shape):
        raise Refusal("records.missing", id=id)
    return found
