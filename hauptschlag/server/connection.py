"""Daphne's HTTP, made to refuse too large a body before it has arrived."""

# mypy: allow-untyped-calls

from typing import Any

from daphne.http_protocol import WebRequest
from twisted.web.http import HTTPChannel

from hauptschlag.server.body_limit import most_body_bytes

# A browser reads no answer while it is sending, and shows none if the connection breaks first.
LINGER_SECONDS = 30


class Request(WebRequest):  # type: ignore[misc]
    def __init__(self, channel: HTTPChannel, *_queued: object) -> None:
        # Twisted would parse each form for nobody, and in the event loop, while all tables wait.
        super().__init__(channel, parsePOSTFormSubmission=False)

    def process(self) -> Any:
        # With it, any client could choose how the links in a mail begin.
        self.requestHeaders.removeHeader(b"Daphne-Root-Path")
        return super().process()


class Connection(HTTPChannel):
    """A request with too large a body goes on without it, and its length tells Django why."""

    transport: Any
    _path: Any
    _is_cut_off = False
    _unsent = 0

    @property
    def _most_body_bytes(self) -> int:
        return most_body_bytes(self._path.decode("latin-1"))

    def headerReceived(self, line: bytes) -> Any:
        try:
            return super().headerReceived(line)
        except ValueError:  # A length of more digits than Python reads.
            self._respondToBadRequestAndDisconnect()
            return False

    def allHeadersReceived(self) -> None:
        if self.length and self.length > self._most_body_bytes:
            self.requests[-1].requestHeaders.removeHeader(b"Expect")
            self._is_cut_off, self.length = True, 0
        super().allHeadersReceived()

    def rawDataReceived(self, data: bytes) -> None:
        if self._is_cut_off:
            return
        super().rawDataReceived(data)
        is_in_chunks = self.length is None and not self._handlingRequest
        if is_in_chunks and self.requests[-1].content.tell() > self._most_body_bytes:
            self._is_cut_off = True
            self.allContentReceived()

    def allContentReceived(self) -> None:
        request = self.requests[-1]
        if self.length is None:  # Django goes by the length, which chunks do not state.
            request.requestHeaders.removeHeader(b"Transfer-Encoding")
            request.requestHeaders.setRawHeaders(b"Content-Length", [str(request.content.tell())])
        if self._is_cut_off:
            request.content.truncate(0)
            request.requestHeaders.removeHeader(b"Upgrade")
            request.responseHeaders.setRawHeaders(b"Connection", [b"close"])
        super().allContentReceived()

    def requestDone(self, request: Any) -> None:
        if self._is_cut_off:
            self.requests.remove(request)
            self.transport.loseWriteConnection()
            self._abortingCall = self.callLater(LINGER_SECONDS, self.forceAbortClient)
        else:
            super().requestDone(request)

    def timeoutConnection(self) -> None:
        """To Twisted, a client that is still taking a long download is idle."""
        transport = self.transport
        unsent = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
        if unsent and unsent != self._unsent:
            self._unsent = unsent
            self.setTimeout(self.timeOut)
        else:
            super().timeoutConnection()
