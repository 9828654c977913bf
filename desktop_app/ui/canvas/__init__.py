"""The widget that shows the maze and takes the mouse."""
