"""The SQL database: its tables, their migrations, and the stores that read and write them."""
