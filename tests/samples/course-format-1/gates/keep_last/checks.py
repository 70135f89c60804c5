from labcore.gates.verdicts import crashed, failed, passed, quote


def probe(script, v):
    """Runs in the sandbox, after the learner's script. `v` holds the variant's values."""
    script.run("full", script.graph(), {"log": list(range(v["cap"]))})


def judge(runs, notes, v):
    """Gets each Run under its label, and what `probe` returned. Yields a verdict for each check."""
    run = runs["full"]
    if run.error:
        yield crashed("keeps", run.error, run)
    elif run.final_state["log"] == [*range(1, v["cap"]), "new"]:
        yield passed("keeps", run)
    else:
        yield failed("keeps", "other_items", run, 0, got=quote(run.final_state["log"]))
