"""The generator's measurements. Each module with a command is run as `python -m benchmarks.generator.NAME`."""
