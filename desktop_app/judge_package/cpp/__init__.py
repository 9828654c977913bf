"""Writing a package's validator and checker in C++."""
