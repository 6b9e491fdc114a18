"""Our own content, as YAML. `python -m dnd.content` compiles it to `dnd/rules/built_in.py`."""
