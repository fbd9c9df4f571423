from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from rules.catalog import ruleset_named
from rules.refusal import Refusal
from tests.rules.sheets import sheet_with

V20 = ruleset_named("v20")
WORST_FIRST = ["aggravated", "lethal", "bashing"]
STEPS = st.lists(
    st.tuples(
        st.sampled_from(["damage", "heal", "free"]), st.integers(1, 9), st.sampled_from(WORST_FIRST)
    ),
    max_size=30,
)


@given(st.sampled_from(["vampire", "ghoul", "mortal"]), st.integers(0, 2), STEPS)
def test_no_order_of_damage_and_healing_makes_an_impossible_track(kind, extra, steps):
    sheet = sheet_with(f"Kind: {kind}; extra bruised {extra}")
    for step, amount, damage in steps:
        before = sheet
        if step == "damage":
            change = V20.damage(sheet, amount, damage, torpid=False)
            sheet = change.sheet
            assert len(sheet.health.marks) == min(7 + extra, len(before.health.marks) + amount)
            assert sheet.health.aggravated >= before.health.aggravated
            assert not change.fate or sheet.health.incapacitated
            assert change.fate != "torpor" or kind == "vampire"
        else:
            with suppress(Refusal):
                sheet = V20.heal(
                    sheet, amount, damage, free=step == "free", rested_today=False
                ).sheet
            healed = len(before.health.marks) - len(sheet.health.marks)
            assert healed == before.health.of(damage) - sheet.health.of(damage) <= amount
            price = 0 if step == "free" else 5 if damage == "aggravated" else 1
            assert before.blood - sheet.blood == price * healed

        health = sheet.health
        assert (
            min(health.room, sheet.blood, sheet.current_willpower, *map(health.of, WORST_FIRST))
            >= 0
        )
        assert list(health.marks) == sorted(health.marks, key=WORST_FIRST.index)
        V20.check(sheet, by_storyteller=True)
