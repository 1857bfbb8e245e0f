"""An on/off switch that was never given, and whose default is None, should stay None."""

import click

seen = []


@click.command()
@click.option("--heat/--no-heat", default=None)
def oven(heat):
    seen.append(heat)


oven.main([], standalone_mode=False)
assert seen == [None], "unset switch became %r" % (seen[0],)
