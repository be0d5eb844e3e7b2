"""Under `cu2hip exec`, builds PyTorch extensions through cu2hip, and runs them in its simulator."""


class Unsupported(RuntimeError):
    """This PyTorch cannot do what was asked of it."""
