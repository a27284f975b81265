"""How inner loops are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., object])


def kernel(function: Function) -> Function:
    """Compile on first use, cache the result, and run without the GIL.

    Numba renews a cached function only when its own file changes. So a kernel uses no kernel or
    constant from another file; a test holds us to that.
    """
    options: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True, "nogil": True}
    try:
        return cast(Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:
        # Neither the package nor the home folder can be written, so each run compiles anew.
        return cast(Function, numba.njit(**options)(function))
