"""Opens a page in Chromium and prints what happened, as JSON.

usage: browse.py PAGE WIDTH:SCHEME...

It prints a list, with an item for each width and scheme, which is light or dark.
"""

import json
import os
import pathlib
import subprocess
import sys
import tempfile
from typing import Any

FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe",
]
FACTS = """(async () => {
  const root = document.documentElement, all = query => [...document.querySelectorAll(query)];
  const first_screen = all('#verdict, #aims, #next')
    .filter(part => part.innerText && part.getBoundingClientRect().bottom <= innerHeight)
    .map(part => part.innerText);
  all('details').forEach(part => part.open = true);
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));

  // A canvas turns a colour of any notation into bytes, and blends the layers.
  const canvas = document.createElement('canvas').getContext('2d', {willReadFrequently: true});
  const luminance = layers => {
    for (canvas.fillStyle of ['#fff', ...layers]) canvas.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map(byte => byte / 255)
      .map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = part => part ? [...behind(part.parentElement),
                                 getComputedStyle(part).backgroundColor] : [];
  const contrast = part => {
    const style = getComputedStyle(part), ground = behind(part);
    const ratio = luminance([...ground, part instanceof SVGElement ? style.fill : style.color])
      / luminance(ground);
    return Math.max(ratio, 1 / ratio);
  };
  const has_text = part => [...part.childNodes].some(one => one.nodeType == 3 && one.data.trim());
  const scrolls = part => part.scrollWidth > part.clientWidth + 1 &&
    getComputedStyle(part).overflowX != 'visible';
  const rules = [...document.styleSheets].flatMap(sheet => [...sheet.cssRules]);
  return {
    text: document.body.innerText,
    title: document.title,
    first_screen,
    commands: [...new Set(all('.command').map(part => part.textContent))],
    limits: all('.limit').map(part => part.textContent),
    scripts: document.scripts.length,
    films: [...document.images].filter(image => image.naturalWidth > 0).length,
    overflow: root.scrollWidth - root.clientWidth,
    background: getComputedStyle(document.body).backgroundColor,
    least_contrast: Math.min(21, ...all('body *').filter(has_text).map(contrast)),
    on_hover: all('body [title], svg title').length +
      rules.filter(rule => rule.cssText.includes(':hover')).length,
    unmarked_scrolls: all('body *').filter(scrolls)
      .filter(part => !/^block.*Scroll/.test((({display, content}) => display + content)(
        getComputedStyle(part, '::before')))).length,
    dead_links: all('a').filter(link => !document.querySelector(link.hash)).length,
  };
})()"""


class Browser:
    """The DevTools protocol, over the two pipes that Chromium expects as files 3 and 4."""

    def __init__(self, profile: str) -> None:
        flags = FLAGS + ["--user-data-dir=" + profile] + ["--no-sandbox"] * (os.geteuid() == 0)
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", *flags],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.unread = b""
        self.events: list[dict[str, Any]] = []
        self.session: dict[str, str] = {}

    def receive(self) -> dict[str, Any]:
        assert self.process.stdout
        while b"\0" not in self.unread:
            more = self.process.stdout.read(1 << 20)
            if not more:
                raise EOFError("Chromium has ended")
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        self.events.append(json.loads(message))
        return self.events[-1]

    def call(self, method: str, **params: Any) -> Any:
        assert self.process.stdin
        request = {"id": 1, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while "id" not in self.receive():
            pass
        return self.events.pop()["result"]

    def heard(self, method: str) -> list[Any]:
        return [event["params"] for event in self.events if event["method"] == method]


def visit(browser: Browser, page: str, width: int, scheme: str) -> Any:
    target = browser.call("Target.createTarget", url="about:blank")
    browser.session = browser.call("Target.attachToTarget", flatten=True, **target)
    for domain in ("Page", "Network", "Log", "Runtime"):
        browser.call(domain + ".enable")
    browser.call("Emulation.setDeviceMetricsOverride",
                 width=width, height=800, deviceScaleFactor=1, mobile=width < 600)
    browser.call("Emulation.setEmulatedMedia",
                 features=[{"name": "prefers-color-scheme", "value": scheme}])
    browser.events.clear()
    browser.call("Page.navigate", url=page)
    while not browser.heard("Page.loadEventFired"):
        browser.receive()
    facts = browser.call("Runtime.evaluate", expression=FACTS, returnByValue=True,
                         awaitPromise=True)
    urls = [sent["request"]["url"] for sent in browser.heard("Network.requestWillBeSent")]
    errors = [added["entry"]["text"] for added in browser.heard("Log.entryAdded")]
    errors += map(str, browser.heard("Runtime.exceptionThrown"))
    errors += map(str, browser.heard("Runtime.consoleAPICalled"))
    requests = [url for url in urls if url != page and not url.startswith("data:")]
    return {**facts["result"]["value"], "errors": errors, "requests": requests}


def main(page: str, *views: str) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        browser = Browser(profile)
        try:
            address = pathlib.Path(page).resolve().as_uri()
            pairs = (view.split(":") for view in views)
            print(json.dumps([visit(browser, address, int(width), scheme)
                              for width, scheme in pairs]))
        finally:
            browser.process.terminate()
            browser.process.wait()


if __name__ == "__main__":
    main(*sys.argv[1:])
