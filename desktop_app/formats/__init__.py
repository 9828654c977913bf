"""Judge text and the .maze document, read and written."""
