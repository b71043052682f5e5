"""A thread-safe cache that evicts the least recently used item first."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

T = TypeVar("T")
_MOST_BYTES = 24_000_000


class Cache(Generic[T]):
    """An LRU cache, bounded by count and by `size` in bytes. The latest two items always stay."""

    def __init__(self, most: int, size: Callable[[T], int] = lambda _: 0) -> None:
        self._most, self._size = most, size
        self._items: OrderedDict[Hashable, T] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            if key in self._items:
                self._items.move_to_end(key)
            return self._items.get(key)

    def put(self, key: Hashable, item: T) -> T:
        with self._lock:
            self._items[key] = item
            self._items.move_to_end(key)
            while len(self._items) > 2 and (
                len(self._items) > self._most
                or sum(map(self._size, self._items.values())) > _MOST_BYTES
            ):
                self._items.popitem(last=False)
        return item

    def clear(self) -> None:
        with self._lock:
            self._items.clear()
