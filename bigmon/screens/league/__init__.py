"""The screens of the League."""
