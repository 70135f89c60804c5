"""Seeded random designs, with names chosen to collide with whatever an exported file defines."""

import random
from typing import get_args

from labcore.designer import START, Agent, Design, Key
from labcore.designer.model import Kind, Reducer

NAMES = (
    "a b analyst analista análisis 研究 end start graph call node state result work work_node list dict str int bool "
    "map len sorted print operator partial pprint builder app State Item Any capped scored stamped last_write ROUNDS "
    "again_or_end first_state AInput _ _1 _notes messages items keys match type self input config"
).split()
TOPICS = ("", "tides", 'a"b', "it's \\", '"""; raise SystemExit #', "line\nbreak", "{x} %s", "ñ 🌊\u2028\x00")


def random_design(seed):
    rng = random.Random(seed)
    names = rng.sample(NAMES, rng.randint(1, 6))

    def some(pool, least=0):
        return rng.sample(pool, rng.randint(least, min(3, len(pool))))

    agents = [
        Agent(name=name, after=some([START, *names[:number]], 1), isolated=rng.random() < 0.3)
        for number, name in enumerate(names)
    ]
    rng.shuffle(agents)
    keys = [
        Key(
            name=name,
            kind=rng.choice(get_args(Kind)),
            reducer=rng.choice(("none", *get_args(Reducer))),
            cap=rng.randint(1, 4),
            writers=some(names) + [START] * (rng.random() < 0.5),
            readers=some(names),
        )
        for name in rng.sample(NAMES, rng.randint(1, 6))
    ]
    if not any(key.writers for key in keys):
        keys[0] = keys[0].model_copy(update={"writers": (START,)})
    return Design(agents=agents, keys=keys, rounds=rng.choice((1, 1, 2, 4)), topic=rng.choice(TOPICS))
