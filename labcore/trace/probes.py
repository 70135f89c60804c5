"""Notes which keys a function takes from the state it is handed, and leaves that state behaving as before."""

import dataclasses
import threading
import traceback
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

import yaml
from pydantic import BaseModel

_WHOLE_DICT = ("__iter__", "__reversed__", "keys", "values", "items", "copy", "__or__", "__ror__", "__eq__", "__ne__")
# What model_dump(), vars(), copy(), asdict() and replace() ask an object for.
_WHOLE_OBJECT = frozenset({"__dict__", "__dataclass_fields__", "__reduce_ex__"})


class Probe:
    """For a state with no keys to tell apart, such as a list: to be handed it is to take it whole."""

    def __init__(self, state: Any) -> None:
        self.original = self.handed = state
        self.keys: dict[str, None] = {}
        self.whole = type(self) is Probe
        self.listening = True

    def note(self, key: Any) -> None:
        # After a whole read, `{**state}` fetches each key in turn, and those are not choices.
        if self.listening and not self.whole and isinstance(key, str):
            self.keys[key] = None

    def note_whole(self) -> None:
        self.whole = self.whole or self.listening

    def close(self) -> None:
        self.listening = False


def probe(state: Any) -> Probe:
    if type(state) in (dict, _WatchedDict):
        return _DictProbe(state)
    if isinstance(state, BaseModel) or dataclasses.is_dataclass(type(state)):
        return _ObjectProbe(state)
    return Probe(state)


class _WatchedDict(dict[Any, Any]):
    __slots__ = ("_probe",)
    _probe: Probe

    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        """`type(state)(...)` makes a plain dict."""
        return dict(*args, **kwargs)

    def __reduce_ex__(self, protocol: Any) -> Any:
        """A copy or a pickle is a plain dict."""
        return dict, (dict(self),)


def _by_key(method: Any) -> Callable[..., Any]:
    def noting(self: _WatchedDict, key: Any, /, *rest: Any) -> Any:
        self._probe.note(key)
        return method(self, key, *rest)

    return noting


class _AtOnce:
    """On the class it is still dict's own method, which is how pprint recognises a dict."""

    def __init__(self, method: Any) -> None:
        self._method = method

    def __get__(self, state: _WatchedDict | None, owner: type | None = None) -> Any:
        if state is not None:
            state._probe.note_whole()
        return self._method.__get__(state, owner)


for _name in ("__getitem__", "__contains__", "get", "pop", "setdefault"):
    setattr(_WatchedDict, _name, _by_key(getattr(dict, _name)))
for _name in (*_WHOLE_DICT, "__repr__"):
    setattr(_WatchedDict, _name, _AtOnce(getattr(dict, _name)))
# Error messages name the type, and YAML picks a writer by it.
_WatchedDict.__name__, _WatchedDict.__qualname__, _WatchedDict.__module__ = "dict", "dict", "builtins"
for _writer in (yaml.representer.SafeRepresenter, yaml.representer.Representer):
    _writer.add_representer(_WatchedDict, yaml.representer.SafeRepresenter.represent_dict)


class _DictProbe(Probe):
    def __init__(self, state: dict[Any, Any]) -> None:
        super().__init__(state)
        self._before = state.copy() if type(state) is dict else dict(dict.items(state))
        self.handed = dict.__new__(_WatchedDict)
        self.handed.update(self._before)
        self.handed._probe = self

    def close(self) -> None:
        """What the function assigned or deleted in place reaches the dict that LangGraph meant it to have."""
        super().close()
        for key, value in dict.items(self.handed):
            if self._before.pop(key, self) is not value:
                self.original[key] = value
        for key in self._before:
            dict.pop(self.original, key, None)
        self.handed._probe = _CLOSED  # no cycle, so both are freed at once


_CLOSED = Probe(None)
_CLOSED.close()
_lock = threading.Lock()
_open: dict[int, list["_ObjectProbe"]] = {}  # by the id of the object
_patched: dict[type, tuple[int, dict[str, Any]]] = {}  # how many probes need the class, and its own methods
_current: ContextVar["_ObjectProbe | None"] = ContextVar("probe", default=None)


class _ObjectProbe(Probe):
    """The function gets the very object. Its class notes attribute reads for as long as the function runs."""

    def __init__(self, state: Any) -> None:
        super().__init__(state)
        kind = type(state)
        self.fields = kind.model_fields if issubclass(kind, BaseModel) else kind.__dataclass_fields__
        self._outer = _current.get()
        _current.set(self)
        with _lock:
            users, own = _patched.get(kind) or (0, _patch(kind))
            _patched[kind] = (users + 1, own)
            _open[id(state)] = [*_open.get(id(state), ()), self]

    def close(self) -> None:
        super().close()
        if self.whole and len(self.keys) == len(self.fields):  # a subgraph had them before it began
            self.keys = {}
        _current.set(self._outer)
        kind, place = type(self.original), id(self.original)
        with _lock:
            _open[place] = [other for other in _open[place] if other is not self]
            if not _open[place]:
                del _open[place]
            users, own = _patched.pop(kind)
            if users > 1:
                _patched[kind] = (users - 1, own)
                return
            for name, method in own.items():
                if method is None:
                    delattr(kind, name)
                else:
                    setattr(kind, name, method)


def _probes_of(state: Any) -> list[_ObjectProbe]:
    """Several Sends may carry one object, and then a read belongs to the task that made it."""
    probes = _open.get(id(state), [])
    return [each for each in probes if each is _current.get()] or ([] if probes and _is_saving() else probes)


def _is_saving() -> bool:
    """A checkpointer writes a Send's payload in a thread of its own, while the task that was sent it runs."""
    modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(None))
    return any(module.startswith("langgraph.checkpoint.") for module in modules)


def note_handed_on(state: Any) -> None:
    """A subgraph takes an object's fields one by one, and those are not choices."""
    for each in _probes_of(state):
        each.note_whole()


def _patch(kind: Any) -> dict[str, Any]:
    read, assign, show = kind.__getattribute__, kind.__setattr__, kind.__repr__

    def noting_read(state: Any, name: str) -> Any:
        for each in _probes_of(state):
            if name in each.fields:
                each.note(name)
            elif name in _WHOLE_OBJECT:
                each.note_whole()
        return read(state, name)

    def quiet_assign(state: Any, name: str, value: Any) -> None:
        """Pydantic goes through `__dict__` to assign, which is no read."""
        paused = [each for each in _probes_of(state) if each.listening]
        for each in paused:
            each.listening = False
        try:
            assign(state, name, value)
        finally:
            for each in paused:
                each.listening = True

    def noting_show(state: Any) -> Any:
        for each in _probes_of(state):
            each.note_whole()
        return show(state)

    methods = {"__getattribute__": noting_read, "__setattr__": quiet_assign, "__repr__": noting_show}
    own = {name: vars(kind).get(name) for name in methods}
    for name, method in methods.items():
        setattr(kind, name, method)
    return own
