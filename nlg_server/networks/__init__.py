"""The PyTorch networks. Only training imports them; serving runs their exported graphs."""
