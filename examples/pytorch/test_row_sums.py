import pytest
import torch

from row_sums import row_sums  # isort: skip  # It needs PyTorch's libraries.


@pytest.mark.parametrize("dtype", [torch.float16, torch.float32])
@pytest.mark.parametrize("shape", [(1, 1), (7, 45), (33, 100)])
def test_matches_torch(shape, dtype):
    matrix = torch.randint(-9, 9, shape, device="cuda").to(dtype)
    torch.testing.assert_close(row_sums(matrix), matrix.sum(dim=1))
