"""Playing positions out, to see what each action is worth."""
