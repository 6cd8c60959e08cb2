import sys


def line():
    text = sys.stdin.buffer.readline().decode()
    assert text.endswith("\n")
    return text[:-1]


def integers(count):
    words = line().split(" ")
    assert len(words) == count and all(word == str(int(word)) for word in words)
    return [int(word) for word in words]


r, c = integers(2)
assert 1 <= r <= 100 and 1 <= c <= 100
rows = [line() for _ in range(r)]
assert all(len(row) == c for row in rows)
rink = "".join(rows)
assert set(rink) <= set(".#SF") and rink.count("S") == rink.count("F") == 1
assert not sys.stdin.buffer.read()
sys.exit(42)
