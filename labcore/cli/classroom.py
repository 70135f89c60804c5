"""What `serve --classroom` does before the app starts."""

import os
from urllib.parse import quote, urlsplit

from labcore.cli.common import WrongCall
from labcore.content import DEFAULT_LANGUAGE, text

PASSPHRASE_VARIABLE = "LAB_PASSPHRASE"


def prepare_classroom(*, new_passphrase: bool) -> None:
    from labcore.classroom.addresses import ADDRESS_VARIABLE
    from labcore.classroom.inputs import Refused
    from labcore.classroom.instructors import prepare_passphrase
    from labcore.sandbox import why_uncontained
    from labcore.store.database import StoreUnavailable, database
    from labcore.ui.server.access import CLASSROOM_VARIABLE
    from labcore.ui.server.own_address import base_path, own_addresses

    given = os.environ.pop(PASSPHRASE_VARIABLE, None)
    try:
        passphrase = prepare_passphrase(database(), given, renew=new_passphrase)
    except Refused as refusal:
        raise WrongCall(refusal.words(DEFAULT_LANGUAGE)) from refusal
    except StoreUnavailable as error:
        raise WrongCall(text(error.key, DEFAULT_LANGUAGE, reason=error.reason)) from error
    first, *others = own_addresses()
    os.environ[CLASSROOM_VARIABLE] = "1"
    address = (os.environ.get(ADDRESS_VARIABLE) or first).rstrip("/")
    if not urlsplit(address).path:
        address += quote(base_path())
    os.environ[ADDRESS_VARIABLE] = address
    if given:
        passphrase = f"the one in {PASSPHRASE_VARIABLE}"
    elif passphrase is None:
        passphrase = "the same as before (start with --new-passphrase if you have lost it)"
    print(f"\n  Instructor passphrase: {passphrase}\n  Address to share:      {address}/classroom")
    for other in others:
        print(f"  On another network:    {other}/classroom")
    if why := why_uncontained(DEFAULT_LANGUAGE):
        print(f"\n  {text('bubblewrap.no_typed_code', DEFAULT_LANGUAGE)}\n  {why}")
    print("\n  Keep the passphrase. Open the address, sign in with it, and open a class.\n", flush=True)
