"""During a boarding the page is the fight tracker's, with the two crews and nobody else."""

from dataclasses import replace

from rules_core.common.wording import Lang, Phrase
from rules_core.kosmos.fight import legal
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.ship_fight import storming
from rules_core.tools.controls.actions import Action
from rules_core.tools.kosmos.fight import overview
from rules_core.tools.kosmos.fight.overview import View as View
from rules_core.tools.kosmos.tracker.forms import Options


def view(scene: Scene, options: Options, lang: Lang) -> View:
    shown, label = overview.view(scene, options, lang), Phrase("ship_fight_page.call_off")
    person = [shown.person_editor.remove] if shown.person_editor else []
    for action in (shown.steps.next_day, shown.steps.next_fight, *person):
        action.why_not = storming.why_not(action.command)
    return replace(
        shown,
        headline=Phrase("kosmos_records.headed", title=scene.title, headline=shown.headline),
        sides=[replace(side, add=None) for side in shown.sides],
        encounters=(),
        recruiting=None,
        muster=None,
        call_off=Action("call-off", label, storming.CALL_OFF, legal.interrupt(scene)),
    )
