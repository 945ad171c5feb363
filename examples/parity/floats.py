"""Prints cases/floats.yaml: doubles from a fixed seed, with Python's shortest form expected."""

import json
import math
import random
import struct

COUNT = 60
CASE = """\
# Written by floats.py.
schema: 1
family: command
name: doubles from a fixed seed are printed with the fewest digits that read back the same
steps:
  - description: without an exponent, byte for byte
    args: [-c, map(. * 1.0)]
    stdin: &plain |
      {plain}
    expect: {{stdout: *plain}}
  - description: any bit pattern, by value, since each spells exponents in its own way
    args: [-c, map(. * 1.0)]
    stdin: "{anywhere}"
    compare: json
    expect:
      stdout: {{json: {{"": {{$eq: {anywhere}}}}}}}
"""


def case(seed: int = 1) -> str:
    source = random.Random(seed)
    plain = [source.uniform(-1, 1) * 10 ** source.randrange(12) for _ in range(COUNT)]
    patterns = struct.unpack(f">{COUNT}d", source.randbytes(8 * COUNT))
    # In the gap some print an integer padded with zeros, which JSON takes for another number.
    anywhere = [n for n in patterns if math.isfinite(n) and not 2**53 <= abs(n) < 1e33]
    return CASE.format(plain=json.dumps(plain).replace(" ", ""), anywhere=json.dumps(anywhere))


if __name__ == "__main__":
    print(case(), end="")
