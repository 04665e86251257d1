"""Zstandard, loaded on first use: a repeat scan needs none of it."""


def compress(data: bytes, level: int) -> bytes:
    import zstandard

    return zstandard.compress(data, level)


def expanded(data: bytes) -> bytes:
    import zstandard

    return zstandard.decompress(data)
