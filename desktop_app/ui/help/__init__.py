"""The manual and the shortcuts, offline; and the line that greets a first start."""
