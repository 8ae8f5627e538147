"""A module for each public function."""
