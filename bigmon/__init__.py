"""Bigmon. Only `bigmon.rules` is a public interface."""
