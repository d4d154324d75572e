"""The studio answers only its own page: no other site, and no other user of this machine."""

import hmac

from flask import Flask, Response, request

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def guard(app: Flask, token: str, port: int) -> None:
    """Every address starts with the token. A site that points its own name here fails on Host."""
    hosts = {f"127.0.0.1:{port}", f"localhost:{port}"}

    @app.before_request
    def refuse_strangers() -> Response | None:
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        given = [*request.path.split("/"), ""][1]
        # Browsers name the origin of every request that can change something.
        is_ours = origin == f"http://{host}" or (not origin and request.method in ("GET", "HEAD"))
        if host in hosts and is_ours and hmac.compare_digest(given.encode(), token.encode()):
            return None
        return Response(
            "Open the address that `vmod studio` printed.\n", 403, mimetype="text/plain"
        )

    @app.after_request
    def confine(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _POLICY
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
        response.headers["Cache-Control"] = "no-cache"
        return response
