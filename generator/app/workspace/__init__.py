"""What the browser page keeps in a teacher's folder, and does there a step at a time."""
