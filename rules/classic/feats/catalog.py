"""Every feat, by its command."""

from rules.classic.combat import soak
from rules.classic.feats import (
    athletics,
    automatic,
    awakening,
    beast,
    ciphers,
    devices,
    divination,
    driving,
    hacking,
    hunting,
    interrogation,
    intrusion,
    movement,
    persuasion,
    stealth,
    strength,
    wilderness,
)
from rules.classic.feats.feat import Feat
from rules.classic.feats.plain import PLAIN

_MODULES = (
    soak,
    *(athletics, automatic, awakening, beast, ciphers, devices, divination, driving, hacking),
    *(hunting, interrogation, intrusion, movement, persuasion, stealth, strength, wilderness),
)
_DECLARED = (
    each for module in _MODULES for each in vars(module).values() if isinstance(each, Feat)
)

FEATS = {each.command: each for each in (*PLAIN, *_DECLARED)}
