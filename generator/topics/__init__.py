"""What templates call, by subject."""
