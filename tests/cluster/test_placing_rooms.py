"""A full worker passes new rooms to one that has room, and refuses them when none has."""

import signal

from tests.harness.machine import wait_until


def test_new_rooms_go_to_the_worker_that_has_room(new_cluster):
    cluster = new_cluster(tampering="quick_clocks full_on_a_signal")
    full, roomy = cluster.workers

    def fill(worker):
        worker.process.send_signal(signal.SIGUSR1)
        wait_until(lambda: "The hall is full" in worker.log, "it to be full")

    def ask():
        return full.api.post("rooms", playerName="Ann")

    fill(full)
    assert cluster.owner_of(wait_until(lambda: ask()["data"])["roomId"]) is roomy
    fill(roomy)
    wait_until(lambda: ask().get("reason") == "capacity", "a refusal")
