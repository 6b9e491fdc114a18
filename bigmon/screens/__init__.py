"""Bigmon's screens."""
