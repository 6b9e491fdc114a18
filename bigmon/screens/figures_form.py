"""The fields of a Bigmon made by hand."""

from bigmon.rules import values
from cabinet.ui.form import Field

FIELDS = (
    Field("Name", f"any text, up to {values.NAME_CELLS} columns", values.valid_name),
    Field("Max life", f"1 to {values.MAX_LIFE}", values.valid_max_life),
    Field("Attack", f"0 to {values.MAX_SKILL}", values.valid_attack),
    Field("Defense", f"0 to {values.MAX_SKILL}", values.valid_defense),
    Field(
        "Bonus",
        f"1 to {values.MAX_BONUS}; its strength in Super form",
        values.valid_bonus,
        str(values.USUAL_BONUS),
    ),
)
