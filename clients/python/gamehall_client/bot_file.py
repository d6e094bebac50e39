"""A bot's file: load its `choose`, and say which line is at fault when it fails."""

import asyncio
import copy
import inspect
import reprlib
import runpy
import sys
import threading
import traceback
from concurrent.futures import Future
from pathlib import Path
from types import FrameType

from gamehall_client.shapes import Move, State


class BotError(Exception):
    """The message names the file and the line."""


class BotFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        if not path.is_file():
            raise BotError(f"there is no file {path}")
        sys.path.insert(0, str(path.resolve().parent))  # as for a script, so that it finds its own modules
        try:
            choose = runpy.run_path(str(path), run_name=path.stem).get("choose")
        except SyntaxError as error:
            raise BotError(f"{error.filename}, line {error.lineno}: {error.msg}") from error
        except Exception as error:
            raise self._raised(error) from error
        if not inspect.isfunction(choose):
            raise BotError(f"{path} must define the function choose(state, legal)")
        self._choose = choose
        self._one_at_a_time = threading.Lock()

    async def choose(self, state: State, legal: list[Move]) -> Move:
        """The bot thinks on a thread, so that the socket stays alive however long it takes."""
        choice: Future[Move] = Future()

        def think() -> None:
            with self._one_at_a_time:
                if choice.set_running_or_notify_cancel():
                    try:
                        choice.set_result(self._checked(state, legal))
                    except BaseException as error:
                        choice.set_exception(error)

        # Unlike a thread of asyncio's pool, a daemon does not delay the exit once its game has ended.
        threading.Thread(target=think, daemon=True).start()
        return await asyncio.wrap_future(choice)

    def _checked(self, state: State, legal: list[Move]) -> Move:
        frames: list[FrameType] = []

        def keep_frame(frame: FrameType, *_: object) -> None:
            """A finished frame still knows the line at which it returned."""
            if frame.f_code is self._choose.__code__:
                frames.append(frame)
                sys.setprofile(None)

        offered = copy.deepcopy(legal)
        sys.setprofile(keep_frame)
        try:
            chosen = self._choose(state, offered)
            move: Move = asyncio.run(chosen) if inspect.iscoroutine(chosen) else chosen
        except Exception as error:
            raise self._raised(error) from error
        finally:
            sys.setprofile(None)
        if not isinstance(move, dict) or move not in legal:
            line = frames[0].f_lineno if frames else self._choose.__code__.co_firstlineno
            raise BotError(
                f"{self._path}, line {line}: choose returned {reprlib.repr(move)}, "
                f"which is not one of the legal moves, such as {legal[0]}"
            )
        return move

    def _raised(self, error: Exception) -> BotError:
        own = [each for each in traceback.extract_tb(error.__traceback__) if each.filename == str(self._path)]
        what = f"{type(error).__name__}: {error}"
        if not own:  # the call itself failed, as with the wrong parameters
            return BotError(f"{self._path}, line {self._choose.__code__.co_firstlineno}: {what}")
        return BotError(f"{self._path}, line {own[-1].lineno}: {what}\n    {own[-1].line}")
