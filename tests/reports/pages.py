"""Ways to read the page in a browser."""


def cell(page, name):
    return page.locator(f'[id="{name}"]')


def rows(page):
    return page.locator("tr[data-case]").evaluate_all("rows => rows.map(r => r.dataset.case)")


def copied(page, button):
    button.click()
    page.get_by_role("button", name="Copied").wait_for()
    return page.evaluate("navigator.clipboard.readText()")
