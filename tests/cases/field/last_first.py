# cut down from our man page build
from docutils import nodes
from docutils.core import publish_doctree

tree = publish_doctree("""
retries : int : optional
    How often to try again.
""")

for node in reversed(tree.traverse(nodes.classifier)):
    print(node.astext())
