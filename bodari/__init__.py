"""Bodari. Only `bodari.rules` is a public interface."""
