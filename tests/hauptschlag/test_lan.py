import ifaddr
import segno

from hauptschlag.server import lan


def adapters(**addresses):
    return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]


def test_wifi_comes_before_containers_and_vpns():
    found = adapters(docker0="172.17.0.1", vboxnet0="192.168.56.1", wlan0="10.0.0.7")
    assert lan.addresses(found) == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]


def test_computer_in_no_network_has_no_address():
    assert lan.addresses(adapters(lo="127.0.0.1", eth0="169.254.3.4", en1=("::1", 0, 0))) == []


def test_drawing_holds_the_code_with_light_modules_as_ink():
    url = "http://192.168.1.20:8000/"
    lines = lan.qr_code(url, encoding="utf-8", colours=False).splitlines()
    drawn = [[char not in ink for char in line] for line in lines for ink in ("▀█", "▄█")]
    modules = [list(map(bool, row)) for row in segno.make_qr(url).matrix_iter(border=2)]
    assert drawn[: len(modules)] == modules
