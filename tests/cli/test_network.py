import pytest
from click.testing import CliRunner
from ifaddr import IP, Adapter

from tutor.cli import main, serve

LOOPBACK = ("lo", "127.0.0.1")


@pytest.mark.parametrize(
    ("host", "adapters", "room"),
    [
        ("0.0.0.0", [LOOPBACK, ("docker0", "172.17.0.1"), ("wlan0", "10.0.0.7")], "10.0.0.7"),
        ("0.0.0.0", [("Ethernet", "169.254.3.3"), ("Wi-Fi", "192.168.1.5")], "192.168.1.5"),
        ("0.0.0.0", [LOOPBACK, ("en0", ("fe80::1", 0, 0))], None),
        ("127.0.0.1", [("wlan0", "10.0.0.7")], None),
    ],
)
def test_the_address_for_the_room(monkeypatch, tmp_path, host, adapters, room):
    found = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in adapters]
    apps = []
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    monkeypatch.setattr(serve, "_free_address", lambda host, port: (host, port))
    monkeypatch.setattr(serve, "run_server", lambda load, *_: apps.append(load()))
    arguments = ["serve", "--no-browser", "--no-signups", "--host", host, "--data", str(tmp_path)]
    output = CliRunner().invoke(main, arguments).output
    [app] = apps
    assert app.config["ROOM_ADDRESS"] == (room and f"http://{room}:8136")
    assert (f"Phones in the room should use http://{room}:8136/" in output) == bool(room)
    assert not app.config["SIGNUPS"]
