from typing import Dict

import typeguard

ports = {"http": 80}
typeguard.check_type("ports", ports, Dict[str, int])
print("ok")
