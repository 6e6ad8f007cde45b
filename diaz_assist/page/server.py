"""Listens on one address, and hands the page one request at a time."""

import errno
import logging
import socket

from flask import Flask
from waitress.server import BaseWSGIServer, create_server

from diaz_assist.errors import Failure
from diaz_assist.page.words import say

LARGEST_BODY = 6_000_000  # bytes; the guards allow far less, except to an uploaded deck
CAUSES = {errno.EADDRINUSE: "port-in-use", errno.EADDRNOTAVAIL: "not-ours"}


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))  # waitress's own would share a port that is in use, on Windows
    except OSError as error:
        cause = CAUSES.get(error.errno or 0, "cannot-listen")
        raise Failure(say("serving", cause, host=host, port=port, cause=error.strerror)) from error


def server_for(app: Flask, listener: socket.socket) -> BaseWSGIServer:
    """Its one thread is the mutex of all that is open. On Ctrl-C, `run` lets a request finish and then returns."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a request that waits its turn is no news
    server = create_server(app, sockets=[listener], threads=1, max_request_body_size=LARGEST_BODY)
    assert isinstance(server, BaseWSGIServer)
    return server
