import sys


def line():
    text = sys.stdin.buffer.readline().decode()
    assert text.endswith("\n")
    return text[:-1]


def integers(count):
    words = line().split(" ")
    assert len(words) == count and all(word == str(int(word)) for word in words)
    return [int(word) for word in words]


n, r = integers(2)
assert 1 <= n <= 1000 and 1 <= r <= 1000
trees = {tuple(integers(2)) for _ in range(n)}
assert len(trees) == n
assert all(max(abs(x), abs(y)) <= 10**4 for x, y in trees)
assert not sys.stdin.buffer.read()
sys.exit(42)
