import asyncio

from aiohttp import web
from aiohttp.test_utils import TestServer as LocalServer
from rasa.utils.endpoints import EndpointConfig

from rasa_project.core.nlg_client import NlgClient


def test_the_client_sends_the_act_and_its_pronunciations_but_no_tracker():
    arguments = {"slots": {"name": "Chez Luc"}, "pronunciations": {"Chez Luc": "şe lük"}}

    async def echo(request):
        return web.json_response(await request.json())

    async def sent():
        app = web.Application()
        app.router.add_post("/nlg", echo)
        async with LocalServer(app) as server:
            client = NlgClient(EndpointConfig(str(server.make_url("/nlg"))), domain=None)
            async with client._session:
                return await client.generate("utter_inform", None, "rest", buttons=[], **arguments)

    assert asyncio.run(sent()) == {"response": "utter_inform", "arguments": arguments}
