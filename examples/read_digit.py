"""python examples/read_digit.py HOST:PORT"""

import sys

from inkdigits.client import Client, Drawing, Options

seven = Drawing([[(0, 0), (60, 0), (20, 100)], [(15, 50), (65, 50)]])
with Client(sys.argv[1]) as client:
    for reading in client.read(seven, Options(models=["ink", "capsnet"])).readings:
        print(reading.model, reading.text, reading.status, f"{reading.confidence:.3f}")
