import pytest
from markdownify import MarkdownConverter


class NoLinks(MarkdownConverter):
    def convert_a(self, el, text, convert_as_inline):
        return text


@pytest.fixture
def conv():
    return NoLinks()


def test_link_becomes_text(conv):
    assert conv.convert('see <a href="/faq">the FAQ</a>').strip() == "see the FAQ"
