"""What a designed agent does in place of calling a model. An exported file carries a copy of those that it uses."""

from typing import Any
from zlib import crc32

from langgraph.config import get_config


def work(agent: str, *inputs: Any) -> str:
    seen = ", ".join(map(str, inputs)).replace("'", "")
    return f"{agent}({seen if len(seen) <= 160 else seen[:160] + '…'})"


def scored(data: str) -> dict[str, Any]:
    return {"data": data, "confidence": crc32(data.encode()) % 100 / 100}


def stamped(data: str) -> dict[str, Any]:
    return {"data": data, "timestamp": get_config()["metadata"]["langgraph_step"]}
