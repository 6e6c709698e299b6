"""What `fixgen admin` shows in a terminal."""
