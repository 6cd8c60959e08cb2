import sys


def line():
    text = sys.stdin.buffer.readline().decode()
    assert text.endswith("\n")
    return text[:-1]


def integers(count):
    words = line().split(" ")
    assert len(words) == count and all(word == str(int(word)) for word in words)
    return [int(word) for word in words]


n, m = integers(2)
assert 1 <= n <= 1000 and 0 <= m <= 2000
for _ in range(m):
    a, b = integers(2)
    assert 1 <= a <= n and 1 <= b <= n and a != b
assert not sys.stdin.buffer.read()
sys.exit(42)
