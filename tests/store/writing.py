"""Saves as an up-to-date tab would."""

import secrets

from labcore.store.drafts import Edit


def write_draft(progress, name, value):
    writer = secrets.token_hex(4)
    progress.save_draft(name, Edit(value=value, base=progress.draft(name).revision, writer=writer, seen={writer: 1}))


def write_reflection(progress, name, text):
    write_draft(progress, f"reflection:{name}", {"text": text})
