"""The packed package in a page without a bundler, and in one that Vite has built."""

import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from selenium.webdriver.common.by import By
from stage import Part, Stage


@pytest.fixture(scope="module")
def address():
    handler = partial(SimpleHTTPRequestHandler, directory=os.environ["GOOSE_SITES"])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("site", ["site", "bundled"])
def test_a_widget_follows_its_game(browser, go, address, site):
    go(f"{address}/{site}/")
    body = Part(browser.find_element(By.TAG_NAME, "body"))
    stage = Stage(body.until(lambda: body.all(".goose-stage"))[0])
    assert not stage.is_enabled("Throw")
    end = stage.narration
    stage.click("Undo")
    assert stage.narration != end
    stage.click("Throw")
    assert stage.narration == end
