import unittest
from schema import Schema, Optional


class Runner(object):
    pass


class ConfigTest(unittest.TestCase):
    def test_default_is_the_class(self):
        cfg = Schema({"name": str, Optional("runner", default=Runner): type}).validate({"name": "nightly"})
        self.assertIs(cfg["runner"], Runner)


if __name__ == "__main__":
    unittest.main()
