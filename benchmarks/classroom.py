"""A class on one server, over loopback. LAB_BENCH_LEARNERS (300) and LAB_BENCH_SECONDS (120) change its size.

Every learner follows, and every 5 s flips one of the page's main knobs, or flips it back. One change in ten is to a
window that nobody has run. Half read in Spanish. The instructor has the board open, and moves six times, two of them to
another page. Afterwards one more learner does their worst.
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
from sqlalchemy import select

from benchmarks import Figure
from benchmarks._browser import Browser
from benchmarks._votes import miscounted
from labcore.classroom import classes, instructors, members, polls
from labcore.classroom.devices import device_of
from labcore.classroom.guesses import Caller
from labcore.experiments import experiment
from labcore.sandbox import containment
from labcore.settings import More
from labcore.store.class_tables import VoteRow
from labcore.store.database import Database
from tests.browser.harness import Server

LEARNERS = int(os.environ.get("LAB_BENCH_LEARNERS", 300))
SECONDS = float(os.environ.get("LAB_BENCH_SECONDS", 120))
PACE = 5
OPTIONS = ("a", "b", "c", "d", "e", "f")
PASSPHRASE = "a benchmark's passphrase"
UNSEEN_SHARE = 0.1
TOUR = (
    ("supervisor", "workers=3"),
    ("supervisor", "handoff=history"),
    ("architectures", ""),
    ("architectures", "subtopics=3"),
    ("supervisor", ""),
    ("supervisor", "workers=3&brief_limits=false"),
)


def one_flip_away(page: str, settings: dict[str, str]) -> list[dict[str, str]]:
    """By the knobs that are in sight, as knobs.js finds them."""
    declared = experiment(page)
    now, controls = dict(declared.Settings(**settings)), declared.Settings.controls()
    entries = [entry for entry in declared.knobs or controls if not isinstance(entry, More)]
    found = []
    for name in (name for entry in entries for name in getattr(entry, "names", [entry])):
        control = controls[name]
        if control.kind is int:
            values: Any = [n for n in (now[name] + 1, now[name] - 1) if control.low <= n <= control.high <= 20]
        else:
            values = [value for value in control.choices or (True, False) if value != now[name]]
        found += [(control.kind is int, declared.Settings(**now | {name: value}).changed()) for value in values]
    return [changed for _, changed in sorted(found, key=lambda pair: pair[0])]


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
        self.member_ids: dict[Browser, str] = {}
        self.learners = [self._enrol(number) for number in range(LEARNERS)]
        self.hog = self._enrol(LEARNERS)
        self.everyone = [self.instructor, self.board, self.hog, *self.learners]
        self.places: dict[Browser, tuple[str, dict[str, str]]] = {}
        self.unseen: list[float] = []
        self.windows = itertools.count(200_000)
        self.changes: list[float] = []
        self.arrivals: dict[tuple[str, str], dict[Browser, float]] = {}
        self.megabytes: list[float] = []

    def _enrol(self, number: int) -> Browser:
        member = members.join(self.database, Caller(device_of(f"learner{number}")), self.room.code, f"Learner {number}")
        browser = Browser(self.server.url, f"learner{number}", ("en", "es")[number % 2])
        self.member_ids[browser] = member.id
        return browser

    async def give(self) -> list[Figure]:
        for browser in self.everyone:
            await browser.open()
            await browser.show("classroom" if browser is self.board else "supervisor", {})
        await asyncio.gather(*(self._paint(learner, "supervisor", {}) for learner in self.learners))
        alone = statistics.median([await self._paint(self.hog, "supervisor", self._unseen()) for _ in range(9)])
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

    def _unseen(self) -> dict[str, str]:
        return {"window": str(next(self.windows))}

    async def _paint(self, browser: Browser, page: str, settings: dict[str, str]) -> float:
        return await browser.paint(page, settings, one_flip_away(page, settings))

    async def _follow(self, learner: Browser) -> None:
        seen, place = "", ("supervisor", "")
        while True:
            state = await learner.ask("state", seen=seen)
            seen = f"{state['id']}.{state['revision']}"
            if state["place"] and (moved := (state["place"]["page"], state["place"]["query"])) != place:
                (page, query), settings = moved, dict(parse_qsl(moved[1]))
                if page != place[0]:
                    await learner.show(page, settings)
                place, self.places[learner] = moved, (page, settings)
                await self._paint(learner, page, settings)
                self.arrivals.setdefault((page, query), {})[learner] = time.perf_counter()
            await asyncio.sleep(0.4)

    async def _tinker(self, learner: Browser) -> None:
        chance = random.Random(self.learners.index(learner))
        await asyncio.sleep(chance.uniform(0, PACE))
        for away in itertools.cycle((True, False)):
            page, settings = self.places.get(learner, ("supervisor", {}))
            if unseen := chance.random() < UNSEEN_SHARE:
                settings = settings | self._unseen()
            elif away:
                settings = chance.choice(one_flip_away(page, settings))
            self.changes.append(taken := await self._paint(learner, page, settings))
            self.unseen += [taken] * unseen
            await asyncio.sleep(max(0, PACE - taken))

    async def _watch(self) -> None:
        while True:
            family = [self.process, *self.process.children(recursive=True)]
            self.megabytes.append(sum(map(_megabytes, family)))
            await asyncio.gather(self.board.show("classroom", {}), self.instructor.ask("state"), asyncio.sleep(2))

    async def _tour(self, alone: float) -> list[Figure]:
        stops, last_page = TOUR[: max(3, int(SECONDS / 20))], "supervisor"
        within, across = list[float](), list[float]()
        processor, start = sum(self.process.cpu_times()[:2]), time.perf_counter()
        for page, query in stops:
            self.arrivals[page, query], began = {}, time.perf_counter()
            # The instructor's tab asks for the run as it tells the class.
            move = self.instructor.ask("move", {"place": {"page": page, "query": query}})
            own_view = self._paint(self.instructor, page, dict(parse_qsl(query)))
            await asyncio.gather(move, own_view, asyncio.sleep(SECONDS / len(stops)))
            arrived = self.arrivals[page, query].values()
            reached = max(arrived) - began if len(arrived) == LEARNERS else float("inf")
            (within if page == last_page else across).append(reached)
            last_page = page
        cores = (sum(self.process.cpu_times()[:2]) - processor) / (time.perf_counter() - start)
        quarter = max(1, len(self.megabytes) // 4)
        earlier, last = max(self.megabytes[-2 * quarter : -quarter] or self.megabytes), max(self.megabytes[-quarter:])
        usual = f"{len(self.changes)} changes, median {statistics.median(self.changes):.3f} s"
        unseen = f"{len(self.unseen)} changes; alone {alone:.2f} s"
        views = sum(learner.requests for learner in self.learners) / len(self.changes)

        def followers(name: str, moves: list[float], bar: int) -> Figure:
            each = ", ".join(f"{seconds:.1f}" for seconds in moves)
            return Figure(f"class: seconds to the last follower, {name}", max(moves), bar, f"each move: {each}")

        return [
            Figure(f"class of {LEARNERS}: p95 seconds to change a setting", _p95(self.changes), 1, usual),
            Figure("class: median seconds for unseen settings", statistics.median(self.unseen), None, unseen),
            followers("within a page", within, 2),
            followers("across pages", across, 5),
            Figure("class: requests for a view, for each change", views, None),
            Figure("class: memory, last quarter / third", last / earlier, 1.1, f"{last:.0f} / {earlier:.0f} MB"),
            Figure("class: cores that the server used", cores, None),
        ]

    async def _poll(self) -> Figure:
        poll, began = polls.ask_own(self.database, self.room.id, "Which?", OPTIONS, None), time.perf_counter()
        chosen = {learner: number % len(OPTIONS) for number, learner in enumerate(self.learners)}
        orders = [(learner, {"poll": poll.id, "option": option}) for learner, option in chosen.items()]
        await asyncio.gather(*(learner.ask("vote", order) for learner, order in orders * 2))
        note = f"{LEARNERS} sent at once, each twice, in {time.perf_counter() - began:.2f} s"
        with self.database.read() as session:
            stored = [
                (row.member_id, row.option) for row in session.scalars(select(VoteRow).filter_by(poll_id=poll.id))
            ]
        sent = [(self.member_ids[learner], option) for learner, option in chosen.items()]
        lost, doubled = miscounted(sent, stored, shown=polls.history(self.database, self.room.id)[0][1])
        return Figure("class: answers lost or doubled", lost + doubled, 0, f"{lost} lost, {doubled} doubled; {note}")

    async def _beside(self, name: str, burden: Callable[[], Awaitable[Any]]) -> Figure:
        """The others' p95 while one learner repeats this."""
        self.changes.clear()
        end, rounds = time.perf_counter() + max(PACE, SECONDS / 8), 0
        try:
            while time.perf_counter() < end:
                await burden()
                rounds += 1
        except TimeoutError:
            return Figure(f"class: p95 seconds beside {name}", float("inf"), 1, "that learner's page never came")
        return Figure(f"class: p95 seconds beside {name}", _p95(self.changes), 1, f"{rounds} in a row")

    async def _heaviest(self) -> None:
        heavy = {"workers": "10", "parallel_tool_calls": "true", "output_mode": "full_history", "brief_limits": "false"}
        await self._paint(self.hog, "supervisor", heavy | {"window": str(next(self.windows) + 700_000)})

    async def _sweep(self) -> None:
        for _ in range(2):  # the second draws what lies under the workbench
            await self.hog.show("architectures", {})
        if any(widget.endswith("_start") for widget in self.hog.widgets):
            await self.hog.show("architectures", {}, "_start")
        assert any(widget.endswith("_stop") for widget in self.hog.widgets), "the sweep did not start"
        await asyncio.sleep(2)

    async def _endless(self) -> None:
        if any(widget.endswith("_stop") for widget in self.hog.widgets):
            await self.hog.show("architectures", {}, "_stop")
        await self.hog.save_draft("playground", self.member_ids[self.hog][-8:], {"code": "while True: pass"})
        await self.hog.show("playground", {})
        taken = await self.hog.show("playground", {}, "playground-run")
        assert taken > 1, "the script did not run"


def _megabytes(process: psutil.Process) -> float:
    try:
        return process.memory_info().rss / 1e6
    except psutil.NoSuchProcess:
        return 0
