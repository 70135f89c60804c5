"""A class on one server, over loopback. LAB_BENCH_LEARNERS (100) and LAB_BENCH_SECONDS (120) change its size.

Every learner follows, and every 5 s flips one of the Supervisor page's main controls, or flips it back. Half read in
Spanish. The instructor has the board open, and moves six times. Afterwards one more learner does their worst.
"""

import asyncio
import itertools
import os
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

import psutil

from benchmarks import Figure
from benchmarks._browser import Browser
from labcore.classroom import classes, instructors, members, polls
from labcore.classroom.devices import device_of
from labcore.classroom.guesses import Caller
from labcore.sandbox import containment
from labcore.store.database import Database
from tests.browser.harness import Server

LEARNERS = int(os.environ.get("LAB_BENCH_LEARNERS", 100))
SECONDS = float(os.environ.get("LAB_BENCH_SECONDS", 120))
PACE = 5
PASSPHRASE = "a benchmark's passphrase"
TOUR = ("workers=2", "workers=3", "workers=3&handoff=history", "workers=4", "workers=2", "workers=3")
FLIPS = {"output_mode": "full_history", "parallel_tool_calls": "true", "workers": "1"}
FLIPS |= {f"brief_{element}": "false" for element in ("objective", "format", "sources", "limits")}


def measure() -> list[Figure]:
    flags, env = ("--classroom", "--host", "127.0.0.1"), {"LAB_PASSPHRASE": PASSPHRASE}
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), *flags, env=env) as server:
        return asyncio.run(Lesson(server).give())


def _p95(times: list[float]) -> float:
    return sorted(times)[int(0.95 * len(times))] if times else float("inf")


class Lesson:
    def __init__(self, server: Server) -> None:
        self.server, self.process = server, psutil.Process(server.process.pid)
        self.database = Database(f"sqlite:///{server.folder / 'lab.db'}")
        self.room = classes.open_class(self.database, "Benchmark")
        instructors.sign_in(self.database, Caller(device_of("instructor")), PASSPHRASE)
        self.instructor, self.board = Browser(server.url, "instructor"), Browser(server.url, "instructor")
        self.learners = [self._enrol(number) for number in range(LEARNERS)]
        self.hog = self._enrol(LEARNERS)
        self.everyone = [self.instructor, self.board, self.hog, *self.learners]
        self.places: dict[Browser, dict[str, str]] = {}
        self.changes: list[float] = []
        self.arrivals: dict[str, dict[Browser, float]] = {}
        self.megabytes: list[float] = []

    def _enrol(self, number: int) -> Browser:
        members.join(self.database, Caller(device_of(f"learner{number}")), self.room.code, f"Learner {number}")
        return Browser(self.server.url, f"learner{number}", ("en", "es")[number % 2])

    async def give(self) -> list[Figure]:
        for browser in self.everyone:
            await browser.open()
            await browser.show("classroom" if browser is self.board else "supervisor", {})
        alone = statistics.median([await self.hog.show("supervisor", {}) for _ in range(9)])
        await self.instructor.ask("lead", {})
        habits = [habit(learner) for learner in self.learners for habit in (self._follow, self._tinker)]
        tasks = [asyncio.create_task(habit) for habit in (*habits, self._watch())]
        figures = [*await self._tour(alone), await self._poll()]
        figures += [await self._beside("heaviest runs", self._heaviest), await self._beside("a sweep", self._sweep)]
        if containment() == "bubblewrap":
            figures.append(await self._beside("an endless script", self._endless))
        faults = [repr(task.exception()) for task in tasks if task.done()]
        faults += [fault for browser in self.everyone for fault in browser.faults]
        faults += ["a traceback in the server's log"] * self.server.log.read_text().count("Traceback")
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, *(browser.close() for browser in self.everyone), return_exceptions=True)
        return [
            *figures,
            Figure("class: peak memory, GB", max(self.megabytes) / 1000, 1.5, "the server and its children"),
            Figure("class: errors", len(faults), 0, "; ".join(sorted(set(faults)))[:300]),
        ]

    async def _follow(self, learner: Browser) -> None:
        seen, query = "", None
        while True:
            state = await learner.ask("state", seen=seen)
            seen = f"{state['id']}.{state['revision']}"
            if state["place"] and state["place"]["query"] != query:
                query = state["place"]["query"]
                self.places[learner] = dict(parse_qsl(query))
                await learner.show("supervisor", self.places[learner])
                self.arrivals.setdefault(query, {})[learner] = time.perf_counter()
            await asyncio.sleep(0.4)

    async def _tinker(self, learner: Browser) -> None:
        chance = random.Random(self.learners.index(learner))
        await asyncio.sleep(chance.uniform(0, PACE))
        for away in itertools.cycle((True, False)):
            flip = dict([chance.choice(list(FLIPS.items()))]) if away else {}
            self.changes.append(taken := await learner.show("supervisor", self.places.get(learner, {}) | flip))
            await asyncio.sleep(max(0, PACE - taken))

    async def _watch(self) -> None:
        while True:
            family = [self.process, *self.process.children(recursive=True)]
            self.megabytes.append(sum(map(_megabytes, family)))
            await asyncio.gather(self.board.show("classroom", {}), self.instructor.ask("state"), asyncio.sleep(2))

    async def _tour(self, alone: float) -> list[Figure]:
        reached, stops = [], TOUR[: max(2, int(SECONDS / 20))]
        processor, start = sum(self.process.cpu_times()[:2]), time.perf_counter()
        for query in stops:
            self.arrivals[query], began = {}, time.perf_counter()
            move = self.instructor.ask("move", {"place": {"page": "supervisor", "query": query}})
            own_page = self.instructor.show("supervisor", dict(parse_qsl(query)))
            await asyncio.gather(move, own_page, asyncio.sleep(SECONDS / len(stops)))
            arrived = self.arrivals[query].values()
            reached.append(max(arrived) - began if len(arrived) == LEARNERS else float("inf"))
        cores = (sum(self.process.cpu_times()[:2]) - processor) / (time.perf_counter() - start)
        quarter = max(1, len(self.megabytes) // 4)
        earlier, last = max(self.megabytes[-2 * quarter : -quarter] or self.megabytes), max(self.megabytes[-quarter:])
        moves = ", ".join(f"{seconds:.1f}" for seconds in reached)
        usual = f"{len(self.changes)} changes, median {statistics.median(self.changes):.2f} s; alone {alone:.3f} s"
        return [
            Figure(f"class of {LEARNERS}: p95 seconds to change a setting", _p95(self.changes), 1, usual),
            Figure("class: seconds until the last follower has the page", max(reached), 3, f"each move: {moves}"),
            Figure("class: memory, last quarter / third", last / earlier, 1.1, f"{last:.0f} / {earlier:.0f} MB"),
            Figure("class: cores that the server used", cores, None),
        ]

    async def _poll(self) -> Figure:
        poll, began = polls.ask_own(self.database, self.room.id, "Which?", ["a", "b"], None), time.perf_counter()
        votes = (learner.ask("vote", {"poll": poll.id, "option": 1}) for learner in self.learners for _ in range(2))
        await asyncio.gather(*votes)
        note = f"{LEARNERS} sent at once, each twice, in {time.perf_counter() - began:.2f} s"
        stored = polls.history(self.database, self.room.id)[0][1][1]
        return Figure("class: answers lost or doubled", abs(stored - LEARNERS), 0, note)

    async def _beside(self, name: str, burden: Callable[[], Awaitable[Any]]) -> Figure:
        """The others' p95 while one learner repeats this."""
        self.changes.clear()
        end, rounds = time.perf_counter() + max(PACE, SECONDS / 8), 0
        while time.perf_counter() < end:
            await burden()
            rounds += 1
        return Figure(f"class: p95 seconds beside {name}", _p95(self.changes), 1, f"{rounds} in a row")

    async def _heaviest(self) -> None:
        heavy = {"workers": 10, "parallel_tool_calls": "true", "output_mode": "full_history", "brief_limits": "false"}
        await self.hog.show("supervisor", heavy | {"window": random.randrange(900_000, 1_000_000)})  # never cached

    async def _sweep(self) -> None:
        await self.hog.show("architectures", {})
        if any(widget.endswith("_start") for widget in self.hog.widgets):
            await self.hog.show("architectures", {}, {"_start": None})
        assert any(widget.endswith("_stop") for widget in self.hog.widgets), "the sweep did not start"
        await asyncio.sleep(2)

    async def _endless(self) -> None:
        if any(widget.endswith("_stop") for widget in self.hog.widgets):
            await self.hog.show("architectures", {}, {"_stop": None})
        await self.hog.show("playground", {})
        taken = await self.hog.show("playground", {}, {"playground-code": "while True: pass", "playground-run": None})
        assert taken > 1, "the script did not run"


def _megabytes(process: psutil.Process) -> float:
    try:
        return process.memory_info().rss / 1e6
    except psutil.NoSuchProcess:
        return 0
