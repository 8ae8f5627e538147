"""From names and files to games and strategies."""
