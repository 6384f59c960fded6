"""Runs first in the executable.

watchfiles imports anyio for its asynchronous half, which the game never calls. anyio would bring
OpenSSL along, so an empty module takes its place.
"""

import sys
from types import ModuleType

sys.modules["anyio"] = ModuleType("anyio")
