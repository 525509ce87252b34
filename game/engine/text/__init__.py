"""Outlined text in a bitmap font, wrapped, with pictures of keys and letters of any script."""

from .font import Font, clock, key_picture, with_keys

__all__ = ["Font", "clock", "key_picture", "with_keys"]
