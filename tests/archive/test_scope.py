"""No figure about a user's corpus misleads: the run covers it all, or says what it leaves out."""

import json

import pytest

from labcore.cli import main
from labcore.experiments import experiment
from labcore.experiments.architectures import ARCHITECTURES
from labcore.experiments.sentences import sentence
from labcore.exports.markdown import markdown_report
from labcore.exports.run_file import open_runs, run_json
from labcore.exports.summary import summary
from labcore.runner.defaults import covering
from labcore.runner.execution import execute
from labcore.runner.request import Request
from labcore.scoring.leaks import documents_in
from labcore.views.narration.metrics import metric_lines
from tests.archive.making import farm, sample_files, unzipped, uploaded, zipped


def run(archive, name="supervisor", language="en", **given):
    return execute(Request(name, covering(name, experiment(name).Settings(**given), archive), language, archive))


@pytest.mark.parametrize(("name", "size"), [("supervisor", "workers"), ("architectures", "subtopics")])
def test_the_command_covers_every_subfolder_unless_it_is_given_a_size(name, size, tmp_path, capsys):
    (tmp_path / "farm.zip").write_bytes(zipped(farm()))

    def printed(*flags):
        main(["run", name, "--corpus", str(tmp_path / "farm.zip"), "--json", *flags])
        return json.loads(capsys.readouterr().out)

    whole, part = printed(), printed("--set", f"{size}=2")
    assert whole["settings"][size] == len(whole["evidence"]["report"]) == 5 and whole["metrics"]["coverage"] == 1
    assert len(whole["evidence"]["facts"]) == 10 and "left_out" not in whole["evidence"]
    assert part["settings"][size] == len(part["evidence"]["report"]) == 2
    assert part["evidence"]["left_out"] == {
        "subtopics": ["cows", "ducks", "ewes"],
        "facts": 6,
        "unplaced": 0,
        "key_facts": 10,
    }


@pytest.mark.parametrize(
    ("name", "given"), [("supervisor", {"workers": 3}), ("architectures", {"subtopics": 3}), ("briefs", {})]
)
def test_what_is_left_out_is_beside_the_figure_wherever_it_is_shown(name, given):
    [opened] = open_runs(run_json(run(unzipped(farm()), name, **given)).encode(), "run.json", "en")
    told = "Left out of this run: ducks and ewes. Coverage leaves out 4 of the answer key's 10 facts."
    assert sentence(opened, "en").endswith(told) and "ducks y ewes" in sentence(opened, "es")
    assert told in " ".join(summary(opened, "en").partition("Coverage  ")[2].split())
    assert told in markdown_report(opened, "en").partition("| Coverage |")[2]
    assert metric_lines(opened, "en")[0].note == "counting only 6 of the key's 10 facts"


def test_past_ten_subfolders_the_rest_are_named_with_the_loose_files():
    result = run(unzipped(farm(12) | {"readme.txt": "These are the notes of the farm."}))
    assert len(result.evidence["report"]) == 10
    assert "kittens, llamas and other documents. Coverage leaves out 4 of the answer key's 24" in sentence(result, "en")


def test_files_beside_the_subfolders_are_covered_and_a_fact_in_no_subtopic_is_counted_out():
    files = farm(2) | {"barn.txt": "The barn was built in 1931 of local stone."}
    files["answer_key.md"] += "# history\n- The barn was built in 1931.\n- A flood came in 1953."
    result = run(unzipped(files))
    assert [fact["subtopic"] for fact in result.evidence["facts"] if fact["found"]][4:] == ["other_documents"]
    assert sentence(result, "en").endswith("1 of the answer key's 6 facts. Of those, in no subtopic: 1.")


def test_typed_subtopics_do_not_hide_the_rest_of_the_key():
    result = run(unzipped(farm(), "•\tbees\n•\tcows"))
    assert len(result.evidence["report"]) == 2 and result.evidence["left_out"]["unplaced"] == 6


def test_the_small_task_says_that_it_asks_for_one_fact_a_subtopic():
    left_out = run(unzipped(farm(2)), "architectures", task="small").evidence["left_out"]
    assert (left_out["subtopics"], left_out["facts"]) == ([], 2)


def test_with_no_key_the_subtopics_are_still_named_and_with_no_false_line_no_claim_is_called_right():
    files = farm(3)
    assert "wrong_claims" not in run(unzipped(files)).metrics
    del files["answer_key.md"]
    result = run(unzipped(files), workers=2)
    assert sentence(result, "en").endswith("Left out of this run: cows.") and "coverage" not in result.metrics


@pytest.mark.parametrize("name", ["supervisor", "architectures", "briefs"])
def test_no_brief_for_a_users_documents_is_about_the_expedition(name):
    given = {"task": "chained"} if name == "architectures" else {}
    result = run(unzipped(farm(3)), name, **given)
    prompts = " ".join(message.text for message in result.values.messages(result.calls[0].window))
    assert not [word for word in ("expedition", "@route", "crew", "left behind") if word in prompts]
    assert {"alpacas", "bees"} <= {fact["subtopic"] for fact in result.evidence["facts"] if fact["found"]}


@pytest.mark.parametrize("files", [farm(2), sample_files(), {"a/a.txt": "4 pigs.", "b/b.txt": "2 hens."}])
def test_quoting_a_short_document_is_no_leak_and_passing_it_on_whole_is(files):
    archive = unzipped(files)
    supervised = [name for name in ARCHITECTURES if name not in ("monolith", "swarm", "router")]
    quoting = [run(archive), *(run(archive, "architectures", architecture=name) for name in supervised)]
    assert [result.metrics["leaked_documents"] for result in quoting] == [0] * 4
    whole = run(archive, output_mode="full_history")
    assert whole.evidence["leaked_documents"] == sorted(whole.evidence["reads"]) != []


def test_many_quoted_sentences_are_a_leak_even_from_a_short_document():
    lines = [f"In week {week} the keeper weighed every hive and wrote the figure down." for week in range(14)]
    archive = uploaded({"log.txt": " ".join(lines)})
    assert [documents_in(["\n".join(lines[:count])], archive) for count in (6, 12)] == [[], ["doc-001"]]
