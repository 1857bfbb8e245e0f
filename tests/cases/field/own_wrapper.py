from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name


class Boxed(HtmlFormatter):
    def wrap(self, source, outfile):
        yield 0, "<samp>"
        yield from source
        yield 0, "</samp>"


print(highlight("SELECT 1;", get_lexer_by_name("sql"), Boxed()))
