"""Times acts through a player's link, with eight pages open on the fight in PRAE_HOME.

Each page asks for its parts as its script does. It prints the median seconds of a move and of a roll,
and then the longest that any page took to show an act.
"""

import http.client
import itertools
import json
import statistics
import subprocess
import sys
import threading
import time
from urllib.parse import urlsplit

ACTS, SECONDS_BETWEEN_LOOKS, SECONDS_BETWEEN_ACTS = 12, 0.35, 0.83


def request(connection, path, line=None, tag=""):
    body = None if line is None else json.dumps({"line": line})
    headers = {"Content-Type": "application/json", "If-None-Match": tag}
    connection.request("GET" if line is None else "POST", path, body, headers)
    response = connection.getresponse()
    told = response.read()
    assert response.status in (200, 304), told
    return response


def keep_looking(link, changes, stop):
    address, tag = urlsplit(link), ""
    connection = http.client.HTTPConnection(address.netloc)
    while not stop.is_set():
        response = request(connection, f"{address.path}/parts", tag=tag)
        if response.status == 200:
            changes.append(time.perf_counter())
        tag = response.getheader("ETag")
        time.sleep(SECONDS_BETWEEN_LOOKS)


def timed_acts(link, lines):
    """When each was sent, and how long its answer took."""
    address = urlsplit(link)
    connection = http.client.HTTPConnection(address.netloc)
    for line in itertools.islice(itertools.cycle(lines), ACTS):
        time.sleep(SECONDS_BETWEEN_ACTS)
        start = time.perf_counter()
        request(connection, f"{address.path}/do", line)
        yield start, time.perf_counter() - start


def measure(links):
    pages = [links["gm"], links["table"], *itertools.islice(itertools.cycle(links["players"].values()), 6)]
    changes, stop = [[] for _ in pages], threading.Event()
    threads = [
        threading.Thread(target=keep_looking, args=(*each, stop)) for each in zip(pages, changes, strict=True)
    ]
    for thread in threads:
        thread.start()
    try:
        moves = list(timed_acts(links["players"]["mira"], ["move ad26", "move z26"]))
        rolls = list(timed_acts(links["players"]["mira"], ["roll lore"]))
    finally:
        stop.set()
        for thread in threads:
            thread.join()
    delays = [min(at for at in page if at > sent + took) - sent for sent, took in moves for page in changes]
    return [*(statistics.median(took for _, took in acts) for acts in (moves, rolls)), max(delays)]


def main():
    command = [sys.executable, "-m", "praecli", "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            print(*measure(json.loads(server.stdout.readline())))
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
