"""Everything that happens at build time. The macros plugin enters here, MkDocs at `hooks`."""

from typing import Any


def define_env(env: Any) -> None:
    # Imported late, so that `macros.publish` can be used without the page macros.
    from macros.registry import page_macros

    env.macros.update(page_macros(env.conf.extra["book"]))
