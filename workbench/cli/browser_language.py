"""A Jupyter server extension that tells each new kernel the browser's language.

A panel asks the browser itself, but a notebook's first results are worded before any panel is shown.
"""

import os
import re
from typing import Any

from tornado.httputil import HTTPServerRequest
from tornado.web import OutputTransform

from workbench.text.language import BROWSER_VARIABLE, supported


class _Listener(OutputTransform):
    """Tornado makes one for each request, before that is handled. Kernels inherit the server's environment."""

    def __init__(self, request: HTTPServerRequest) -> None:
        first = re.match(r"[a-zA-Z]+", request.headers.get("Accept-Language", ""))
        if first and request.method != "GET":
            os.environ[BROWSER_VARIABLE] = supported(first[0])


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.web_app.add_transform(_Listener)
