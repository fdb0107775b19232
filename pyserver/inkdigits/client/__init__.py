"""A typed client for an inkdigits server.

with Client("127.0.0.1:50051") as client:
    result = client.read(Drawing([[(0, 0), (9, 0), (3, 14)]]))
    print(result.readings[0].text)
"""

from inkdigits.client.async_client import AsyncClient
from inkdigits.client.calls import CallError
from inkdigits.client.channel import Credentials
from inkdigits.client.client import Client
from inkdigits.types.explanations import Explanation
from inkdigits.types.inputs import Drawing, Options, Picture, Pixels
from inkdigits.types.results import Ignored, Number, Reading, Reason, Result, Status
from inkdigits.types.sheets import Cell, Form, Sheet

__all__ = [
    "AsyncClient",
    "CallError",
    "Cell",
    "Client",
    "Credentials",
    "Drawing",
    "Explanation",
    "Form",
    "Ignored",
    "Number",
    "Options",
    "Picture",
    "Pixels",
    "Reading",
    "Reason",
    "Result",
    "Sheet",
    "Status",
]
