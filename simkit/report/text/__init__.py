"""Results as text: on a terminal, in Markdown and in notebooks."""
