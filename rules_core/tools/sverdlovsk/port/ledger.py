"""A crew's page of the ledger, newest line first."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.common.wording import Area, Wordable
from rules_core.sverdlovsk.port import commands
from rules_core.tools.controls.actions import Action, Field, Pick, field_of
from rules_core.tools.sverdlovsk.port.quay import Quay

caption = Area("port_page")


@dataclass
class LedgerLine:
    what: Wordable
    amount: Wordable
    gain: bool
    balance: int


@dataclass
class Ledger:
    lines: Sequence[LedgerLine]
    note: Field
    amount: Field
    enter: Action
    clear: Action


def lines(quay: Quay) -> list[LedgerLine]:
    return [
        LedgerLine(
            line.what,
            caption("signed", n=line.amount) if line.amount else "—",
            line.amount > 0,
            line.balance,
        )
        for line in reversed(quay.port.reconciled(quay.crew).lines_of(quay.crew))
    ]


def view(quay: Quay) -> Ledger:
    most, note = commands.LARGEST_SUM, quay.picked.note[: commands.LONGEST_NOTE]
    amount = max(-most, min(most, quay.picked.amount))
    return Ledger(
        lines(quay) if quay.picked.tab == "ledger" else (),
        field_of(Pick({"note": note}), "note", caption("note"), "text", high=commands.LONGEST_NOTE),
        field_of(
            Pick({"amount": amount}), "amount", caption("amount"), "number", low=-most, high=most
        ),
        quay.offer("enter", caption("enter"), commands.Enter(quay.place, amount, note)),
        Action("clear", "", Pick({"amount": None, "note": None})),
    )
