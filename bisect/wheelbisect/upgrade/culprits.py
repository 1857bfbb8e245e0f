"""From two sides to the sets of changes that break the command, their releases, and a hold that passes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from wheelbisect.engine import noisy, projects, sets, suites, versions
from wheelbisect.engine.locate import locate, settle
from wheelbisect.engine.prober import Axis, Found, Point, Points, Prober
from wheelbisect.engine.projects import Wanted
from wheelbisect.engine.suite_prober import SuiteProber
from wheelbisect.engine.suites import WHOLE, Fault, Faults
from wheelbisect.engine.verdicts import BUG, PASS, Comparison
from wheelbisect.index.catalog import Catalog
from wheelbisect.model.run import Reason
from wheelbisect.model.text import listed
from wheelbisect.upgrade.mixes import Hold, Mixes, holding
from wheelbisect.upgrade.result import Culprit, Move

# How often both are run where the chosen tests and the whole command disagree.
_DOUBTED_RUNS = 3
_RESTARTS = 5
Pair = tuple[Point[Wanted], Point[Wanted]]
Asked = Mapping[sets.Experiment[Fault], Point[Wanted]]


@dataclass(frozen=True)
class Narrowed:
    """A set of changes that breaks the command, each narrowed to two releases as far as that is done."""

    culprit: sets.FailingSet[Fault]
    moves: Mapping[int, Sequence[Move]]  # by change; the first of each is the one to hold back
    edges: Mapping[int, Pair] = field(default_factory=dict)  # by change, those that are confirmed

    @property
    def confirmed(self) -> bool:
        return len(self.edges) == len(self.moves)


@dataclass
class CulpritSearch:
    """The search between two sides. What it knows can be read at any time, even after an interruption."""

    prober: SuiteProber
    catalog: Catalog
    mixes: Mixes
    found: dict[sets.Mix, Narrowed] = field(default_factory=dict)
    _said: set[str] = field(default_factory=set)

    def explain(self) -> Hold | None:
        """Run both sides, find the culprits, and run their hold. Return None if no culprit is confirmed."""
        if not self._run_ends():
            return None
        # The quick way is tried first, since the hold's run shows whatever it has missed.
        for run_rest, whole in ((False, False), (True, False), (True, True)):
            known = self.found
            held = self._search_until_steady(run_rest, whole)
            if held and held.verified and (whole or self._passes_whole(held)):
                return held
            if run_rest and not held:
                self.found = {changes: replace(one, edges={}) for changes, one in known.items() if whole}
                break
        return self._try_hold(list(self.found.values()), narrowed=False) if self.found else None

    @property
    def culprits(self) -> list[Culprit]:
        """What is known so far, for the answer."""
        return list(map(self._culprit, self.found.values()))

    def _culprit(self, one: Narrowed) -> Culprit:
        """Describe a set by what its first bad releases break, or else by what its new pins do."""
        bad, failures = self._point(one.culprit), one.culprit.failures
        shown = [self.prober.faults(after) - one.culprit.others for _, after in one.edges.values()]
        if one.confirmed and all(shown):
            bad, failures = next(iter(one.edges.values()))[1], frozenset.intersection(*shown) or shown[0]
        moves = [move for group in one.moves.values() for move in group]
        return Culprit(
            changes=tuple(moves),
            failures=self._named(bad, failures),
            message=suites.fault_message(self.prober.runs[bad], min(failures)),
            tied=len(one.moves) == 1 < len(moves),
            exact=one.confirmed and one.culprit.smallest and not any(move.between for move in moves),
            edges={one.moves[change][0].name: edge for change, edge in one.edges.items()},
            faults=(failures, one.culprit.others),
        )

    def _point(self, culprit: sets.FailingSet[Fault]) -> Point[Wanted]:
        return self.mixes.point(culprit.probe.mix, culprit.probe.only)

    def _named(self, point: Point[Wanted], faults: Faults) -> tuple[str, ...]:
        """Name each failure by its test, or else by its error."""
        runs = self.prober.runs[point]
        return tuple(dict.fromkeys(one.test or suites.fault_message(runs, one) for one in sorted(faults)))

    def _run_ends(self) -> bool:
        """Run the old side as the baseline, and the new one if that passes."""
        prober, old, new = self.prober, self.mixes.old, self.mixes.new
        prober.visit([old], "end")
        prober.set_baseline(old)
        if prober.label(old) != PASS:
            return False
        # Passes may be luck, so the new side gets a second run, or with --flaky many.
        prober.visit([new], "end")
        prober.insist(new, "end", PASS, noisy.END_RUNS if prober.flaky else 2)
        shown = replace(prober.tests, wavering=frozenset()).faults(prober.runs[new])
        prober.verdict = replace(prober.tests, at_stake=frozenset(fault.test for fault in shown))
        return True

    def _search_until_steady(self, run_rest: bool, whole: bool) -> Hold | None:
        """Search, and start again whenever a test turns out to be flaky."""

        def doubts() -> object:
            return self.prober.tests.wavering, self.prober.tests.aside, self.prober.flaky

        for _ in range(_RESTARTS):
            self.found = dict(self.found)
            every = self._every_set(run_rest)
            self.found = {one.changes: self.found[one.changes] for one in every}
            known = doubts()
            for one in every:
                if doubts() == known:
                    self._narrow(replace(one, probe=sets.Experiment(one.probe.mix)) if whole else one)
            is_sure = any(one.confirmed for one in self.found.values()) and doubts() == known
            held = self._prove() if is_sure else None
            if doubts() == known:
                return held
        return None

    def _every_set(self, run_rest: bool) -> list[sets.FailingSet[Fault]]:
        """Find every smallest set of changes that breaks the command."""
        prober, mixes = self.prober, self.mixes
        asked = {sets.Experiment[Fault](sets.NOTHING): mixes.old}

        def decide() -> sets.Experiment[Fault] | list[sets.FailingSet[Fault]]:
            self._doubt()
            if prober.label(mixes.old) != PASS or WHOLE in prober.tests.aside:
                return []
            seen = {probe: self._shown(point, probe.only) for probe, point in asked.items()}
            named = {probe: mixes.suspect(prober.result(asked[probe]), probe.mix) for probe in seen}
            suspects = {probe: change for probe, change in named.items() if change is not None}
            return sets.decide(mixes.changes.order, seen, suspects, run_rest, self._note_set)

        def choose() -> Points:
            while not (due := self._due(asked)) and isinstance(step := decide(), sets.Experiment):
                asked[step] = mixes.point(step.mix, step.only)
            return due

        prober.follow(choose, "set")
        found = decide()
        assert isinstance(found, list)
        return [culprit for culprit in found if culprit.failures]

    def _note_set(self, culprit: sets.FailingSet[Fault]) -> None:
        if culprit.failures and culprit.changes not in self.found:
            moves = {change: self.mixes.moves(change) for change in sorted(culprit.changes)}
            self.found[culprit.changes] = Narrowed(culprit, moves)
            self._say(f"Likely culprit: {' plus '.join(self.mixes.changes.names(culprit.changes))}")

    def _say(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            self.prober.events.note(text)

    def _shown(self, point: Point[Wanted], only: Faults) -> Faults | None:
        if self.prober.trust(point, "set") is None:
            return None
        runs, found = self.prober.runs[point], self.prober.faults(point)
        if found and len(runs) >= noisy.END_RUNS:  # once in so many runs is the machine's doing
            found = frozenset(fault for fault in found if fault.test in suites.repeated(runs))
        return None if not found and suites.skips(self.prober.result(point), only) else found

    def _due(self, asked: Asked) -> Points:
        """List the points that need another run before they are believed."""
        prober, known = self.prober, self.prober.runs
        # Where tests cannot be chosen, a second look at a mix is a second run of one point.
        wanted = Counter({point: min(count, 2) for point, count in Counter(asked.values()).items()})
        for probe, point in asked.items():
            whole = asked.get(sets.Experiment(probe.mix), point)
            differences = (prober.faults(point) ^ prober.faults(whole)) & probe.only
            if prober.label(point) is None:
                wanted[point] = 1
            elif differences and prober.label(whole) is not None:
                wanted[point] = wanted[whole] = _DOUBTED_RUNS
            runs = known.get(point, ())
            if WHOLE in suites.wavering(runs) - suites.repeated(runs):
                wanted[point] = noisy.END_RUNS
        return [point for point, count in wanted.items() if len(known.get(point, ())) < count]

    def _doubt(self) -> None:
        """Count a failure that comes and goes only if the old side lacks it, and the new one repeats it."""
        prober, mixes, verdict = self.prober, self.mixes, self.prober.tests
        if not (doubted := verdict.wavering - verdict.flaky - verdict.aside):
            return
        only = [Fault(test, "") for test in doubted]
        old, new = mixes.point(sets.NOTHING, only), mixes.point(mixes.changes.order.everything, only)

        def undecided() -> tuple[frozenset[str], frozenset[str]]:
            steady_on_old = doubted - suites.wavering(prober.runs.get(old, ()))
            return steady_on_old, steady_on_old - suites.repeated(prober.runs.get(new, ()))

        def choose() -> Points:
            pairs = zip((old, new), undecided(), strict=True)
            return [one for one, tests in pairs if tests and len(prober.runs.get(one, ())) < noisy.END_RUNS]

        prober.follow(choose, "end")
        steady_on_old, rare = undecided()
        prober.verdict = replace(prober.tests, aside=prober.tests.aside | (doubted - steady_on_old) | rare)
        prober.is_steady(list(prober.runs))

    def _narrow(self, culprit: sets.FailingSet[Fault]) -> None:
        """Narrow each change of a set to two releases, with the other changes applied."""
        self.prober.visit([self._point(culprit)], "set")
        with self.prober.seeking(culprit.failures, culprit.others):
            results = {change: self._narrow_change(culprit, change) for change in sorted(culprit.changes)}
        moves = {change: moves for change, (moves, _) in results.items()}
        edges = {change: edge for change, (_, edge) in results.items() if edge}
        for change, (good, bad) in edges.items():
            # In a pair, an earlier failure of another kind says nothing of where this one began.
            if len(moves) > 1 and not culprit.failures & self.prober.faults(bad):
                moves[change] = [self._widened(move) for move in moves[change]]
                edges[change] = good, self._point(culprit)
        one = self.found[culprit.changes] = Narrowed(culprit, moves, edges)
        if one.confirmed:
            found = self._culprit(one)
            names = " plus ".join(move.title for move in found.changes)
            self._say(f"Found: {names} breaks {listed(found.tests or ['the command'], 2)}")

    def _widened(self, move: Move) -> Move:
        """Make a range of a move, from its last good release to the new pin."""
        if not (move.before and (span := self.mixes.span(move.name))):
            return move
        releases = versions.releases_between(self.catalog, move.name, Version(move.before), span[1])
        return replace(move, after=move.to, between=tuple(map(str, releases[1:-1])), later=None)

    def _narrow_change(self, culprit: sets.FailingSet[Fault], change: int) -> tuple[list[Move], Pair | None]:
        """Narrow one change. Packages that are tied take turns, each within what the one before has left."""
        prober, mixes, mix, only = self.prober, self.mixes, culprit.probe.mix, culprit.probe.only
        plain, edge = mixes.moves(change), None
        sides = mixes.point(mix - {change}, only), mixes.point(mix, only)
        loose = mixes.free(mixes.changes.order.needs[change])
        spans = {move.name: span for move in plain if (span := mixes.span(move.name))}
        narrowed: dict[str, Move] = {}
        for move in plain:
            name, is_lead = move.name, move is plain[0]
            releases = versions.releases_between(self.catalog, name, *spans.get(name, (None, None)))
            if narrowed and releases[1:-1]:
                releases[1:-1] = self._fitting(sides, narrowed, name, releases[1:-1])
            if not (releases[1:-1] or is_lead):
                continue
            point_at = partial(mixes.at_release, mix, loose, name, only=only)
            yanked = versions.yanked_releases(self.catalog, name) if releases else ()
            if not (found := self._edge(versions.release_axis(releases, sides, point_at, yanked))):
                break
            edge = sides = found.before, found.after
            # Of a package that follows another, most releases fit neither end, and that hides nothing.
            hidden = [one for one in found.between if is_lead or prober.result(one).reason != Reason.RESOLVE]
            narrowed[name] = replace(move, between=tuple(one.name.removeprefix(f"{name} ") for one in hidden))
            if releases:
                narrowed[name] = replace(narrowed[name], later=self._later(found, releases) or None)
                for said in versions.passing_breaks(prober, found, [f"{name} {one}" for one in releases]):
                    prober.note(said)
            for other in spans:
                first, last = spans[other] = self._version(sides[0], other), self._version(sides[1], other)
                loose[other] = f">={min(first, last).public},<={max(first, last).public}"
        moves = [move for move in plain if move.name not in spans]
        for name, (first, last) in spans.items():
            move = narrowed.get(name) or next(one for one in plain if one.name == name)
            moves += [replace(move, before=str(first), after=str(last))] * (first != last)
        moves.sort(key=lambda move: mixes.changes.groups[change].index(move.name))
        return (moves, edge) if moves and edge else (plain, None)

    def _fitting(
        self, sides: Pair, leaders: Collection[str], name: str, releases: Sequence[Version]
    ) -> list[Version]:
        """Keep the releases that the `leaders` allow on either side. Others would need their pre-releases."""
        trials = self.mixes.trials
        declared = (trials.contents(self.prober.runner, side.value).declared for side in sides)
        needs = [projects.in_force(one, trials.python) for one in declared]
        allowed = [[side.get(leader, {}).get(name, SpecifierSet()) for side in needs] for leader in leaders]
        return [one for one in releases if all(any(one in side for side in either) for either in allowed)]

    def _edge(self, axis: Axis[Wanted]) -> Found[Wanted] | None:
        prober, ends = self.prober, (axis.points[0], axis.points[-1])
        found = settle(prober, ends, lambda: [locate(prober, axis)])[-1]
        is_break = found.edge and prober.label(found.before) == PASS and prober.label(ends[1]) == BUG
        return found if is_break else None

    def _later(self, found: Found[Wanted], releases: Sequence[Version]) -> dict[str, tuple[str, ...]]:
        """List the releases after the first bad one in which something else is first seen to fail."""
        later, known = {}, self.prober.tests.others | self.prober.faults(found.after)
        for at in range(found.points.index(found.after), len(releases)):
            if new := self.prober.faults(found.points[at]) - known:
                later[str(releases[at])] = self._named(found.points[at], new)
                known |= new
        return later

    def _version(self, point: Point[Wanted], name: str) -> Version:
        setup = self.prober.result(point).setup
        assert setup  # it was judged, so it ran
        return Version(setup.dependencies[name])

    def _prove(self) -> Hold:
        """Find constraints with which the new side passes.

        A failure that the new side does not show was either hidden there, or comes only from mixing the two.
        """
        runs, every = self.prober.runs, list(self.found.values())
        in_new = suites.signatures(runs[self.mixes.new])
        visible = [one for one in every if in_new & suites.signatures(runs[self._point(one.culprit)])]
        if 0 < len(visible) < len(every) and (held := self._try_hold(visible, narrowed=True)).verified:
            self.found = {one.culprit.changes: one for one in visible}
            return held
        return self._try_hold(every, narrowed=True)

    def _try_hold(self, culprits: Sequence[Narrowed], narrowed: bool) -> Hold:
        prober, order = self.prober, self.mixes.changes.order
        ways = sets.holds(one.culprit.changes for one in culprits)
        leads = {}
        for change in max(ways, key=lambda way: len(order.without(order.everything, way))):
            moves = [one.moves[change][0] for one in culprits if change in one.moves]
            leads[change] = min(moves, key=lambda move: Version(move.before or "0"))
        held = holding(self.mixes, leads, narrowed)
        if (label := prober.trust(held.point, "hold")) not in (PASS, None):
            prober.insist(held.point, "hold", label, 2)  # which tells a flaky test from a real failure
        if prober.label(held.point) != PASS:
            return replace(held, message=prober.result(held.point).message)
        return replace(held, verified=True)

    def _passes_whole(self, held: Hold) -> bool:
        """Check that each last good release passes the whole command, unless the hold's run has shown it."""
        setup = self.prober.result(held.point).setup
        assert setup
        for one in self.found.values():
            for change, (good, _) in one.edges.items():
                lead = one.moves[change][0]
                if lead.before in (None, lead.was, setup.dependencies.get(lead.name)):
                    continue
                with self.prober.seeking(one.culprit.failures, one.culprit.others):
                    if not self.prober.passes(self.mixes.trials.point(good.name, good.value), "confirm"):
                        return False
        return True


def compare(prober: Prober, catalog: Catalog, mixes: Mixes) -> tuple[list[Culprit], Hold] | None:
    """Apply the changes one after another, for --compare. Return None if the two sides do not differ."""
    chain = [mixes.point(frozenset(range(count))) for count in range(len(mixes.changes.groups) + 1)]
    found = settle(prober, (chain[0], chain[-1]), lambda: [locate(prober, Axis(chain), "set")])[-1]
    if not found.edge:
        return None
    prober.confirm(found.transitions)
    culprits = []
    leads: dict[int, Move] = {}
    for pair in (pair for pair in found.transitions if prober.differ(*pair)):
        # There are several changes only where the mixes between them could not be judged.
        moves = {change: mixes.moves(change) for change in range(*map(chain.index, pair))}
        if len(moves) == 1:
            [change] = moves
            moves[change][0], pair = _first_difference(prober, catalog, mixes, change, pair)
        culprits.append(_described(prober, moves, pair))
        leads |= {change: group[0] for change, group in moves.items()}
    held = holding(mixes, leads, narrowed=True)
    prober.visit([held.point], "hold")
    prober.confirm([(mixes.old, held.point)], "hold")
    if prober.label(held.point) is None:
        return culprits, replace(held, message=prober.result(held.point).message)
    if prober.differ(mixes.old, held.point):
        return culprits, replace(held, message=f"the command still differs from that with {mixes.old.name}")
    return culprits, replace(held, verified=True)


def _first_difference(
    prober: Prober, catalog: Catalog, mixes: Mixes, change: int, sides: Pair
) -> tuple[Move, Pair]:
    """Narrow a change to two releases of the package that leads it. Those that are tied to it follow."""
    lead = mixes.moves(change)[0]
    releases = versions.releases_between(catalog, lead.name, *(mixes.span(lead.name) or (None, None)))
    if not releases:
        return lead, sides
    mix, loose = frozenset(range(change + 1)), mixes.free(mixes.changes.order.needs[change])
    point_at = partial(mixes.at_release, mix, loose, lead.name)
    found = locate(prober, versions.release_axis(releases, sides, point_at))
    # Holding back has to stop short of the first of several steps.
    if not (pair := next((pair for pair in found.transitions if prober.confirm([pair])), None)):
        return lead, sides
    low, high = map(found.points.index, pair)
    before, *between, after = map(str, releases[low : high + 1])
    if len(found.transitions) > 1:
        prober.note(f"A later release of {lead.name} than {after} changes the command again.")
    return replace(lead, before=before, after=after, between=tuple(between)), pair


def _described(prober: Prober, by_change: Mapping[int, Sequence[Move]], sides: Pair) -> Culprit:
    verdict, (before, after) = prober.verdict, (prober.runs[side] for side in sides)
    assert isinstance(verdict, Comparison)
    moves = [move for group in by_change.values() for move in group]
    contrast, leads = verdict.contrast(before, after), [group[0] for group in by_change.values()]
    return Culprit(
        changes=tuple(moves),
        failures=(),
        message=verdict.words(before, after, f"with {' or '.join(lead.title for lead in leads)}"),
        tied=len(leads) == 1 < len(moves),
        exact=len(leads) == 1 and not any(move.between for move in moves),
        measure=contrast.measure,
        diff=contrast.diff,
        edges={leads[0].name: sides} if len(leads) == 1 else {},
    )
