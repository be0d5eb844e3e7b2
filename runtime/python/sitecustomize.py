"""`cu2hip exec` puts this folder first on PYTHONPATH. Every Python of a build runs this file, however old."""

import os
import sys

_folder = os.path.dirname(os.path.abspath(__file__))
_this = sys.modules.pop(__name__)
sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != _folder]
try:
    # The one that would have run without us. pip's changes the path, so it goes first.
    __import__(__name__)
except ImportError as error:
    if __name__ not in str(error):
        raise
finally:
    sys.modules.setdefault(__name__, _this)
    sys.path.append(_folder)
    # No PyTorch that we know runs on an older one.
    if sys.hexversion >= 0x03090000:
        import cu2hip_torch.startup

        cu2hip_torch.startup.install()
