import itertools

import pytest

from private_postgres import Server
from standby.gateway import Group

_databases = itertools.count()


@pytest.fixture(scope="session")
def server():
    with Server(syncs=False) as shared:
        yield shared


@pytest.fixture
def database(server):
    """The name of an empty one."""
    name = f"test{next(_databases)}"
    server.sql(f"CREATE DATABASE {name}")
    yield name
    server.sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def group(tmp_path, server, database):
    with Group(tmp_path, server, database) as engines:
        yield engines


@pytest.fixture(params=["sync", "async"])
def mode(request):
    return request.param
