"""A program that holds a token."""

import json

from django.test import Client

from tournament.models import Token


class Program:
    def __init__(self, account):
        self.account = account
        self.token = Token.objects.issue(account)
        self.client = Client(
            enforce_csrf_checks=True, headers={"Authorization": f"Bearer {self.token}"}
        )

    def send(self, method, path, body=None, **headers):
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body)
        return self.client.generic(
            method, f"/api/v1{path}", data, "application/json", headers=headers
        )

    def __call__(self, method, path, body=None):
        """The answer to a call that must succeed."""
        response = self.send(method, path, body)
        assert response.status_code == (204 if method == "DELETE" else 200), response.content
        return response.json() if response.content else None

    def refusal(self, method, path, body=None):
        return refusal_in(self.send(method, path, body))


def refusal_in(response):
    """Its status and code."""
    assert set(response.json()) == {"error", "message"}, response.content
    assert response.json()["message"]
    return response.status_code, response.json()["error"]
