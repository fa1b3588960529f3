"""A number is written once: change it in the data, and the page and the dice both follow."""

from playwright.sync_api import expect

from macros.publish.server import serving
from macros.publish.site import build_site

HOSTILE = "<img src=x onerror=alert(1)> {{ 7 * 7 }} **b** | [a](b)"
PACK = f"""
[pack]
id = "hard"
game = "kosmos"
format = 1

[constants]
difficulty = 9

[term.raise]
text.en = "{HOSTILE}"
"""


def test_changed_data_changes_the_page_and_the_roll(page, tmp_path):
    pack = tmp_path / "hard.toml"
    pack.write_text(PACK, encoding="utf-8")
    build_site(tmp_path / "site", packs=[pack], downloads=False)
    with serving(tmp_path / "site") as site:
        page.goto(site)
        expect(page.locator("[data-constant=difficulty]")).to_have_text("9")
        page.locator("[data-roll='d6+2']").click()
        expect(page.locator("[data-roll-result]").first).to_contain_text("d6+2 vs 9")

        page.goto(f"{site}kosmos/glossary/")
        expect(page.locator("#term-raise + dd")).to_contain_text(HOSTILE)
        page.locator("[data-search]").fill("onerror")
        expect(page.locator("[data-search-result]").first).to_contain_text("<img src=x")
        expect(page.locator("img[src=x]")).to_have_count(0)
        page.close()
