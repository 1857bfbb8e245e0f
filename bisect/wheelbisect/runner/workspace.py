"""The parts that one command works with, opened and closed together. Only commands see it whole."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Self

from wheelbisect.config import profile
from wheelbisect.config.options import Options
from wheelbisect.config.profile import Profile
from wheelbisect.envs.environments import Environments
from wheelbisect.index import settings
from wheelbisect.index.catalog import Catalog
from wheelbisect.index.client import Index
from wheelbisect.model.events import Events
from wheelbisect.runner.planner import Planner
from wheelbisect.runner.reuse import Reuse
from wheelbisect.runner.runner import Runner
from wheelbisect.runner.store import Store
from wheelbisect.runner.threads import Threads
from wheelbisect.system import machine
from wheelbisect.system.cache import Cache


class Workspace:
    def __init__(self, options: Options, events: Events, profiles: Sequence[Profile] | None = None) -> None:
        now = datetime.now(UTC)
        profiles = profile.load_all() if profiles is None else profiles
        sources = settings.load(
            options.index_url, options.extra_index_urls, options.find_links, options.no_index
        )
        self.options = options
        self.events = events
        self.cache = Cache(options.cache_folder, options.cache_limit)
        self.store = Store(self.cache.root / "results.sqlite", events.note)
        index = Index(sources, self.cache.root / "listings", options.offline)
        self.environments = Environments(
            self.cache, index, events, profiles, options.cuda_runtimes, options.env, options.fresh
        )
        pythons = self.environments.interpreters.releases
        self.catalog = Catalog(index, profiles, options.nightlies, events, self.store.packages, pythons)
        self.planner = Planner(options, self.catalog, now)
        reuse = Reuse(self.store, self.catalog, now, options.cuda_runtimes, fresh=options.fresh)
        threads = Threads(options.jobs or machine.cpus())
        self.runner = Runner(self.environments, reuse, self.cache, threads, events)

    def asking(self, options: Options) -> Self:
        """The same open parts, for a question with other options."""
        other = copy.copy(self)
        other.options = options
        other.planner = Planner(options, self.catalog, self.planner.now)
        return other

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.runner.threads.close()
        self.store.close()
        self.cache.close()
