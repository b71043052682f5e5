"""What the app stores in a teacher's folder, and the operations on it."""
