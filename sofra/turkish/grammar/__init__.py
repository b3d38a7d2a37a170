"""The token grammar behind `sofra.turkish.details`: words become tokens, rules find phrases, context settles them."""
