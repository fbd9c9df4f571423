from bot.sheets.scanner import scan
from rules.catalog import ruleset_named


def sheet_with(traits, edition="v20", kind="vampire"):
    ruleset = ruleset_named(edition)
    statements = scan(traits, ruleset.sheet_words)
    return ruleset.edit(ruleset.new_sheet(kind, "", None), statements, by_storyteller=True)
