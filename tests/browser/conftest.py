import pytest
from browsing import chromium
from stage import WINDOW

# Time passes only when a test says so, so that none depends on the machine's speed.
CLOCK = """{
  let now = 0, waiting = [];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.passTime = async (ms) => {
    for (const end = now + ms; now < end; ) {
      now += 20;
      waiting.splice(0).forEach((callback) => callback(now));
      for (let turn = 0; turn < 20; turn++) await null;
    }
  };
}"""


@pytest.fixture(scope="session")
def browser():
    with chromium() as driver:
        yield driver


@pytest.fixture
def go(browser):
    """Opens an address. Without `moving`, pieces arrive at once."""
    command = browser.execute_cdp_cmd

    def go(address, screen=WINDOW, moving=False):
        browser.get("about:blank")
        metrics = {"width": screen[0], "height": screen[1], "mobile": screen[0] < 500}
        command("Emulation.setDeviceMetricsOverride", metrics | {"deviceScaleFactor": 1})
        motion = {"name": "prefers-reduced-motion", "value": "" if moving else "reduce"}
        command("Emulation.setEmulatedMedia", {"features": [motion]})
        browser.get(address)

    yield go
    log = browser.get_log("browser")
    browser.execute_script("try { localStorage.clear() } catch {}")
    browser.get("about:blank")
    command("Emulation.clearDeviceMetricsOverride", {})
    assert log == []


@pytest.fixture
def pass_time(browser):
    script = browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": CLOCK})
    yield lambda ms: browser.execute_script("return passTime(arguments[0])", ms)
    browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)
