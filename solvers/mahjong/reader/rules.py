"""A rule set as a function is given it: itself, its name, or the name of its file."""

from models.mahjong.rules import RULES, Rules, as_rules


def given_rules(rules: Rules | str) -> Rules:
    if isinstance(rules, Rules) or str(rules).lower() in RULES:
        return as_rules(rules if isinstance(rules, Rules) else str(rules))
    # The judge's hands should not wait for these.
    from solvers.core.files import is_file_name, read_whole
    from solvers.mahjong.reader.club import read_rules

    if not is_file_name(rules):
        raise ValueError(
            f"expected {', '.join(RULES)} or a TOML file as rules, found {rules!r:.40}"
        )
    return read_rules(read_whole(rules), str(rules))
