import os
import shutil

import pytest


@pytest.fixture(scope="module")
def chromium():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on PATH")
    from playwright.sync_api import sync_playwright

    # Module scope, because Playwright keeps an event loop running that other tests' asyncio would meet.
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=found)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, address):
    """Opens `address`, and fails the test on a script error or on a request for anything else."""
    pages, problems = [], []

    def visit(suffix="", at=address, **options):
        page = chromium.new_page(**{"viewport": {"width": 1360, "height": 900}, **options})
        page.on("request", lambda request: request.url.startswith(at) or problems.append(request.url))
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.goto(at + suffix)
        pages.append(page)
        return page

    yield visit
    for page in pages:
        page.close()
    assert problems == []
