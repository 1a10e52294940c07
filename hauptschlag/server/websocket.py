"""Daphne's WebSocket, made to send at once and to drop a client that floods or does not read."""

import socket
from typing import Any

from daphne.ws_protocol import WebSocketProtocol

from hauptschlag.server.text_frames import short_text_in, text_frame

# For one socket, in this process and again in the system: about 80 views each.
MOST_UNSENT_BYTES = 128 * 1024
MOST_UNREAD_FRAMES = 256
MOST_UNREAD_BYTES = 512 * 1024
POLICY_VIOLATION, SERVICE_RESTART = 1008, 1012


class WebSocket(WebSocketProtocol):  # type: ignore[misc]
    """To Twisted it is its transport's producer, which is paused once too much waits to be sent."""

    def onOpen(self) -> None:
        super().onOpen()
        self.transport.bufferSize = MOST_UNSENT_BYTES
        self.transport.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, MOST_UNSENT_BYTES)
        # The HTTP channel and its request hold each other, and would wait for the collector.
        self.transport.producer.requests.clear()
        self.http_headers.clear()  # The application has its copy.
        self.http_request_data = self.http_response_data = None
        self.transport.unregisterProducer()
        self.transport.registerProducer(self, streaming=True)

    def connectionLost(self, reason: Any) -> None:
        super().connectionLost(reason)
        self.is_open = self.is_closed = None  # These futures hold the socket, as it holds them.

    def dataReceived(self, data: bytes) -> None:
        """Nearly every read is one ping or move, for which autobahn takes ten times as long."""
        is_between_messages = self.state == self.STATE_OPEN and not (
            self.data or self.current_frame or self.inside_message or self.autoPingTimeoutCall
        )
        if is_between_messages and (text := short_text_in(data)):
            self.onMessage(text, isBinary=False)
        else:
            super().dataReceived(data)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:  # noqa: N803
        if self.state != self.STATE_OPEN:
            return  # The rest of a flood would keep its sender's place taken for seconds.
        unread = self.application_queue.qsize()
        if unread < MOST_UNREAD_FRAMES and unread * len(payload) < MOST_UNREAD_BYTES:
            super().onMessage(payload, isBinary)
        else:
            self.application_queue.clear()
            self.close(POLICY_VIOLATION, "Too many frames at once; wait for the answers.")

    def close(self, code: int, reason: str) -> None:
        """With any code: `sendClose` keeps those below 3000 for itself."""
        if self.state == self.STATE_OPEN:
            self.sendCloseFrame(code, reason.encode())

    def handle_reply(self, message: dict[str, Any]) -> None:
        if text := message.get("text"):
            self.serverSend(text)
        elif reason := message.get("reason"):  # Daphne would leave it out.
            self.close(message["code"], reason)
        else:
            super().handle_reply(message)

    def _sendAutoPing(self) -> None:
        """After a second ping nothing would stop the first one's timer, not even both answers."""
        if not self.autoPingPending:
            super()._sendAutoPing()

    def pauseProducing(self) -> None:
        """Daphne alone would keep the client's frames without end."""
        self.transport.abortConnection()

    def resumeProducing(self) -> None:
        pass

    def stopProducing(self) -> None:
        pass

    def serverSend(self, content: Any, binary: bool = False) -> None:
        """Twisted would queue the frame and wait for the socket: three system calls for one."""
        transport = self.transport
        is_behind = transport.dataBuffer or transport._tempDataLen
        if self.state != self.STATE_OPEN or binary or is_behind:
            super().serverSend(content, binary)
            return
        frame = text_frame(content.encode())
        sent = transport.writeSomeData(frame)
        # Or else the connection is lost, which the next read reports.
        if isinstance(sent, int) and sent < len(frame):
            transport.write(frame[sent:])
