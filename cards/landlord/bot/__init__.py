"""The bot of classic Dou Dizhu. It works on arrays, so that it can play hundreds of imagined games at once.

`bidding` and `playing` are the ways in. docs/bots.md says how the parts fit and were trained.
"""

import os

# The matrices are small, so more threads would only take cores from the server. NumPy reads this on import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
