"""The rasa-sdk actions: each reads slots, calls `sofra` and emits dialog acts."""
