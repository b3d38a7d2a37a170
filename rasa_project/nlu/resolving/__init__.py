"""From what the models found to the entities that Core and the actions get. Nothing here is trained."""
