import sys


def line():
    text = sys.stdin.buffer.readline().decode()
    assert text.endswith("\n")
    return text[:-1]


def integers(count):
    words = line().split(" ")
    assert len(words) == count and all(word == str(int(word)) for word in words)
    return [int(word) for word in words]


n, k = integers(2)
assert 1 <= n <= 1000 and 1 <= k <= 10**12
assert all(1 <= t <= 10**6 for t in integers(n))
assert not sys.stdin.buffer.read()
sys.exit(42)
