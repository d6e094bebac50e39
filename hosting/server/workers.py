"""Run one worker here, or keep several worker processes alive on one listening socket."""

import logging
import multiprocessing
import os
import signal
import socket
import threading
from importlib import import_module
from ipaddress import ip_address
from multiprocessing.process import BaseProcess

import django
from django.conf import settings

from hosting.network import network_address

logger = logging.getLogger(__name__)

RESTART_SECONDS = 0.5
EXIT_SECONDS = 2


def work(server: str, listener: socket.socket) -> None:
    settings.NETWORK_ADDRESS = network_address(ip_address(listener.getsockname()[0]))
    import_module(f"hosting.server.on_{server}").serve(listener)
    # A view may still be waiting for the stopped event loop, and its thread would keep the process alive.
    forced_exit = threading.Timer(EXIT_SECONDS, os._exit, [0])
    forced_exit.daemon = True
    forced_exit.start()


def supervise(server: str, listener: socket.socket, count: int) -> None:
    stopping = threading.Event()
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, lambda *_: stopping.set())

    workers = [_start_worker(server, listener) for _ in range(count)]
    while not stopping.wait(RESTART_SECONDS):
        for index, worker in enumerate(workers):
            if not worker.is_alive():
                logger.warning("Worker %s ended with code %s; starting another", worker.pid, worker.exitcode)
                workers[index] = _start_worker(server, listener)
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join()


def _start_worker(server: str, listener: socket.socket) -> BaseProcess:
    worker = multiprocessing.get_context("spawn").Process(target=_work_as_child, args=(server, listener))
    worker.start()
    logger.info("Worker %s started", worker.pid)
    return worker


def _work_as_child(server: str, listener: socket.socket) -> None:
    threading.Thread(target=_stop_with_supervisor, daemon=True).start()
    django.setup()
    work(server, listener)


def _stop_with_supervisor() -> None:
    supervisor = multiprocessing.parent_process()
    assert supervisor
    supervisor.join()
    os.kill(os.getpid(), signal.SIGTERM)
