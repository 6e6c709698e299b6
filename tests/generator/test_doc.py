"""`fixgen doc`."""

import json
from html.parser import HTMLParser

import pytest
from selenium import webdriver

from generator.builders import ROOT, SAMPLES, component, define, fixgen, group, quickfix, use

VENUE = ROOT / "dictionaries/example_venue.xml"
MARKUP = '</script></style><img src=x onerror="document.title=1"><!-- &amp; {{ 7*7 }}'


class Page(HTMLParser):
    def __init__(self, *arguments):
        super().__init__()
        result = fixgen("doc", *arguments)
        assert result.exit_code == 0, result.stderr
        self.elements, self.text, self.rows, self.section = [], "", {}, None
        self.feed(result.stdout)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))
        if tag == "section":
            self.section = self.rows[dict(attributes)["id"]] = [[""]]
        elif self.section and tag == "tr":
            self.section.append([dict(attributes).get("style", "")])
        elif self.section and tag in ("td", "p", "li"):
            self.section[-1].append("")

    def handle_endtag(self, tag):
        self.section = None if tag == "section" else self.section

    def handle_data(self, data):
        self.text += data
        if self.section:
            self.section[-1][-1] += data

    def row(self, section, tag):
        """Its indent, and its cells and notes."""
        row = next(row for row in self.rows[section] if row[1:2] == [str(tag)])
        return [" ".join(cell.split()) for cell in row if cell.strip()]

    def attribute(self, name):
        return [attributes[name] for _, attributes in self.elements if name in attributes]


@pytest.mark.parametrize("dictionary", [VENUE, "FIX44", SAMPLES / "orchestra.xml"])
def test_a_page_needs_no_other_file_and_all_its_links_lead_somewhere(dictionary):
    page = Page(dictionary)
    anchors = page.attribute("id")
    assert len(set(anchors)) == len(anchors)
    assert set(page.attribute("href")) <= {f"#{anchor}" for anchor in anchors}
    assert not page.attribute("src")
    assert "url(" not in page.text


def test_a_row_has_its_depth_presence_and_values(work):
    body = use("Side! @Note") + group("NoPartyIDs", group("NoPartySubIDs", use("PartySubID Price")))
    note = component("Note", use("Text! Symbol"))
    page = Page(work.save(quickfix(body, fields=define("54:Side:CHAR:1=BUY"), components=note)))
    assert page.row("message-Order", 54) == ["54", "Side", "char", "Required", "1 BUY"]
    assert page.row("message-Order", 44) == ["--depth:2", "44", "Price", "Price", "Optional"]
    assert page.row("message-Order", 58)[3:] == ["Conditional", "Required with Symbol(55)."]


def test_a_rule_stands_in_words_beside_its_field(work):
    overlay = work.save(
        "field.PartyID.max_length = 8\nfield.SenderSubID.max_length = 4\n"
        '[[message.D.rule]]\nwhen = "OrdType == ^LIMIT"\nrequire = ["Price", "TargetSubID"]',
        "overlay.toml",
    )
    page, order = Page(VENUE, "--overlay", overlay), "message-NewOrderSingle"
    when = "is required when OrdType(40) is Limit(2)."
    assert page.row(order, 44)[3:] == ["Conditional", f"Price(44) {when}"]
    assert page.row(order, 448)[-1] == "PartyID(448) must have at most 8 characters."
    assert page.row("header", 50)[-1] == "SenderSubID(50) must have at most 4 characters."
    assert (
        page.text.count("SenderSubID(50) must") == page.text.count(f"TargetSubID(57) {when}") == 1
    )


def test_a_large_dictionary_shows_a_shared_group_once_and_keeps_the_others_in_place():
    page = Page("FIX44")
    assert page.row("message-NewOrderSingle", 711)[-1] == "Each entry: NoUnderlyings"
    assert page.row("group-NoUnderlyings", 311)[1] == "UnderlyingSymbol"
    assert page.row("message-MassQuote", 299)[0] == "--depth:2"
    assert "NewOrderSingle" in page.rows["tag-311"][0][-1]


def test_a_selection_leaves_out_other_messages_and_their_fields():
    page = Page("FIX44", "--messages", "D")
    assert [name for name in page.rows if name.startswith("message")] == ["message-NewOrderSingle"]
    assert "tag-11" in page.rows
    assert "tag-17" not in page.rows
    assert "ExecutionReport" not in page.text


def test_orchestra_describes_its_fields():
    assert "café" in Page(SAMPLES / "orchestra.xml").text


def described_everywhere(work, text):
    quoted = json.dumps(text)
    overlay = (
        f"description = {quoted}\n[field.Side]\ndescription = {quoted}\n"
        f"values = {{ {quoted} = {quoted} }}\ndescriptions = {{ {quoted} = {quoted} }}\n"
        f'[field.{quoted}]\ntag = 6000\ntype = "int"\n'
        f'[message.{quoted}]\nmsg_type = "<b>"\ndescription = {quoted}\nadd = [54, 6000]\n'
        f"descriptions.54 = {quoted}\n"
    )
    return VENUE, "--overlay", work.save(overlay, "overlay.toml"), "--title", text


def test_text_from_a_dictionary_stays_text(work):
    page, plain = (Page(*described_everywhere(work, text)) for text in (MARKUP, "Plain"))
    assert page.text.count(MARKUP) == plain.text.count("Plain") > 10
    tags = [[tag for tag, _ in p.elements if tag != "wbr"] for p in (page, plain)]
    assert sorted(tags[0]) == sorted(tags[1])


def test_the_page_never_replaces_an_input(work):
    overlay = work.save("", "overlay.toml")
    assert fixgen("doc", VENUE, "--overlay", overlay, "-o", overlay).exit_code == 2


@pytest.fixture(scope="module")
def browser():
    options = webdriver.ChromeOptions()
    options.binary_location = "/usr/bin/chromium"
    # CI runs as root, where Chromium has no sandbox.
    for flag in ("headless", "no-sandbox", "window-size=1400,1000", "disable-dev-shm-usage"):
        options.add_argument(f"--{flag}")
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND")
    with webdriver.Chrome(options, webdriver.ChromeService("/usr/bin/chromedriver")) as driver:
        yield driver


def show(browser, work, *arguments):
    assert fixgen("doc", *arguments, "-o", work.folder / "page.html").exit_code == 0
    browser.get((work.folder / "page.html").as_uri())


def search(browser, query):
    box = browser.find_element("id", "search")
    box.clear()
    box.send_keys(query)
    links = browser.find_elements("css selector", "#results li:nth-child(-n+2) a")
    return [" ".join(link.text.split()) for link in links]


@pytest.mark.slow
@pytest.mark.parametrize("dictionary", [VENUE, "FIX44"], ids=["venue", "FIX44"])
def test_the_search_finds_names_tags_and_values_and_goes_there(browser, work, dictionary):
    show(browser, work, dictionary)
    assert search(browser, "44")[0] == "Price 44"
    assert search(browser, "35=8")[0] == "ExecutionReport 35=8"
    assert search(browser, "side=2") == ["Side 54 2 SELL"]
    assert search(browser, "immediate or cancel") == ["TimeInForce 59 3 IMMEDIATE_OR_CANCEL"]
    assert search(browser, "no such thing (") == []
    assert browser.find_element("id", "count").text == "No matches"
    assert search(browser, "new order single\n")[0] == "NewOrderSingle 35=D"
    assert browser.current_url.endswith("#message-NewOrderSingle")
    top = "return document.querySelector(':target').getBoundingClientRect().top"
    assert 0 <= browser.execute_script(top) < 50


@pytest.mark.slow
def test_the_search_shows_markup_as_text(browser, work):
    show(browser, work, *described_everywhere(work, MARKUP))
    assert MARKUP in search(browser, "onerror")[0]
    assert browser.title == MARKUP
    assert not browser.find_elements("css selector", "img, b")
