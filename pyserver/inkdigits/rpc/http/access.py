"""Decides who may call: the Origin, Host and bearer token checks.

A browser lets any site post a form to a loopback address (CSRF), and lets a site whose name
resolves to that address read the responses (DNS rebinding). So Origin and Host are both checked.
Starlette's `TrustedHostMiddleware` answers in plain text with 400, where the API has JSON and 403.
"""

from starlette.authentication import AuthenticationBackend, AuthenticationError
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response

from inkdigits.rpc.http.errors import build_error_response
from inkdigits.rpc.interceptor import CallInterceptor
from inkdigits.rpc.settings import Settings
from inkdigits.system.addresses import is_loopback, parse_host
from inkdigits.types.errors import UnauthenticatedError

PUBLIC_PATHS = ("/health", "/v2/health/live", "/v2/health/ready", "/openapi.json")
"""The paths that need no token, like gRPC's health and reflection services."""


class AccessBackend(AuthenticationBackend):
    """The backend and error handler for Starlette's `AuthenticationMiddleware`."""

    def __init__(self, settings: Settings, interceptor: CallInterceptor) -> None:
        self._settings, self._interceptor = settings, interceptor

    async def authenticate(self, connection: HTTPConnection) -> None:
        try:
            self._check_origin(connection.headers)
            self._check_host(connection.headers)
            if connection.scope["path"] not in PUBLIC_PATHS:
                self._interceptor.check_token(connection.headers.get("authorization", ""))
        except (HTTPException, UnauthenticatedError) as error:
            raise AuthenticationError(error) from error

    def reject_request(self, _: HTTPConnection, error: AuthenticationError) -> Response:
        (cause,) = error.args
        self._interceptor.record_rejection("HTTP", cause)
        return build_error_response(cause)

    def _check_origin(self, headers: Headers) -> None:
        origin = headers.get("origin")
        # A browser sends no Origin for an image or a link, but does send Sec-Fetch-Site.
        is_cross_origin = origin or headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if is_cross_origin and origin not in self._settings.http_origins:
            raise HTTPException(403, "this Origin is not allowed; add it with --http-origin")

    def _check_host(self, headers: Headers) -> None:
        host, allowed_hosts = parse_host(headers.get("host", "")).lower(), self._settings.http_hosts
        is_restricted = is_loopback(self._settings.host) or allowed_hosts
        if is_restricted and not is_loopback(host) and host not in allowed_hosts:
            raise HTTPException(403, "this Host is not allowed; add it with --http-host")
