import unittest
import sqlparse

SCRIPT = """BEGIN TRANSACTION;
UPDATE stock SET qty = 0 WHERE sku = 'a';
DELETE FROM holds WHERE sku = 'a';
END TRANSACTION;"""

class Split(unittest.TestCase):
    def test_four_statements(self):
        self.assertEqual(len(sqlparse.split(SCRIPT)), 4)

if __name__ == "__main__":
    unittest.main()
