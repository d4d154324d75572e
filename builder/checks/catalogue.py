"""Every check, by topic."""


def explanations() -> dict[str, str]:
    return {}
