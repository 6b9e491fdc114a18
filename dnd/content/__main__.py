import sys

from cabinet.errors import Refused
from dnd.content.compiler import FOLDER, TARGET, compiled

try:
    TARGET.write_text(compiled(FOLDER), "utf-8", newline="\n")
except Refused as refusal:
    sys.exit(str(refusal))
