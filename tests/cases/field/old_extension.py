import markdown
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor


class DropNotes(Preprocessor):
    def run(self, lines):
        return [l for l in lines if not l.startswith("%%")]


class NotesExtension(Extension):
    def extendMarkdown(self, md, md_globals):
        md.preprocessors.register(DropNotes(md), "dropnotes", 35)


html = markdown.markdown("hello\n%% for editors only\n", extensions=[NotesExtension()])
assert html == "<p>hello</p>", html
