"""A seeded diner and the assistant that they should meet. Their conversations are the policy's stories."""
