import sys


def line():
    text = sys.stdin.buffer.readline().decode()
    assert text.endswith("\n")
    return text[:-1]


def integers(count):
    words = line().split(" ")
    assert len(words) == count and all(word == str(int(word)) for word in words)
    return [int(word) for word in words]


a, b = integers(2)
assert max(abs(a), abs(b)) <= 10**18
assert not sys.stdin.buffer.read()
sys.exit(42)
