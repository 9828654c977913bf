"""An input validator and a checker, written out in C++ from a problem's checked rules."""
