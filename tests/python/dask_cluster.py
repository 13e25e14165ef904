"""Simulates and compares on a local Dask cluster, which keeps to the loopback address.

Dask's workers import this file too, so what stands outside main() holds for them as well.
"""

import sys

LOOPBACK = "127.0.0.1"


def stay_on_loopback(event, arguments):
    if event in ("socket.bind", "socket.connect", "socket.sendto"):
        address = arguments[1]
        if isinstance(address, tuple) and address[0] not in (LOOPBACK, "::1"):
            raise RuntimeError(f"{event} to {address}")


def confine_dask():
    sys.addaudithook(stay_on_loopback)
    import distributed.utils

    # get_ip() would find the machine's address by connecting a socket to a public one.
    assert callable(distributed.utils._get_ip)
    distributed.utils._get_ip = lambda *_, **__: LOOPBACK


def main():
    from distributed import Client, LocalCluster
    from game_of_the_goose import Rules, compare, simulate

    boards = {"small": Rules(finish=12), "classic": Rules.classic()}
    options = {"players": 4, "games": 100_000, "seed": 5}
    with (
        LocalCluster(
            host=LOOPBACK,
            dashboard_address=None,
            n_workers=2,
            threads_per_worker=1,
        ) as cluster,
        Client(cluster) as client,
    ):
        executor = client.get_executor()
        remote = simulate(Rules.dutch(), drama=True, executor=executor, **options)
        assert remote == simulate(Rules.dutch(), drama=True, **options)
        assert compare(boards, executor=executor, **options) == compare(boards, **options)
        executed = client.run(lambda dask_worker: dask_worker.state.executed_count)
        assert sum(executed.values()) > 30
    print("ok")


confine_dask()
if __name__ == "__main__":
    main()
