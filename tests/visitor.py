"""Someone at the real `serve`, over HTTP and with cookies, but without a browser."""

import json
from http.cookiejar import CookieJar
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from tests.server import PATIENCE


class Answer(NamedTuple):
    status: int
    url: str
    content: bytes

    @property
    def text(self):
        return self.content.decode()

    def json(self):
        return json.loads(self.content)


class Visitor:
    def __init__(self, server, token=None):
        self.server = server
        self._cookies = CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self._cookies))
        self._headers = {"Accept-Language": "en"}
        if token:
            self._headers["Authorization"] = f"Bearer {token}"

    def get(self, path):
        return self._open("GET", path)

    def submit(self, path, **fields):
        self.get(path)
        (token,) = (cookie.value for cookie in self._cookies if cookie.name == "csrftoken")
        return self._open("POST", path, urlencode(fields | {"csrfmiddlewaretoken": token}))

    def sign_in(self, name, password):
        return self.submit("/admin/login/", username=name, password=password)

    def call(self, method, path, **body):
        content = json.dumps(body) if body else None
        return self._open(method, f"/api/v1{path}", content, {"Content-Type": "application/json"})

    def _open(self, method, path, body=None, headers=()):
        headers = self._headers | dict(headers)
        request = Request(self.server.url + path, body and body.encode(), headers, method=method)
        try:
            answer = self._opener.open(request, timeout=PATIENCE)
        except HTTPError as error:
            answer = error
        with answer:
            return Answer(answer.status, answer.url, answer.read())
