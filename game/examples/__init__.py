"""Small whole games on the core, the inspector and pygame. docs/examples.md introduces them."""
