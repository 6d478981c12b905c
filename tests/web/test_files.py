"""How the pages' files are served."""

import graphql
import pytest

from tests.support.selections import schema
from tests.support.table import ok


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/", "text/html"),
        ("/explorer", "text/html"),
        ("/docs", "text/html"),
        ("/favicon.ico", "image/svg+xml"),
        ("/static/table/main.js", "text/javascript"),
        ("/static/clients/typescript/src/index.js", "text/javascript"),
        ("/static/css/base.css", "text/css"),
    ],
)
def test_a_file_comes_under_a_strict_policy_and_can_be_revalidated(hantei, path, media_type):
    response = hantei.http.get(path)
    assert response.headers["content-type"].startswith(media_type)
    policy = response.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    assert hantei.http.get(path, headers={"If-None-Match": response.headers["etag"]}).status_code == 304


@pytest.mark.parametrize("path", ["/static/", "/static/table.html", "/static/%2e%2e/__init__.py"])
def test_nothing_else_is_served(hantei, path):
    assert hantei.http.get(path).status_code == 404


def test_the_kept_introspection_is_the_schemas(hantei):
    described = graphql.build_client_schema(ok(hantei.http.get("/introspection.json"))["data"])
    assert graphql.find_schema_changes(schema().core, described) == []
