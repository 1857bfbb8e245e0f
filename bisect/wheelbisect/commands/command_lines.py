"""Command lines that repeat a result."""

from __future__ import annotations

import os
import shlex
from collections.abc import Mapping, Sequence

from wheelbisect.config.options import Options
from wheelbisect.inputs.repro import Repro
from wheelbisect.model.plan import name_of
from wheelbisect.model.redact import without_addresses, without_credentials


def run(
    repro: Repro, package: str, version: str, options: Options, axes: Mapping[str, str] = {}
) -> list[str]:
    words = ["bisect", "run", _argument(repro), version, *_shared(repro, package, options, axes)]
    return words + (["--as-of", options.as_of] if options.as_of else [])


def bisect(repro: Repro, package: str, ends: Sequence[str], options: Options) -> list[str]:
    words = ["bisect", _argument(repro), *ends, *_shared(repro, package, options, {})]
    switches = ("all", "any_failure", "by_date", "flaky", "releases_only")
    words += [f"--{name.replace('_', '-')}" for name in switches if getattr(options, name)]
    words += ["--as-of", options.as_of] if options.as_of else []
    return words + ([f"--match={options.match}"] if options.match else [])


def local(words: Sequence[str], options: Options) -> str:
    """For the terminal: with the sources, without their credentials."""
    sources = [("--index-url", options.index_url)] if options.index_url else []
    sources += [("--extra-index-url", url) for url in options.extra_index_urls]
    sources += [("--find-links", url) for url in options.find_links]
    extra = [word for flag, address in sources for word in (flag, without_credentials(address))]
    return without_credentials(shlex.join([*words, *extra, *(["--no-index"] if options.no_index else [])]))


def published(words: Sequence[str]) -> str:
    """For a report, which holds no addresses."""
    return shlex.join(without_addresses(word) for word in words)


def _argument(repro: Repro) -> str:
    if not os.path.isabs(repro.argument):
        return repro.argument
    location, separator, node = repro.argument.partition("::")
    relative = os.path.relpath(location)
    # A path that leaves the working folder would describe this machine.
    return (os.path.basename(location) if relative.startswith("..") else relative) + separator + node


def _shared(repro: Repro, package: str, options: Options, axes: Mapping[str, str]) -> list[str]:
    written = next((text for text in options.packages if name_of(text) == package and "[" in text), package)
    if options.by_date and options.packages:
        written = options.packages[0]
    words = ["--package", written] if written != repro.package else []
    python = axes.get("python") or next(iter(options.pythons), None)
    words += ["--python", python] if python else []
    pins = [f"{name}=={version}" for name, version in axes.items() if name != "python"]
    for requirement in (*(text for text in options.requirements if name_of(text) not in axes), *pins):
        words += ["--with", requirement]
    # Only the names: a value may be a secret.
    words += [word for name in options.env for word in ("--env", name)]
    words += ["--timeout", f"{options.timeout:g}"] if options.timeout else []
    return words + (["--nightlies"] if options.nightlies else [])
