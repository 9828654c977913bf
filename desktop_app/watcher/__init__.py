"""Recording a program's own search, and holding it against the rules."""
