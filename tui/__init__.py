"""The `etendard` command and its screens. Nothing in this package is a public interface for programs."""

__all__: list[str] = []
__version__ = "1.0.0"
