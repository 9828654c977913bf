"""Compiling a problem's rules and the search to WebAssembly, and running that."""
