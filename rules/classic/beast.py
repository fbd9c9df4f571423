"""Holding back the Beast."""

from rules.classic.feats.check import Check
from rules.classic.sheet import Sheet
from rules.rolls import Part

HUNGER_THRESHOLD = 7
TASTE_OF_BLOOD = 6


def self_control(sheet: Sheet) -> int:
    return sheet.dots("Self-Control") + sheet.dots("Instinct")


def is_hungry(sheet: Sheet) -> bool:
    return sheet.blood < HUNGER_THRESHOLD - self_control(sheet)


def frenzy_check(sheet: Sheet, difficulty: int) -> Check:
    check = Check("Self-Control", difficulty).harder("Brujah", 2 * sheet.clan.startswith("Brujah"))
    return check.capped(Part(f"{sheet.path} cap", sheet.humanity), Part("blood cap", sheet.blood))
