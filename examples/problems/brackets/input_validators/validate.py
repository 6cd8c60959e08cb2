import sys


def line():
    text = sys.stdin.buffer.readline().decode()
    assert text.endswith("\n")
    return text[:-1]


def integers(count):
    words = line().split(" ")
    assert len(words) == count and all(word == str(int(word)) for word in words)
    return [int(word) for word in words]


(t,) = integers(1)
assert 1 <= t <= 100
for _ in range(t):
    s = line()
    assert 1 <= len(s) <= 1000 and set(s) <= set("()[]{}")
assert not sys.stdin.buffer.read()
sys.exit(42)
