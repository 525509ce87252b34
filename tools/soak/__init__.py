"""Random play that looks for crashes, stuck states and leaks. See docs/performance.md."""
