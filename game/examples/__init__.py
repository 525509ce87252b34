"""Small whole games that use only the core and pygame. docs/examples.md introduces them."""
