"""A bubblewrap that is missing, or installed and blocked, is reported as what it is."""

import sys
from functools import cache

import pytest

from labcore.cli import main
from labcore.content import languages, text
from labcore.paths import PACKAGE
from labcore.sandbox import containment, jail, refusal, trace_script, uncontained_warning, why_uncontained, workers
from labcore.sandbox.audience import asked_by
from tests.sandbox.stand_in import UID_MAP, stand_in

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Bubblewrap is looked for only on Linux.")


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """The only folder on PATH, for a lab that has not tried bubblewrap yet."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(jail, "_probe", cache(jail._probe.__wrapped__))
    monkeypatch.setattr(workers, "_idle", [])
    yield tmp_path
    while workers._idle:
        workers._idle.pop().close()


@pytest.mark.parametrize(
    ("complaint", "fix"),
    [
        (UID_MAP, "bwrap-userns-restrict"),
        ("bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted", "bwrap-userns-restrict"),
        ("bwrap: No permissions to create a new namespace", "unprivileged_userns_clone=1"),
        ("bwrap: Creating new namespace failed: No space left on device", "user.max_user_namespaces"),
        ("bwrap: Creating new namespace failed: Operation not permitted", "seccomp=unconfined"),
        ("bwrap: Failed to make / slave: Permission denied", "apparmor=unconfined"),
        ("bwrap: pivot_root: Operation not permitted", "seccomp=unconfined"),
        ("bwrap: Unknown option --size", "0.7"),
        ("bwrap: something {new}", "docs/install.md"),
    ],
)
def test_a_blocked_bubblewrap_is_quoted_with_its_fix(programs, complaint, fix):
    stand_in(programs, complaint)
    assert containment() == "none"
    assert why_uncontained("en").startswith("Bubblewrap is installed but blocked")
    for language in languages():
        for told in (refusal(language), uncontained_warning(language)):
            assert f"`{complaint}`" in told and fix in told and "install bubblewrap`" not in told


def test_an_option_that_an_old_version_lacks_does_not_hide_the_real_obstacle(programs):
    stand_in(programs, UID_MAP, first='case "$*" in *--disable-userns*) echo "Unknown option" >&2; exit 1;; esac')
    assert jail.complaint() == UID_MAP


@pytest.mark.parametrize(
    ("program", "quoted"),
    [("#!/bin/sh\nexit 3", "exit status 3"), ("no program", "Exec format error")],
)
def test_a_bubblewrap_that_says_nothing_is_still_not_called_missing(programs, program, quoted):
    stand_in(programs, "").write_text(program)
    assert f"blocked: `bwrap: {quoted}`" in why_uncontained("en")


def test_a_complaint_stays_text_and_names_no_folder_of_the_servers(programs):
    stand_in(programs, f"bwrap: `**no**` {PACKAGE} " + "long " * 200)
    quoted = why_uncontained("en").split("`")[1]
    assert quoted.startswith("bwrap: '**no**' ") and str(PACKAGE) not in quoted and len(quoted) == 300


def test_a_missing_bubblewrap_is_to_be_installed_only_on_linux(programs, monkeypatch):
    assert "is not installed" in why_uncontained("en") and "apt install bubblewrap" in why_uncontained("es")
    monkeypatch.setattr(sys, "platform", "darwin")
    assert why_uncontained("en") == text("bubblewrap.not_linux", "en")


def test_a_working_bubblewrap_is_not_blamed_for_a_refusal(bubblewrap):
    assert refusal("en") == text("bubblewrap.refused", "en")


def test_a_script_that_a_shared_lab_refuses_is_told_why(programs):
    stand_in(programs, UID_MAP)
    with asked_by(stranger=True):
        assert UID_MAP in trace_script("print(1)", language="es").error.message


def test_the_trace_command_says_why_the_script_runs_uncontained(programs, capsys):
    stand_in(programs, UID_MAP)
    (programs / "script.py").write_text("print('ran')")
    main(["trace", str(programs / "script.py")])
    printed = capsys.readouterr()
    assert "ran" in printed.out and "with your rights" in printed.err and UID_MAP in printed.err
