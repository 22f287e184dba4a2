"""Any page that the player visits can reach a server on localhost, so every request is checked first."""

import ipaddress
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from eightsuits.language import msg
from eightsuits.table.messages.wire import encoded

COOKIE = "eightsuits-key"
_OWN_NAMES = ("127.0.0.1", "localhost")
_TOO_LARGE = msg("That is too large. A request or a record can be at most 1 MB, and an export 256 MB.")
_HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' blob:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-cache",
}


def answer(request: Request, content: object, status: int = 200) -> Response:
    as_data = request.headers.get("eightsuits-messages") == "data"
    return Response(encoded(content, as_data), status, media_type="application/json")


def refusal(request: Request, status: int, message: str) -> Response:
    return answer(request, {"error": message}, status)


def _is_address(name: str) -> bool:
    try:
        ipaddress.IPv4Address(name)
    except ValueError:
        return False
    return True


class Guards:
    """With a `secret`, other devices that know it are let in too."""

    def __init__(self, app: ASGIApp, port: int, secret: str | None) -> None:
        self.app, self.port, self.secret = app, port, secret

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        too_large = False

        async def send_as_ours(message: Message) -> None:
            # Starlette's body limit answers in plain text, and every refusal of ours is JSON.
            nonlocal too_large
            if message.get("status") == 413:
                too_large = True
                await refusal(Request(scope), 413, _TOO_LARGE)(scope, receive, send_with_headers)
            elif not too_large:
                await send_with_headers(message)

        await (self._intercept(Request(scope)) or self.app)(scope, receive, send_as_ours)

    def _intercept(self, request: Request) -> Response | None:
        host = request.headers.get("host", "").lower()
        name, _, port = host.partition(":")
        # A name could be pointed at this computer by whoever owns it. An address cannot.
        if (port or "80") != str(self.port) or not (
            name in _OWN_NAMES or (self.secret and _is_address(name))
        ):
            return refusal(request, 403, msg("This table answers only at its own address."))
        local = name in _OWN_NAMES and request.client is not None and request.client.host == "127.0.0.1"
        if not local and request.url.path == "/" and self._is_secret(request.query_params.get("key")):
            return self._welcome()
        if not local and not self._is_secret(request.cookies.get(COOKIE)):
            return refusal(
                request,
                403,
                msg("This table needs its secret link. Scan the code that `eightsuits serve --lan` prints."),
            )
        if request.method in ("GET", "HEAD"):
            if request.url.path.startswith("/api/") and request.headers.get("sec-fetch-site") in (
                "cross-site",
                "same-site",
            ):
                return refusal(request, 403, msg("Only the table's own page may ask that."))
            return None
        if request.headers.get("origin") != f"http://{host}":
            return refusal(
                request,
                403,
                msg("Only the table's own page may change the game: the Origin header is not ours."),
            )
        if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            return refusal(request, 415, msg("Requests must be sent as application/json."))
        return None

    def _is_secret(self, given: str | None) -> bool:
        return bool(
            self.secret
            and given
            and secrets.compare_digest(given.encode(errors="replace"), self.secret.encode())
        )

    def _welcome(self) -> Response:
        """The secret moves from the address bar to a cookie, so that a shared link does not give it away."""
        response = RedirectResponse("/", 303)
        response.set_cookie(COOKIE, self.secret or "", max_age=400 * 86_400, httponly=True, samesite="lax")
        return response
