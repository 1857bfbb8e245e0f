import fire


def double(n):
    return 2 * n


assert fire.Fire(double, command=["21"]) == 42
