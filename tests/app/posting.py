"""Sends forms to the site without a browser."""

SECRET = "open-sesame"


def post(client, path, **fields):
    reply = client.post(path, data=fields, headers={"Accept": "application/json"}).json
    while "job" in reply:
        reply = client.get(reply["job"]["address"], headers={"Accept": "application/json"}).json
    return reply


def address(site, folder):
    return f"/quiz/{site.extensions['state'].build_name(folder)}"
