import tomlkit

SRC = """\
[servers.alpha]
port = 8001

[servers.beta]
port = 8002
"""

servers = tomlkit.parse(SRC)["servers"]
out = tomlkit.dumps(servers)
print(out)

# I only dumped the inner table, so the parent's name shouldn't be in the headers
assert list(tomlkit.parse(out)) == ["alpha", "beta"]
