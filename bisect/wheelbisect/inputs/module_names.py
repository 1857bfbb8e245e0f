"""Which distributions a module may come from, going by its name alone."""

from __future__ import annotations

from packaging.utils import canonicalize_name

# Modules that only one distribution is known by, where the two names differ.
KNOWN = {
    "Bio": "biopython",
    "Cryptodome": "pycryptodomex",
    "IPython": "ipython",
    "MySQLdb": "mysqlclient",
    "OpenGL": "pyopengl",
    "OpenSSL": "pyopenssl",
    "PIL": "pillow",
    "_pytest": "pytest",
    "absl": "absl-py",
    "antlr4": "antlr4-python3-runtime",
    "argon2": "argon2-cffi",
    "attr": "attrs",
    "bs4": "beautifulsoup4",
    "bson": "pymongo",
    "cassandra": "cassandra-driver",
    "cattr": "cattrs",
    "cpuinfo": "py-cpuinfo",
    "dateutil": "python-dateutil",
    "discord": "discord-py",
    "django_filters": "django-filter",
    "dns": "dnspython",
    "docx": "python-docx",
    "dotenv": "python-dotenv",
    "engineio": "python-engineio",
    "factory": "factory-boy",
    "fitz": "pymupdf",
    "git": "gitpython",
    "github": "pygithub",
    "gitlab": "python-gitlab",
    "google.protobuf": "protobuf",
    "googleapiclient": "google-api-python-client",
    "graphql": "graphql-core",
    "gridfs": "pymongo",
    "grpc": "grpcio",
    "hydra": "hydra-core",
    "imblearn": "imbalanced-learn",
    "jose": "python-jose",
    "jsonpath_ng": "jsonpath-ng",
    "jwt": "pyjwt",
    "kafka": "kafka-python",
    "linkify_it": "linkify-it-py",
    "markdown_it": "markdown-it-py",
    "mms": "mxnet-model-server",
    "moneyed": "py-moneyed",
    "mpl_toolkits": "matplotlib",
    "nacl": "pynacl",
    "odf": "odfpy",
    "pdfminer": "pdfminer-six",
    "pkg_resources": "setuptools",
    "playhouse": "peewee",
    "pptx": "python-pptx",
    "pylab": "matplotlib",
    "pymdownx": "pymdown-extensions",
    "pythonjsonlogger": "python-json-logger",
    "pywt": "pywavelets",
    "rest_framework": "djangorestframework",
    "rpds": "rpds-py",
    "serial": "pyserial",
    "shapefile": "pyshp",
    "skbio": "scikit-bio",
    "skimage": "scikit-image",
    "sklearn": "scikit-learn",
    "skopt": "scikit-optimize",
    "slugify": "python-slugify",
    "socketio": "python-socketio",
    "socks": "pysocks",
    "speech_recognition": "speechrecognition",
    "strawberry": "strawberry-graphql",
    "telegram": "python-telegram-bot",
    "tortoise": "tortoise-orm",
    "umap": "umap-learn",
    "usb": "pyusb",
    "vcr": "vcrpy",
    "websocket": "websocket-client",
    "xdist": "pytest-xdist",
    "yaml": "pyyaml",
    "z3": "z3-solver",
    "zmq": "pyzmq",
}
# Modules that several distributions provide, even if one of them has the module's name.
SHARED = {
    "Crypto": ("pycryptodome", "pycrypto"),
    "cv2": ("opencv-python-headless", "opencv-python", "opencv-contrib-python"),
    "fpdf": ("fpdf2", "fpdf"),
    "magic": ("python-magic", "file-magic"),
    "multipart": ("python-multipart", "multipart"),
}
# A distribution with such a name holds at most the namespace's empty shell.
_NAMESPACES = {"azure", "backports", "google", "google.cloud", "jaraco", "ruamel", "sphinxcontrib", "zope"}


def known(module: str) -> str | None:
    return next((KNOWN[name] for name in _prefixes(module) if name in KNOWN), None)


def conventional(module: str) -> list[tuple[str, str]]:
    """Names that its distribution would have by convention, each with the module that it must then hold.

    >>> conventional("ruamel.yaml.YAML")[0], conventional("toy")[1]
    (('ruamel-yaml', 'ruamel.yaml'), ('python-toy', 'toy'))
    """
    names = [name for name in _prefixes(module) if name not in _NAMESPACES and not name.startswith("_")]
    found = [(name, module if name == module.partition(".")[0] else name) for name in names[:2]]
    if names and "." not in names[0]:
        found += [(f"python-{names[0]}", module), (f"py{names[0]}", module)]
    if names and names[0].startswith("rest_framework_"):
        found.append((names[0].replace("rest_framework", "djangorestframework"), module))
    return [(canonicalize_name(name), held) for name, held in found]


def _prefixes(module: str) -> list[str]:
    parts = module.removesuffix(".*").split(".")
    return [".".join(parts[:end]) for end in range(1, len(parts) + 1)]
