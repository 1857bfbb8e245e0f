import os
import tempfile
from dotenv import load_dotenv

with tempfile.NamedTemporaryFile("w", suffix=".env", delete=False) as f:
    f.write("SHOP_PREFIX=\n\nSHOP_PORT=8080\n")
load_dotenv(f.name)
print(repr(os.getenv("SHOP_PREFIX")), repr(os.getenv("SHOP_PORT")))
assert os.getenv("SHOP_PORT") == "8080"
