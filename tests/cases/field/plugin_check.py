import sys
import semver

plugins = {"thumbs": "1.4.0", "search": "0.9.2-rc.1", "legacy": "v7"}

rejected = [n for n, v in plugins.items() if not semver.VersionInfo.isvalid(v)]
print("rejected:", rejected)
sys.exit(0 if rejected == ["legacy"] else 1)
