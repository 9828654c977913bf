"""Reading and writing judge input. docs/formats.md lists what the reader accepts."""
