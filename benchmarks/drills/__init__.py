"""Hard days for a real server. Each drill returns what it saw; the tests run them smaller."""
