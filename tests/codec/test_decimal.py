"""Decimal's rounding, against Python's decimal module: value, scale and the inexact flag."""

import decimal
import math
import random
import struct
import subprocess
from decimal import Decimal

import pytest

from generator.toolchain import BIN

MODES = [  # in the order of fixgen::Round
    decimal.ROUND_HALF_UP,
    decimal.ROUND_HALF_EVEN,
    decimal.ROUND_FLOOR,
    decimal.ROUND_CEILING,
    decimal.ROUND_DOWN,
    decimal.ROUND_UP,
]


def scale_of(value):
    return -value.as_tuple().exponent


def at_scale(value, scale, mode=None):
    return value.quantize(Decimal(1).scaleb(-scale), mode)


def shown(value, scale, original=None):
    """With as many of `scale` digits as 64 bits hold, and never another value."""
    for digits in range(scale, -1, -1):
        if -(2**63) <= value.scaleb(digits) < 2**63 and at_scale(value, digits) == value:
            inexact = original is not None and original != value
            return f"{at_scale(value, digits) + 0:f}" + "~" * inexact
    return "invalid"


def number(rng):
    bits = rng.choice([2, 7, 14, 30, 50, 63])
    mantissa = rng.choice(
        [rng.getrandbits(bits), 2**bits - 1, 5 * 10 ** rng.randrange(17) * rng.randrange(18)]
    )
    return Decimal(rng.choice([1, -1]) * mantissa).scaleb(-rng.choice([0, 2, rng.randrange(19)]))


def double(rng):
    return rng.choice(
        [
            float(number(rng)),
            math.nextafter(float(number(rng)), rng.choice([-math.inf, math.inf])),
            rng.uniform(-1, 1) * 10 ** rng.randrange(-25, 22),
            struct.unpack("d", rng.randbytes(8))[0],
            rng.choice([math.nan, math.inf, -math.inf, -0.0, 5e-324, 2.0**63, -(2.0**63)]),
        ]
    )


def from_double(rng, mode):
    value, scale = double(rng), rng.randrange(19)
    if not math.isfinite(value):
        return value, scale, "invalid"
    written = Decimal(repr(value))
    return repr(value), scale, shown(at_scale(written, scale, mode), scale, written)


def rescaled(rng, mode):
    value, scale = number(rng), rng.randrange(19)
    return value, scale, shown(at_scale(value, scale, mode), scale, value)


def round_to(rng, mode):
    value = number(rng)
    tick = rng.choice([number(rng), Decimal(rng.choice(["0.01", "0.005", "0.25", "0.10", "100"]))])
    if tick <= 0:
        return value, tick, "invalid"
    return value, tick, shown(at_scale(value / tick, 0, mode) * tick, scale_of(tick), value)


def remainder(rng, _):
    value, divisor = number(rng), number(rng)
    scale = max(scale_of(value), scale_of(divisor))
    return value, divisor, shown(value % divisor, scale) if divisor else "invalid"


def absolute(rng, _):
    value = number(rng)
    return value, 0, shown(abs(value), scale_of(value))


def trimmed(rng, _):
    value = number(rng)
    return value, 0, shown(value, max(0, scale_of(value.normalize())))


def to_integer(rng, mode):
    value = number(rng)
    return value, 0, str(int(value.to_integral_value(mode)))


def exact_integer(rng, _):
    value = number(rng)
    return value, 0, str(int(value)) if value == int(value) else "none"


@pytest.mark.parametrize(
    "operation",
    [from_double, rescaled, round_to, remainder, absolute, trimmed, to_integer, exact_integer],
)
def test_an_operation_agrees_with_python(operation):
    rng = random.Random(operation.__name__)
    questions, expected = [], []
    with decimal.localcontext(prec=400):
        for mode in rng.choices(range(len(MODES)), k=10_000):
            *operands, result = operation(rng, MODES[mode])
            words = (f"{x:f}" if isinstance(x, Decimal) else str(x) for x in operands)
            questions.append(f"{operation.__name__} {' '.join(words)} {mode}\n")
            expected.append(result)
    found = subprocess.check_output(BIN / "decimal_calculator", input="".join(questions), text=True)
    cases = zip(questions, found.split(), expected, strict=True)
    assert not [case for case in cases if case[1] != case[2]][:10]
