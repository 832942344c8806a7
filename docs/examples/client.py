"""Plays one game at random against the computer: python3 client.py http://127.0.0.1:8080

It knows no rules, and takes its routes from the server's OpenAPI document.
"""

import json
import random
import sys
import time
import urllib.error
import urllib.request
from typing import Any

Json = dict[str, Any]


class Client:
    def __init__(self, server: str) -> None:
        self.server = server
        self.game = ""
        self.token = ""
        paths = self.send("GET", "/api/v1/openapi.json")["paths"]
        self.routes = {
            operation["operationId"]: (method.upper(), path)
            for path, methods in paths.items()
            for method, operation in methods.items()
        }

    def send(self, method: str, path: str, body: Json | None = None) -> Json:
        data = json.dumps(body).encode() if body else None
        request = urllib.request.Request(self.server + path, data, {"Content-Type": "application/json"}, method=method)
        if self.token:
            request.add_header("Authorization", f"Bearer {self.token}")
        try:
            with urllib.request.urlopen(request) as reply:
                return json.load(reply)
        except urllib.error.HTTPError as refusal:
            problem = json.load(refusal)
            sys.exit(f"{problem['code']}: {problem['detail']}")

    def call(self, operation: str, **body: Any) -> Json:
        method, path = self.routes[operation]
        return self.send(method, path.format(id=self.game), body)


def play(client: Client) -> Json:
    seat = client.call("create", scenario="egrix", side="rebel", opponent="steady")
    client.game, client.token = seat["id"], seat["token"]
    while "result" not in (table := client.call("get"))["view"]:
        if "decision" not in table:
            time.sleep(0.05)  # The computer is deciding. A WebSocket would push its moves.
            continue
        option = random.choice(table["decision"]["options"])
        while not option["complete"]:
            option = random.choice(client.call("options", draft=option["action"])["options"])
        print(f"{table['decision']['prompt']} > {option['label']}")
        client.call("act", seq=table["seq"], action=option["action"])
    return table["view"]["result"]


if __name__ == "__main__":
    result = play(Client(sys.argv[1]))
    print(f"Winner: {result['winner']}: {result['reason']}")
