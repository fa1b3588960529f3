"""Everything that happens at build time. The macros plugin enters here, MkDocs at `hooks`."""

from typing import Any


def define_env(env: Any) -> None:
    # Imported late, so that `macros.publish` can be used without the page macros.
    from macros.registry import general_macros

    env.macros.update(general_macros(env.conf.extra["book"]))


def on_pre_page_macros(env: Any) -> None:
    from macros.registry import prepare_page

    prepare_page(env.conf.extra["book"], env.page, env.env)
