"""A command as a method, with the signature and the docstring of its function."""

import inspect
from collections.abc import Callable
from functools import cached_property, wraps
from types import MethodType
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Concatenate,
    Generic,
    Literal,
    ParamSpec,
    Protocol,
    TypeVar,
    cast,
    get_args,
    get_origin,
    overload,
)

from praecli.actions.session.current import Session
from praecli.game.calls import Call, Declared
from praecli.game.outcomes import Outcome
from praecli.results.report import Result

P = ParamSpec("P")
R = TypeVar("R", bound=Result)
Chief = TypeVar("Chief", bound=Result)
Usual = TypeVar("Usual", covariant=True)
Other = TypeVar("Other", covariant=True)
# Commands whose name has a hyphen, where others have a space.
_HYPHENATED = ("level-up",)


if TYPE_CHECKING:

    class _EitherWay(Protocol[P, Usual, Other]):
        @overload
        def __call__(self, *arguments: Any, party: Literal[True], **keywords: Any) -> Other: ...
        @overload
        def __call__(self, *arguments: Any, preview: Literal[True], **keywords: Any) -> Other: ...
        @overload
        def __call__(self, *arguments: Any, cast: Literal[True], **keywords: Any) -> Other: ...
        @overload
        def __call__(self, *arguments: Any, times: int, **keywords: Any) -> Other: ...
        @overload
        def __call__(self, *arguments: Any, replay: int, **keywords: Any) -> Other: ...
        @overload
        def __call__(self, *arguments: P.args, **keywords: P.kwargs) -> Usual: ...


class Client:
    def perform(self, call: Call) -> Outcome:
        raise NotImplementedError


def _with_plain_types(signature: inspect.Signature) -> inspect.Signature:
    """For `help`, which has the descriptions in the docstring."""
    plain = [
        one.replace(annotation=get_args(one.annotation)[0])
        if get_origin(one.annotation) is Annotated
        else one
        for one in signature.parameters.values()
    ]
    return signature.replace(parameters=plain)


class Method(Declared):
    def __set_name__(self, owner: type, attribute: str) -> None:
        hyphenated = attribute.replace("_", "-")
        self.name = self.name or (hyphenated if hyphenated in _HYPHENATED else attribute.replace("_", " "))

    @cached_property
    def _method(self) -> Callable[..., Result]:
        @wraps(self.function)
        def method(client: Client, /, *arguments: object, **keywords: object) -> Result:
            return client.perform(self.call(arguments, keywords)).result

        options = (f"{name}: {slot.parameter.about}" for name, slot in self.slots.items() if slot.flags)
        method.__doc__ = "\n".join([inspect.getdoc(self.function) or "", "", *options]).strip()
        vars(method).update(__signature__=_with_plain_types(inspect.signature(self.function)))
        return method

    def _bound(self, client: Client | None) -> Any:
        return self._method if client is None else MethodType(self._method, client)


class Command(Method, Generic[P, R]):
    """mypy checks that the view takes what the action gives. With none, the changes are the whole answer."""

    def __init__(
        self, action: Callable[Concatenate[Session, P], R], view: Callable[[R], list[str]] | None = None
    ) -> None:
        super().__init__(action, view)

    def __get__(self, client: Client | None, owner: type) -> Callable[P, R]:
        return cast("Callable[P, R]", self._bound(client))

    def usually(self, usual: type[Chief]) -> "Command[P, Chief]":
        """For one whose result is of another kind only in some rarer use."""
        return cast("Command[P, Chief]", self)

    def gives(self, usual: type[Usual], other: type[Other]) -> "Varied[P, Usual, Other]":
        """For one whose result is of another kind for a party, for many rolls, or as a preview."""
        return Varied(self._function, self._view)


class Varied(Method, Generic[P, Usual, Other]):
    def __get__(self, client: Client | None, owner: type) -> "_EitherWay[P, Usual, Other]":
        return cast("_EitherWay[P, Usual, Other]", self._bound(client))
