import copy

import pytest
import torch
from torch.utils.cpp_extension import load

load("kernels", ["kernels.cu"], is_python_module=False)
kernels = torch.ops.checks


def zeros(*shape):
    return torch.zeros(shape, dtype=torch.int64, device="cuda")


def test_right_with_32_lanes():
    # Three warps, so the second wave of 64 is half full.
    x = zeros(96, 5)
    kernels.narrow(x, 96)
    for thread, row in enumerate(x.tolist()):
        first = thread // 32 * 32
        total = sum(range(96)) if thread == 0 else 0
        next_lane = min(thread + 1, first + 31)
        assert row == [2 * first + 31, 16, sum(range(first, first + 32)), total, next_lane]


def test_right_with_the_wave():
    x = zeros(128)
    kernels.wide(x, 128)
    assert x.tolist() == [torch.cuda.get_device_properties(0).warp_size] * 128


def test_right_header():
    x = zeros(1)
    kernels.add(x, 1)
    assert x.item() == 1


def test_right_on_another_stream():
    x = zeros(4)
    stream = torch.cuda.Stream()
    done = torch.cuda.Event()
    with torch.cuda.stream(stream):
        assert torch.cuda.current_stream() == stream
        kernels.add(x, 4)
        done.record()
    assert torch.cuda.current_stream() == torch.cuda.default_stream()
    torch.cuda.current_stream().wait_event(done)
    assert x.sum() == 4


def test_right_operators():
    layers = torch.nn.Sequential(torch.nn.Conv1d(4, 4, 3, groups=4), torch.nn.LayerNorm(6))
    start = torch.randn(2, 8, 4)
    results = []
    for device in "cpu", "cuda":
        x = start.to(device, copy=True)
        x[:, ::2, 1].mul_(3)
        x[torch.tensor([1])] += 1
        x.requires_grad_()
        copy.deepcopy(layers.to(device))(x.transpose(1, 2)).softmax(-1)[..., 0].sum().backward()
        assert x.grad.device.type == device
        results.append(x.grad.cpu())
    torch.testing.assert_close(*results)


def test_right_in_torchscript():
    unit = torch.jit.CompilationUnit("def pick(x, i):\n    return x[i]\n")
    for _ in range(3):
        assert unit.pick(zeros(3) + 7, zeros(2)).tolist() == [7, 7]


def test_device_mistakes_fail_as_on_a_gpu():
    with pytest.raises(NotImplementedError):
        kernels.only_on_cpu(zeros(1))
    with pytest.raises(RuntimeError, match="same device"):
        zeros(2) + torch.ones(2)


def test_race():
    kernels.race(zeros(1), 128)


def test_overrun():
    kernels.add(zeros(3), 4)
