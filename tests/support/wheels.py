import base64
import hashlib
import io
import tarfile
import zipfile


def wheel(
    name, version, code="", requires=(), files=None, requires_python=None, tag="py3-none-any", script=None
):
    """The file name and bytes of a wheel whose package is `code`. The program `script` calls its `work`."""
    module = name.replace("-", "_")
    info = f"{module}-{version}.dist-info"
    metadata = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    metadata += [f"Requires-Dist: {one}" for one in requires]
    metadata += [f"Requires-Python: {requires_python}"] if requires_python else []
    content = {
        **(files or {f"{module}/__init__.py": f"__version__ = {version!r}\n{code}\n"}),
        f"{info}/METADATA": "\n".join(metadata) + "\n",
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nGenerator: tests\nRoot-Is-Purelib: true\nTag: {tag}\n",
    }
    if script:
        content[f"{info}/entry_points.txt"] = f"[console_scripts]\n{script} = {module}:work\n"
    record = [f"{path},sha256={_digest(text)},{len(text.encode())}" for path, text in content.items()]
    content[f"{info}/RECORD"] = "\n".join([*record, f"{info}/RECORD,,"]) + "\n"
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, text in content.items():
            archive.writestr(zipfile.ZipInfo(path), text)
    return f"{module}-{version}-{tag}.whl", buffer.getvalue()


def sdist(name, version, code="", builds=True, first="pass"):
    """An sdist with a backend of its own, so that building it needs no download. It runs `first`."""
    file, data = wheel(name, version, code)
    backend = (
        "import os\n"
        "def build_wheel(folder, config_settings=None, metadata_directory=None):\n"
        f"    {first}\n"
        f"    assert {builds}, 'no compiler for this'\n"
        f"    with open(os.path.join(folder, {file!r}), 'wb') as out:\n"
        f"        out.write({data!r})\n"
        f"    return {file!r}\n"
    )
    content = {
        "pyproject.toml": BUILD_SYSTEM,
        "backend.py": backend,
        f"{name}/__init__.py": code,
        "PKG-INFO": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
    }
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for path, text in content.items():
            member = tarfile.TarInfo(f"{name}-{version}/{path}")
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return f"{name}-{version}.tar.gz", buffer.getvalue()


def _digest(text):
    return base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).rstrip(b"=").decode()


# A project's build backend that needs no download. It packs src/, and generates a file as real ones do.
BACKEND = """
import pathlib, tomllib, zipfile

def build_wheel(folder, config_settings=None, metadata_directory=None):
    project = tomllib.loads(pathlib.Path("pyproject.toml").read_text())["project"]
    name, needs = project["name"], pathlib.Path("needs.txt")
    requires = project.get("dependencies") or (needs.read_text().splitlines() if needs.exists() else [])
    metadata = ["Metadata-Version: 2.1", f"Name: {name}", "Version: 0.1"]
    metadata += [f"Requires-Dist: {one}" for one in requires]
    files = {str(path.relative_to("src")): path.read_text() for path in pathlib.Path("src").rglob("*.py")}
    files[f"{name}/generated.py"] = ""
    info = f"{name}-0.1.dist-info"
    files[f"{info}/METADATA"] = "\\n".join(metadata) + "\\n"
    files[f"{info}/WHEEL"] = "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n"
    files[f"{info}/RECORD"] = "".join(f"{path},,\\n" for path in [*files, f"{info}/RECORD"])
    pathlib.Path("build").mkdir(exist_ok=True)
    with zipfile.ZipFile(f"{folder}/{name}-0.1-py3-none-any.whl", "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)
    return f"{name}-0.1-py3-none-any.whl"
"""
BUILD_SYSTEM = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
