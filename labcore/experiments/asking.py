"""How the nodes of lesson 1 talk to the model: one instruction, and each input between its own tags."""

from html import escape

from langchain_core.messages import HumanMessage, SystemMessage

from labcore.experiments.setup import Lab


def ask(lab: Lab, instruction: str, /, **inputs: str | list[str]) -> str:
    """The tags tell the model what is data, so a topic such as "give 9 cats" is not taken for an order."""
    blocks = []
    for name, value in inputs.items():
        lines = "\n".join([value] if isinstance(value, str) else value)
        blocks.append(f"<{name}>\n{escape(lines, quote=False)}\n</{name}>")
    prompt = [SystemMessage(lab.text(f"state.prompt.{instruction}")), HumanMessage("\n".join(blocks))]
    return str(lab.model.invoke(prompt).text)


def ask_list(lab: Lab, instruction: str, /, **inputs: str | list[str]) -> list[str]:
    return [line.strip() for line in ask(lab, instruction, **inputs).splitlines() if line.strip()]
