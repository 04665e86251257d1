"""What skills assume about the world, and whether it still holds."""
