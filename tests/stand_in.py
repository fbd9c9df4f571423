"""Just enough of Discord, on a loopback port, for a bot to log in and connect."""

import asyncio
import json

from aiohttp import web

TOKEN = "a-good-token"
USER = {"id": "42", "username": "Nightbook", "discriminator": "0", "avatar": None}
APPLICATION = {
    "id": "42",
    "name": "Nightbook",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": USER,
    "verify_key": "",
}


class StandIn:
    def __init__(self):
        self.logins, self.commands, self.intents, self.close_code = 0, [], None, None
        self.connected, self.disconnected = asyncio.Event(), asyncio.Event()
        self.app = web.Application()
        self.app.router.add_get("/users/@me", self._log_in)
        self.app.router.add_get("/oauth2/applications/@me", self._application)
        self.app.router.add_put("/applications/42/commands", self._sync)
        self.app.router.add_get("/", self._gateway)

    async def _log_in(self, request):
        self.logins += 1
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, status=401)
        return _json(USER)

    async def _application(self, request):
        return _json(APPLICATION)

    async def _sync(self, request):
        self.commands = [command["name"] for command in await request.json()]
        return _json([])

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for message in socket:
            if (payload := message.json())["op"] == 2:
                self.intents = payload["d"]["intents"]
                self.connected.set()
        self.close_code = socket.close_code
        self.disconnected.set()
        return socket


def _json(data, status=200):
    # The library insists on this content type exactly, with no charset.
    return web.Response(
        body=json.dumps(data).encode(), status=status, content_type="application/json"
    )
