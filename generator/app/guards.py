"""Access checks and security headers, since the pages hold keys and children's names."""

from hmac import compare_digest
from secrets import token_urlsafe
from urllib.parse import quote, urlencode

from flask import Flask, Response, jsonify, make_response, redirect, render_template, request
from flask.typing import ResponseReturnValue

LOOPBACK = "127.0.0.1"
UPLOAD = 10_000_000
"""Bytes in a request. A view may raise `request.max_content_length` as far as LARGEST_UPLOAD."""
LARGEST_UPLOAD = 500_000_000

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
# Browsers show a PDF in a page of their own, which the usual policy would leave blank.
_PDF_POLICY = "script-src 'none'; base-uri 'none'; frame-ancestors 'none'"
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}
_LOCKED = "Open Statsheet from its icon, or from the address that it printed."


def install_guards(site: Flask, port: int, secret: str) -> None:
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}
    # A cookie is shared by all of a host's ports, and two folders may be open at once.
    cookie = f"statsheet-{port}"
    site.config.update(MAX_CONTENT_LENGTH=UPLOAD, MAX_FORM_MEMORY_SIZE=UPLOAD)
    site.config.update(MAX_FORM_PARTS=20_000)

    def is_secret(offered: str) -> bool:
        return compare_digest(offered.encode(errors="replace"), secret.encode())

    @site.before_request
    def admit() -> ResponseReturnValue | None:
        host = request.headers.get("Host", "").lower()
        if host not in hosts or request.headers.get("Origin") not in (None, f"http://{host}"):
            return _refusal()
        # A page on another port of this computer is sent the cookie too.
        ours = request.headers.get("Sec-Fetch-Site") in (None, "none", "same-origin")
        if request.method == "GET" and is_secret(request.args.get("secret", "")):
            rest = urlencode([each for each in request.args.items(True) if each[0] != "secret"])
            path = quote("/" + request.path.lstrip("/"))
            onward = f"{path}?{rest}".removesuffix("?")
            response = redirect(onward, 303)
            if not ours:
                # The link was on another site's page, and a redirect would count as theirs too.
                response = Response(headers={"Refresh": f"0; url={onward}"})
            response.set_cookie(cookie, secret, httponly=True, samesite="Strict")
            return response
        return None if ours and is_secret(request.cookies.get(cookie, "")) else _refusal()

    @site.after_request
    def restrict(response: Response) -> Response:
        response.headers.update(_HEADERS)
        pdf = response.mimetype == "application/pdf"
        response.headers.setdefault("Content-Security-Policy", _PDF_POLICY if pdf else _POLICY)
        if request.endpoint != "static":
            response.headers["Cache-Control"] = "no-store"
        elif request.path.endswith((".js", ".css")) and response.status_code == 200:
            # Windows' registry may call either of these plain text.
            response.mimetype = "text/css" if request.path.endswith(".css") else "text/javascript"
        return response


def wants_json() -> bool:
    """Whether one of the page's scripts is asking, rather than the address bar."""
    return request.accept_mimetypes.best == "application/json"


def _refusal() -> Response:
    if wants_json():
        return make_response(jsonify(errors=[{"message": _LOCKED}]), 403)
    nonce = token_urlsafe()
    response = make_response(render_template("locked.html", advice=_LOCKED, nonce=nonce), 403)
    policy = _POLICY.replace("style-src 'self'", f"style-src 'nonce-{nonce}'")
    response.headers["Content-Security-Policy"] = policy
    return response
