"""Requests to a server that the test has started."""

from http.client import HTTPConnection
from urllib.parse import urlsplit


def request(address, path, method="GET", body=None, **headers):
    """The response, with its `body` read. A header's name has _ for -."""
    connection = HTTPConnection(urlsplit(address).netloc, timeout=60)
    connection.request(method, path, body, {key.replace("_", "-"): value for key, value in headers.items()})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response
