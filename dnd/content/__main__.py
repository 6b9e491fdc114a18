import sys

from cabinet.errors import Refused
from dnd.content.compiler import TARGETS, compiled

try:
    for folder, target in TARGETS.items():
        target.write_text(compiled(folder), "utf-8", newline="\n")
except Refused as refusal:
    sys.exit(str(refusal))
