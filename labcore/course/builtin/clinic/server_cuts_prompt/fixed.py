from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.graph import START, MessagesState, StateGraph


class LocalServer(BaseChatModel):
    """Stands in for a local model server, and takes a word for a token."""

    context: int
    _llm_type = "local"

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        kept = " ".join(message.text for message in messages).split()[-self.context :]
        usage = {"input_tokens": len(kept), "output_tokens": 1, "total_tokens": len(kept) + 1}
        reply = AIMessage("Victoria" if "Victoria" in kept else "No idea", usage_metadata=usage)
        return ChatResult(generations=[ChatGeneration(message=reply)])


model = LocalServer(context=8000)
builder = StateGraph(MessagesState).add_node("answer", lambda state: {"messages": [model.invoke(state["messages"])]})
app = builder.add_edge(START, "answer").compile()

logbook = "Only the Victoria came home. " + "A day of calm at sea. " * 500
print(app.invoke({"messages": [("user", logbook), ("user", "Which ship came home?")]})["messages"][-1].text)
