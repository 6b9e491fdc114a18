"""The Descent: ten floors, made from a seed."""
