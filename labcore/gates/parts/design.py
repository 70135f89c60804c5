"""A state design, built into a graph and run. Its checks are `runs`, `fed` and `owned`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal

from pydantic import ValidationError

from labcore.designer import START, Design, advice, problems, run_design
from labcore.designer.model import MAX_KEYS, MAX_NAME
from labcore.designer.typed_dict import design_from
from labcore.gates.inspecting import tasks_of
from labcore.gates.parts.base import Part
from labcore.gates.variants import Variant
from labcore.gates.verdicts import NotGraded, Verdict, crashed, failed, passed, quote
from labcore.trace.run import Run

CROWD = 3  # a key that this many agents overwrite says where the work is, and cannot carry anyone's result


class StateDesign(Part):
    """The answer is a design as JSON, or the source of a `TypedDict`."""

    type: Literal["design"]
    needs: dict[str, list[str]]  # every agent, and those whose results it needs

    @property
    def source_id(self) -> str:
        """Where a page's draft keeps the `TypedDict`, beside the tables' design."""
        return f"{self.id}_typed_dict"

    def read(self, answer: Any, variant: Variant) -> Design:
        """Raises NotGraded."""
        try:
            if isinstance(answer, str):
                return design_from(answer, Design.model_validate(self.start).agents)
            return Design.model_validate(answer or {})
        except ValidationError as error:
            if isinstance(answer, str):
                raise NotGraded(variant.say("problem.large_state", keys=MAX_KEYS, letters=MAX_NAME)) from error
            fault = error.errors()[0]
            detail = quote(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}")
            raise NotGraded(variant.say("problem.not_design", detail=detail)) from error
        except SyntaxError as error:
            where = {"line": str(error.lineno or 1), "detail": quote(error.msg)}
            raise NotGraded(variant.say("problem.not_python", **where)) from error
        except (ValueError, RecursionError, MemoryError) as error:
            raise NotGraded(variant.say("problem.no_typed_dict")) from error

    def judge(self, answer: Any, variant: Variant) -> Iterator[Verdict]:
        advised = set()
        for verdict in self._verdicts(self.read(answer, variant), variant):
            if isinstance(answer, str) and verdict.reason in ("unfed", "no_own") and verdict.reason not in advised:
                advised.add(verdict.reason)
                verdict = replace(verdict, notes=(variant.say(f"typed_dict.{verdict.reason}", **verdict.values),))
            yield verdict

    def _verdicts(self, design: Design, variant: Variant) -> Iterator[Verdict]:
        if absent := [f"`{name}`" for name in self.needs if all(agent.name != name for agent in design.agents)]:
            yield failed("runs", "absent", names=absent)
            return
        if faults := problems(design, variant.language):
            yield failed("runs", "unsound", why=" ".join(faults[:3]))
            return
        run = run_design(design, variant.language)
        if run.error:
            verdict, causes = crashed("runs", run.error, run), advice(design, variant.language)
            yield failed("runs", "unsound", run, verdict.step, why=causes[0]) if causes else verdict
            return
        yield passed("runs", run)
        for agent, sources in self.needs.items():
            step = tasks_of(run, agent)[0][0]
            for source in sources:
                fed = _feeds(design, run, source, agent)
                yield passed("fed") if fed else failed("fed", "unfed", run, step, agent=agent, source=source)
            yield passed("owned") if _owns(design, run, agent) else failed("owned", "no_own", run, step, agent=agent)


def _feeds(design: Design, run: Run, source: str, agent: str) -> bool:
    """Whether something that `source` wrote was still there, in a key that `agent` reads, when it ran."""
    (written_at, writer), (read_at, reader) = tasks_of(run, source)[0], tasks_of(run, agent)[0]
    values, given = run.values, run.values.fields(reader.input)
    carriers = {key.name for key in design.reads(agent) if key.holds == "list" and key.reducer != "none"}
    carriers |= {key.name for key in design.reads(agent) if len(set(key.writers) - {START}) < CROWD}
    return written_at < read_at and any(
        write.value == given[write.key] or set(values.items(write.value)) & set(values.items(given[write.key]))
        for write in writer.writes
        if write.key in carriers and write.key in given
    )


def _owns(design: Design, run: Run, agent: str) -> bool:
    written = {write.key for _, task in tasks_of(run, agent) for write in task.writes}
    return any(key.name in written and {*key.writers, *key.readers} <= {agent, START} for key in design.keys)
