"""The same questions, asked of a puzzle of your own."""


def refuse_beside(option: str, **others: object) -> None:
    for name, value in others.items():
        if value is not None and value is not False:
            raise ValueError(f"--{name} does not go with --{option}")
