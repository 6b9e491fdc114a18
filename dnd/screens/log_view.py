"""The last few lines of the log, under the map."""

from cabinet.style import MUTED, PLAIN, Span, text_width, wrap
from cabinet.ui.canvas import Canvas
from dnd.run import Run


def draw_log(canvas: Canvas, run: Run) -> None:
    """The latest action's news in colour, and what came before in grey."""
    lines: list[list[Span]] = []
    for sentences in reversed(run.log):
        if len(lines) >= canvas.height:
            break
        if lines or not run.news:
            sentences = [MUTED(sentence.text) for sentence in sentences]
        # However many spoke in a tick, only its last sentences can be seen.
        lines = packed(sentences[-4 * canvas.height :], canvas.width) + lines
    for y, line in enumerate(lines[-canvas.height :]):
        canvas.put(0, y, line)


def packed(sentences: list[Span], cells: int) -> list[list[Span]]:
    """Sentences side by side where they fit, as the log may have only two lines."""
    lines: list[list[Span]] = []
    for sentence in sentences:
        if not sentence.text:  # Between paragraphs, it has no room for a blank line.
            lines.append([])
        elif lines and not lines[-1]:
            lines[-1:] = wrap(sentence, cells)
        elif lines and text_width(lines[-1]) + 1 + text_width(sentence) <= cells:
            lines[-1] += (PLAIN(" "), sentence)
        else:
            lines += wrap(sentence, cells)
    return list(filter(None, lines))
