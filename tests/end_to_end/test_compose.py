"""docker-compose.yml, without a Docker engine: read by Compose itself, and its services run as local processes."""

import json
import re
import shutil
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from urllib.request import ProxyHandler, build_opener

import pytest
from sqlalchemy import create_engine

from sofra.settings import ROOT
from tests.booking_talk import book, load_venues
from tests.product import WEBHOOK, frozen, until
from tests.rehearsal import SERVERS, SERVICES, rehearsal


@pytest.fixture(scope="module")
def services(server, postgres_programs, tmp_path_factory, venues_csv):
    """`server` has trained the model, as the image's build would have."""
    with rehearsal(tmp_path_factory.mktemp("compose")) as services:
        services.gateway.load(venues_csv)
        yield services


@pytest.fixture
def diner(services):
    """Speaks in a new session, and gives the status and the replies."""
    session = services.gateway.request("POST", "/api/session")[1]
    headers = {"Authorization": f"Bearer {session['token']}"}
    return lambda message: services.gateway.request(
        "POST", WEBHOOK, {"sender": session["sender"], "message": message}, headers
    )


def metrics(services):
    with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{services.ports['metrics']}/metrics") as response:
        lines = (line.rsplit(" ", 1) for line in response.read().decode().splitlines() if not line.startswith("#"))
        return {name: float(value) for name, value in lines}


@pytest.mark.skipif(not shutil.which("docker-compose"), reason="docker-compose was not found")
def test_compose_reads_the_file_as_it_is_and_passes_on_any_setting_in_dot_env(tmp_path):
    def read():
        return json.loads(subprocess.check_output(["docker-compose", "config", "--format", "json"], cwd=tmp_path))

    shutil.copy(ROOT / "docker-compose.yml", tmp_path)
    assert [port["published"] for port in read()["services"]["gateway"]["ports"]] == ["5005"]
    (tmp_path / ".env").write_text("SOFRA_RETENTION_DAYS=7\nSOFRA_PORT=127.0.0.1:8000\n")
    services = read()["services"]
    assert {services[name]["environment"]["SOFRA_RETENTION_DAYS"] for name in SERVERS} == {"7"}
    assert [(port["host_ip"], port["published"]) for port in services["gateway"]["ports"]] == [("127.0.0.1", "8000")]


def test_only_the_gateway_is_published_and_no_password_is_written_down():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["gateway"]
    settings = {name for service in SERVICES.values() for name in service.get("environment", {})}
    assert all(name.endswith("_FILE") for name in settings if re.search("SECRET|PASSWORD", name))


def test_every_health_check_passes_and_a_second_start_keeps_the_secrets(services):
    assert all(map(services.passes_health_check, SERVERS))
    assert services.run("secrets", SERVICES["secrets"]["command"]).returncode == 0
    password = services.home / "secrets/database_password"
    assert (password.read_text(), stat.S_IMODE(password.stat().st_mode)) == (services.password, 0o600)


def test_a_diner_needs_a_token_and_with_it_is_served(services, diner):
    assert services.gateway.request("POST", WEBHOOK, {"sender": "ada", "message": "merhaba"})[0] == 401
    assert diner("Moda'da kebap")[1][-1]["custom"]["total"] == 4


def test_the_metrics_count_a_turn_and_only_their_own_port_tells_them(services, diner):
    diner("Moda'da kebap")
    before = metrics(services)
    diner("ucuz olsun")
    services.gateway.request("GET", "/health")  # A turn is counted just after its reply.
    grown = {name: value - before.get(name, 0) for name, value in metrics(services).items()}
    stages = ("queue", "nlu", "core", "actions", "nlg", "storage")
    parts = [grown[f'sofra_turn_seconds_sum{{stage="{stage}"}}'] for stage in stages]
    assert min(parts) > 0
    assert sum(parts) < grown['sofra_turn_seconds_sum{stage="total"}']
    assert grown[f'sofra_responses_total{{route="{WEBHOOK}",status="200"}}'] == 1
    assert grown["sofra_nlg_sentences_total"] >= max(1, grown["sofra_nlg_fallbacks_total"])
    assert grown["sofra_messages_not_understood_total"] == 0
    assert services.gateway.request("GET", "/metrics")[0] == 404


def test_while_the_database_is_down_turns_get_a_503_and_then_go_on_where_they_were(services, diner):
    diner("Moda'da kebap")
    services.postgres.stop()
    try:
        assert diner("pizza olsun")[0] == 503
        assert services.gateway.request("GET", "/api/venues")[0] == 503
        assert not services.passes_health_check("gateway")
    finally:
        services.postgres.start()
    assert diner("teşekkürler")[1][-1]["custom"]["filters"] == {"neighbourhood": "Moda", "cuisines": ["kebap"]}
    assert services.password not in services.gateway.logs()


def test_a_gateway_that_dies_after_a_booking_s_write_leaves_one_booking_that_the_next_turn_tells(services, diner):
    database = create_engine(services.postgres.url("sofra"), connect_args={"password": services.password})
    load_venues(services.gateway)
    diner(book())
    with ThreadPoolExecutor() as pool, frozen(services.processes["nlg"].pid):
        yes = pool.submit(diner, "evet")
        until(lambda: database.execute("SELECT code FROM bookings").all())
        services.processes["gateway"].kill()
        assert isinstance(yes.exception(), ConnectionError)
        until(lambda: not database.execute("SELECT 1 FROM pg_locks WHERE locktype = 'advisory'").all())
    services.start("gateway")
    services.wait()
    booking = diner("evet")[1][-1]["custom"]["booking"]
    assert database.execute("SELECT code, status FROM bookings").all() == [(booking["code"], booking["status"])]
