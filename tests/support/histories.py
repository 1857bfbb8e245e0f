"""Generated histories that several tests share."""

from support.tool import BAD, BROKEN, GOOD


def every_other_run(tool):
    counter = tool.home / "runs"
    return (
        "def work():\n"
        f" path = {str(counter)!r} + __version__\n"
        " with open(path, 'a') as runs: runs.write('x')\n"
        " if len(open(path).read()) % 2 == 0: raise ValueError('the gears are jammed')"
    )


def dependency_history(index):
    index.add("gear", "1.0", GOOD, "2023-01-01")
    index.add("gear", "1.1", GOOD, "2023-03-01")
    index.add("gear", "2.0", BAD, "2023-04-10")
    index.add("gear", "2.1", BAD, "2023-05-01")
    for version, date in (("1.0", "2023-01-05"), ("3.0", "2023-06-01")):
        index.add("oil", version, "", date)
        index.add("toy", version, "from gear import work", date, requires=["gear", "oil"])


def mxnet_history(index, outcome):
    """MXNet's naming: master says 1.5.0 from before 1.4.1 came out until after 1.5.0 did."""
    days = {
        "1.4.0b": ["20181105", "20181120", "20181206"],
        "1.4.1b": ["20190401", "20190420"],
        "1.5.0b": ["20181207", "20190301", "20190415", "20190416", "20190417", "20190620", "20190724"],
        "1.6.0b": ["20190725", "20190801"],
    }
    for name, dates in days.items():
        for date in dates:
            index.link("toy", name + date, BROKEN if name == "1.4.1b" else outcome(date))
    for version, left, date in (("1.4.1", "20181110", "2019-05-14"), ("1.5.0", "20190620", "2019-07-19")):
        index.add("toy", version, outcome(left), date)
