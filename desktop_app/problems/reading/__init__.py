"""From the text of a problem file to a Problem, or to its fault and the line that it is on."""
